/** Pyramids and routes as people type them, and models as solvers read them. */
@NullMarked
package hopwise.qbert.text;

import org.jspecify.annotations.NullMarked;
