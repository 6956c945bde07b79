/**
 * The search that tries one move at a time, which enemies need because they make the order matter.
 *
 * <p>Read {@code Space} for what a position is, and then {@code AStar} and its {@code Guide}s.
 * {@code Prover} is the engine that runs A*, and {@code Finishes} makes the sweep its guide. {@code
 * Beams} and {@code Dodges} only look for routes. {@code HopEngines} makes all of these for the
 * planner, {@code Diagnosis} explains a level without a route, and {@code Trace} shows A* to a
 * student. {@code Scout} runs beams for the pilot.
 */
@NullMarked
package hopwise.qbert.search.astar;

import org.jspecify.annotations.NullMarked;
