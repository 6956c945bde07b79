/**
 * The estimate of {@code ASTAR}, from tables that are worked out before the search.
 *
 * <p>A {@code Partition} splits the cubes into {@code Regions}. A {@code Projection} is the puzzle
 * as one region sees it, and a {@code PatternTable} has that smaller puzzle's answers. {@code
 * PatternGuide} adds them up, and {@code PatternGuides} takes larger ones as a search goes on.
 */
@NullMarked
package hopwise.qbert.search.astar.pattern;

import org.jspecify.annotations.NullMarked;
