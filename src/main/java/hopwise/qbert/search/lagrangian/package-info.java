/**
 * Lower bounds and routes for large pyramids, by Lagrangian decomposition into bands of rows. Its
 * <em>prices</em> are the Lagrange multipliers.
 *
 * <p>{@code docs/bounds.md} has the idea and a worked example. Then read the classes in this order:
 *
 * <ol>
 *   <li>{@link Variable} and {@link Counts}: a route with its order forgotten.
 *   <li>{@link Diagram}, and the two kinds of rules that it is built from: a {@link Band}, whose
 *       cubes have {@link Slot}s, and the {@link Ends}. {@link Ladder} builds ever taller bands.
 *   <li>{@link Cut}, {@link Prices} and {@link Estimate}: the bound, and why it holds.
 *   <li>{@link Core}, {@link SoftBound}, {@link Lbfgs} and {@link CutFinder} suggest better prices
 *       and cuts. Nothing in them can make a bound wrong. {@link Relaxation} keeps the result, and
 *       {@link Pricing} says what to do next.
 *   <li>{@link Node}, {@link OpenCubes}, {@link CutCounters} and {@link Branching}: one step of the
 *       {@link Beam}, which keeps its nodes in {@link Shard}s and {@link Backpointers}.
 *   <li>{@link BandSearch} gives prices and beams turns, and {@link Lagrangian} runs one from each
 *       side. {@link Evidence} is what a certificate takes from them.
 * </ol>
 */
@NullMarked
package hopwise.qbert.search.lagrangian;

import org.jspecify.annotations.NullMarked;
