package hopwise.qbert.play.count;

import hopwise.qbert.Hop;
import hopwise.qbert.play.Waypoint;
import hopwise.qbert.play.count.RouteGraph.Node;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Counts the routes of a {@link RouteGraph}, by whichever of two ways is cheaper.
 *
 * <p>A <em>walk</em> adds up the counts of the positions that the best hops lead to. It costs a
 * search for each position, so it suits few routes, on a pyramid of any size. A {@link TrailCount}
 * suits any number of routes on a narrow pyramid, but knows nothing of enemies. So a short walk
 * comes first, and then one that hands over to a trail count wherever no enemy is left.
 */
final class Census {
  /** Below this, walking a position's routes is cheaper than a trail count. */
  private static final int FEWEST_HOPS_TO_SWEEP = 17;

  /** A larger bound would take longer than any request may. */
  private static final double MOST_STATES = 5e7;

  /**
   * The first walk looks at one position for so many states of the trail count that it may save.
   */
  private static final int STATES_PER_POSITION = 1000;

  private final RouteGraph graph;
  private final Planner planner;
  private double mostPositions;
  private boolean sweeps;

  Census(RouteGraph graph, Planner planner) {
    this.graph = graph;
    this.planner = planner;
  }

  /** Gives the graph's start its count, unless a limit ends the search first. */
  void count(Budget budget) {
    double states = frontier(graph.start.waypoint).states();
    if (states <= MOST_STATES) {
      mostPositions = graph.size() + states / STATES_PER_POSITION;
      try {
        count(graph.start, budget.share(4));
      } catch (LimitReached reached) {
        sweeps = true;
      }
    }
    mostPositions = Double.POSITIVE_INFINITY;
    count(graph.start, budget);
  }

  private BigInteger count(Node node, Budget budget) {
    if (node.count == null) {
      node.count = sweep(node.waypoint, budget).orElseGet(() -> walk(node, budget));
    }
    return node.count;
  }

  private BigInteger walk(Node node, Budget budget) {
    if (graph.size() > mostPositions) {
      throw new LimitReached(Limit.ENGINE);
    }
    BigInteger count = BigInteger.ZERO;
    for (Hop hop : node.hops()) {
      Optional<Node> next = graph.after(node, hop, budget);
      count = next.isEmpty() ? count : count.add(count(next.get(), budget));
    }
    return count;
  }

  /**
   * Empty if the position is not for a trail count. One that does not fit is the last one tried.
   */
  private Optional<BigInteger> sweep(Waypoint from, Budget budget) {
    if (!sweeps || from.puzzle().hasEnemies() || from.remaining() < FEWEST_HOPS_TO_SWEEP) {
      return Optional.empty();
    }
    Frontier frontier = frontier(from);
    if (frontier.states() > MOST_STATES) {
      return Optional.empty();
    }
    try (Allowance allowance = planner.allowance(budget)) {
      return Optional.of(TrailCount.of(frontier, from.remaining(), allowance, budget));
    } catch (LimitReached reached) {
      budget.check();
      sweeps = false;
      return Optional.empty();
    }
  }

  private static Frontier frontier(Waypoint from) {
    return Frontier.of(new Circuit(new Graph(from.puzzle()), from.remaining()));
  }
}
