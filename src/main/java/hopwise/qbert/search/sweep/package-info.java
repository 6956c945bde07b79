/**
 * The {@code SWEEP} engine, which searches how often each edge is hopped, not in what order.
 *
 * <p>{@code docs/algorithms.md} has the idea, a worked example with a drawing, and the glossary.
 * Then read the classes in this order:
 *
 * <ol>
 *   <li>{@link Site}: a cube, and what its demand means for its edges.
 *   <li>{@link Step} and {@link Schedule}: the order of the cubes, and how a state is packed.
 *   <li>{@link Choice}, {@link Choices} and {@link Moves}: the ways from one state to the next.
 *   <li>{@link CostTable}: a lower bound for each state.
 *   <li>{@link Links}: which open cubes are connected.
 *   <li>{@link CountSearch} and {@link FlowSearch}: the search.
 *   <li>{@link ExactSweep} runs it on the whole pyramid, and {@link WindowSearch} on a {@link
 *       Window}. {@link Sweep} gives them turns.
 * </ol>
 */
@NullMarked
package hopwise.qbert.search.sweep;

import org.jspecify.annotations.NullMarked;
