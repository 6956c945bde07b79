/** Proofs that need no search: lower bounds, and reasons why there is no route. */
@NullMarked
package hopwise.qbert.search.bounds;

import org.jspecify.annotations.NullMarked;
