/** The questions that are answered by planning. */
@NullMarked
package hopwise.qbert.play;

import org.jspecify.annotations.NullMarked;
