package hopwise.qbert.play.count;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.play.Footprint;
import hopwise.qbert.play.Lookahead;
import hopwise.qbert.play.Waypoint;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The positions that shortest routes pass through, found as they are needed. Routes that meet share
 * what follows, so there are far fewer positions than routes.
 */
final class RouteGraph {
  /** A position on a shortest route. */
  static final class Node {
    final Waypoint waypoint;

    /** The hops that have been decided, each with the node that it leads to unless it loses. */
    private final Map<Hop, Optional<Node>> next = new EnumMap<>(Hop.class);

    /** How many shortest routes it has, once that is known. */
    @Nullable BigInteger count;

    private Node(Waypoint waypoint) {
      this.waypoint = waypoint;
      count = waypoint.remaining() == 0 ? BigInteger.ONE : null;
    }

    /** Every hop, beginning with the one that is known to lose nothing. */
    List<Hop> hops() {
      return Stream.concat(
              waypoint.route().hops().stream().limit(1), waypoint.puzzle().moves().stream())
          .distinct()
          .toList();
    }
  }

  /**
   * The hops left are part of the key, since one position can be reached both in time and too late.
   */
  private record Key(Puzzle puzzle, int hopsLeft) {}

  /**
   * A node on the route that is being listed, with the hops that are still to be tried from it. The
   * listing keeps these on a stack and does not recurse, since a route can have thousands of hops.
   */
  private record Fork(Node node, Iterator<Hop> untried) {}

  final Node start;
  private final Lookahead lookahead;
  private final Allowance allowance;
  private final Map<Key, Optional<Node>> nodes = new HashMap<>();

  RouteGraph(Waypoint start, Lookahead lookahead, Allowance allowance) {
    this.start = new Node(start);
    this.lookahead = lookahead;
    this.allowance = allowance;
  }

  /** How many positions have been looked at. */
  int size() {
    return nodes.size();
  }

  /** Where a hop leads, unless it is illegal or loses. */
  Optional<Node> after(Node node, Hop hop, Budget budget) {
    return node.next.computeIfAbsent(hop, it -> decide(node.waypoint, hop, budget));
  }

  /** Adds routes to the list, depth first, until it has {@code most}. */
  void list(int most, List<Route> routes, Budget budget) {
    List<Hop> made = new ArrayList<>();
    Deque<Fork> forks = new ArrayDeque<>(List.of(new Fork(start, start.hops().iterator())));
    while (!forks.isEmpty() && routes.size() < most) {
      Fork fork = forks.element();
      made.subList(forks.size() - 1, made.size()).clear();
      if (fork.node.waypoint.remaining() == 0) {
        allowance.spend(Footprint.of(start.waypoint.route()));
        routes.add(new Route(made));
        forks.pop();
      } else if (fork.untried.hasNext()) {
        Hop hop = fork.untried.next();
        made.add(hop);
        after(fork.node, hop, budget)
            .ifPresent(next -> forks.push(new Fork(next, next.hops().iterator())));
      } else {
        forks.pop();
      }
    }
  }

  /** The routes through the positions found so far: all of them, once the start is counted. */
  BigInteger routesKnown() {
    BigInteger known = BigInteger.ZERO;
    for (Map<Node, BigInteger> level = Map.of(start, BigInteger.ONE); !level.isEmpty(); ) {
      Map<Node, BigInteger> below = new HashMap<>();
      for (Map.Entry<Node, BigInteger> ways : level.entrySet()) {
        Node node = ways.getKey();
        List<Node> next = node.next.values().stream().flatMap(Optional::stream).toList();
        if (node.count != null || next.isEmpty()) {
          known =
              known.add(
                  ways.getValue().multiply(Objects.requireNonNullElse(node.count, BigInteger.ONE)));
        } else {
          next.forEach(it -> below.merge(it, ways.getValue(), BigInteger::add));
        }
      }
      level = below;
    }
    return known;
  }

  private Optional<Node> decide(Waypoint from, Hop hop, Budget budget) {
    Replay first = Replay.of(from.puzzle(), Route.of(hop));
    if (!first.legal()) {
      return Optional.empty();
    }
    return nodes.computeIfAbsent(
        new Key(first.rest(), from.remaining() - 1),
        key -> {
          if (!from.route().beginsWith(hop)) {
            budget.check();
          }
          Optional<Waypoint> to = lookahead.after(from, hop, budget);
          allowance.spend(2 * Footprint.of(key.puzzle) + Footprint.of(from.route()));
          return to.map(Node::new);
        });
  }
}
