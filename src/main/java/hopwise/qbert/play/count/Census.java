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
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Counts the routes of a {@link RouteGraph}, by whichever of two ways is cheaper.
 *
 * <p>A <em>descent</em> adds up the counts of the positions that the best hops lead to. It costs a
 * search for each position, so it suits few routes, on a pyramid of any size. A {@link TrailCount}
 * suits any number of routes on a narrow pyramid, but knows nothing of enemies. So a short descent
 * comes first, and then one that hands over to a trail count wherever no enemy is left.
 */
final class Census {
  /** With fewer hops left than this, a descent is cheaper than a trail count. */
  private static final int FEWEST_HOPS_TO_SWEEP = 17;

  /**
   * A trail count with more {@linkplain Frontier#states states} would take longer than any request
   * may.
   */
  private static final double MOST_STATES = 5e7;

  /**
   * The first descent may look at one position for every this many states that a trail count could
   * have. If that does not finish the count, the trail count takes over.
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

  /** Depth first, with a stack of its own, since a route can have thousands of hops. */
  private void count(Node start, Budget budget) {
    Deque<Node> path = new ArrayDeque<>();
    enter(start, path, budget);
    while (!path.isEmpty()) {
      sumOrDescend(path, budget);
    }
  }

  /**
   * Counts the last node of the path, or else goes on to a node after it that must be counted
   * first.
   */
  private void sumOrDescend(Deque<Node> path, Budget budget) {
    Node node = path.element();
    BigInteger sum = BigInteger.ZERO;
    for (Hop hop : node.hops()) {
      Node next = graph.after(node, hop, budget).orElse(null);
      if (next != null) {
        enter(next, path, budget);
        if (next.count == null) {
          return;
        }
        sum = sum.add(next.count);
      }
    }
    path.pop().count = sum;
  }

  /** Puts a node on the path to be counted, unless it has a count or a trail count gives it one. */
  private void enter(Node node, Deque<Node> path, Budget budget) {
    if (node.count == null) {
      node.count = sweep(node.waypoint, budget).orElse(null);
    }
    if (node.count != null) {
      return;
    } else if (graph.size() > mostPositions) {
      throw new LimitReached(Limit.ENGINE);
    }
    path.push(node);
  }

  /**
   * The trail count of a position, or empty if it does not suit one. After a trail count has run
   * out of memory, no other is tried.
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
