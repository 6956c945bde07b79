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
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
      return Stream.concat(waypoint.route().hops().stream().limit(1), Stream.of(Hop.values()))
          .distinct()
          .toList();
    }
  }

  /** A position that is reached too late for a shortest route may be reached in time as well. */
  private record Key(Puzzle puzzle, int hopsLeft) {}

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
    list(start, new ArrayList<>(), most, routes, budget);
  }

  /** The routes through the positions found so far: all of them, once the start is counted. */
  BigInteger routesKnown() {
    return routesKnown(start, new HashMap<>());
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

  private void list(Node node, List<Hop> before, int most, List<Route> routes, Budget budget) {
    if (node.waypoint.remaining() == 0 && routes.size() < most) {
      allowance.spend(Footprint.of(start.waypoint.route()));
      routes.add(new Route(before));
      return;
    }
    for (Hop hop : node.hops()) {
      if (routes.size() < most) {
        before.add(hop);
        after(node, hop, budget).ifPresent(next -> list(next, before, most, routes, budget));
        before.remove(before.size() - 1);
      }
    }
  }

  private static BigInteger routesKnown(Node node, Map<Node, BigInteger> seen) {
    BigInteger known = node.count == null ? seen.get(node) : node.count;
    if (known == null) {
      known = BigInteger.ZERO;
      for (Optional<Node> next : node.next.values()) {
        known = next.isEmpty() ? known : known.add(routesKnown(next.get(), seen));
      }
      known = known.max(BigInteger.ONE);
      seen.put(node, known);
    }
    return known;
  }
}
