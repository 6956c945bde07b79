/** A puzzle as the engines see it: a graph, and how often each cube must be landed on. */
@NullMarked
package hopwise.qbert.search.model;

import org.jspecify.annotations.NullMarked;
