/** The planner, which chooses among the engines in the packages below. */
@NullMarked
package hopwise.qbert.search;

import org.jspecify.annotations.NullMarked;
