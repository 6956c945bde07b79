/**
 * Draws puzzles from a seed.
 *
 * <p>A seed gives the same puzzles in every release, so nothing here may change what it draws or
 * the order in which it uses the random numbers. It relies only on {@link java.util.Random}, whose
 * algorithm is specified, and on facts that the planner proves: lengths, and whether a hop loses.
 * It never looks at which shortest route the planner found, or at how long that took.
 */
@NullMarked
package hopwise.qbert.play.draw;

import org.jspecify.annotations.NullMarked;
