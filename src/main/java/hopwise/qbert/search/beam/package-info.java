/** A search of the whole pyramid that is guided and pruned by the priced bands. */
@NullMarked
package hopwise.qbert.search.beam;

import org.jspecify.annotations.NullMarked;
