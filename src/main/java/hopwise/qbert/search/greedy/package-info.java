/** The {@code GREEDY} engine, which also gives every other engine its first route. */
@NullMarked
package hopwise.qbert.search.greedy;

import org.jspecify.annotations.NullMarked;
