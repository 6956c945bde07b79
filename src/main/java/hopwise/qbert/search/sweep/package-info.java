/**
 * The {@code SWEEP} engine, which searches for how often each edge is hopped, and not in what
 * order.
 *
 * <p>{@code docs/algorithms.md} has the idea, a worked example with a drawing, and the glossary.
 * Then read the classes in this order:
 *
 * <ol>
 *   <li>{@link Site}: a cube, and what its demand means for its edges.
 *   <li>{@link Stage} and {@link Schedule}: the order of the cubes, and how a state is numbered.
 *   <li>{@link Choice}, {@link Choices} and {@link Transitions}: the ways from one state to the
 *       next.
 *   <li>{@link CostTable}: a lower bound for each state.
 *   <li>{@link Contacts}, {@link Connectivity} and {@link Groupings}: which open cubes are
 *       connected.
 *   <li>{@link CountSearch} and {@link FlowSearch}: the search.
 *   <li>{@link ExactSweep} runs that search on the whole pyramid, and {@link WindowSearch} on a
 *       {@link Window} of it. {@link Sweep} lets them take turns.
 * </ol>
 */
@NullMarked
package hopwise.qbert.search.sweep;

import org.jspecify.annotations.NullMarked;
