/**
 * The search that tries one hop at a time, which enemies need because they make the order matter.
 *
 * <p>Read {@code Space} for what a position is, then {@code AStar} and its {@code Guide}s. The best
 * guide is {@code PatternGuide}, which adds up a {@code PatternTable} for each of the {@code
 * Regions}. {@code HopSearch} gives A* and {@code HopBeam} their turns, {@code Openings} runs A*
 * past enemies that soon leave, and {@code Trace} shows a search to a student.
 */
@NullMarked
package hopwise.qbert.search.astar;

import org.jspecify.annotations.NullMarked;
