/** A route as a list of counts, and decision diagrams of what parts of the pyramid allow. */
@NullMarked
package hopwise.qbert.search.bands;

import org.jspecify.annotations.NullMarked;
