/** Lower bounds and routes for large pyramids, by Lagrangian decomposition into bands of rows. */
@NullMarked
package hopwise.qbert.search.lagrangian;

import org.jspecify.annotations.NullMarked;
