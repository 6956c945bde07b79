/** Counts and lists a position's shortest routes. */
@NullMarked
package hopwise.qbert.play.count;

import org.jspecify.annotations.NullMarked;
