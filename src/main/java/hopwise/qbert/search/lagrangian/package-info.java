/**
 * Lower bounds and routes for large pyramids, by Lagrangian decomposition into bands of rows. Its
 * <em>prices</em> are the Lagrange multipliers.
 *
 * <p>{@code docs/bounds.md} has the idea and a worked example. Then read the classes in this order:
 *
 * <ol>
 *   <li>{@link Variable} and {@link Counts} describe a route with its order forgotten.
 *   <li>A {@link Diagram} holds all the ways to keep some rules: those of a {@link Band}, whose
 *       cubes have {@link Slot}s, or those of the {@link Ends}. {@link Ladder} builds ever taller
 *       bands.
 *   <li>{@link Cut}, {@link Prices} and {@link Estimate} give the bound, and say why it holds.
 *   <li>{@link Core}, {@link SoftBound}, {@link Lbfgs} and {@link CutFinder} suggest better prices
 *       and cuts. Nothing in them can make a bound wrong. {@link Relaxation} keeps the result.
 *       {@link Pricing} repeats that at the temperatures of a {@link Cooling}.
 *   <li>{@link Node}, {@link OpenCubes}, {@link CutCounters} and {@link Branching} decide one
 *       variable in a {@link CountBeam}, which keeps its nodes in {@link Shard}s and {@link
 *       Backpointers}. {@link BeamSeries} runs ever wider beams.
 *   <li>{@link BandSearch} shares its work between prices and beams, and {@link Lagrangian} runs
 *       one from each side. {@link Evidence} is what a certificate takes from them.
 * </ol>
 */
@NullMarked
package hopwise.qbert.search.lagrangian;

import org.jspecify.annotations.NullMarked;
