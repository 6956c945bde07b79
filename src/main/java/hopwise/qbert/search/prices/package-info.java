/** Lagrange multipliers that make the bands agree, and the lower bound that they give. */
@NullMarked
package hopwise.qbert.search.prices;

import org.jspecify.annotations.NullMarked;
