package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.LongArrayList;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The first hops of routes, as far as the enemies matter, and the positions that they lead to. */
final class Openings {
  /** Where Q*bert stands, and the colours and discs as a {@link Packing} has them. */
  record Position(int place, LongArrayList bits) {}

  /** Hops that meet no enemy. */
  record Opening(List<Hop> hops, Position position) {
    int length() {
      return hops.size();
    }

    Route followedBy(List<Hop> rest) {
      List<Hop> all = new ArrayList<>(hops);
      all.addAll(rest);
      return new Route(all);
    }
  }

  private final Graph graph;
  private final Enemies enemies;
  private final Packing packing;

  Openings(Graph graph, Enemies enemies) {
    this.graph = graph;
    this.enemies = enemies;
    packing = new Packing(graph);
  }

  Opening empty() {
    return new Opening(
        List.of(), new Position(graph.start(), LongArrayList.from(packing.initial())));
  }

  /**
   * The openings with one hop more, except where the enemies corner Q*bert before a route of {@code
   * bound} hops could end.
   */
  List<Opening> after(Opening opening, int bound) {
    List<Opening> longer = new ArrayList<>();
    int place = opening.position().place();
    for (int arc = 4 * place; arc < 4 * place + 4; arc++) {
      long[] bits = opening.position().bits().toArray();
      if (enemies.allow(opening.length(), arc)
          && enemies.longestRoute(opening.length() + 1, graph.head(arc)) >= bound
          && packing.take(bits, arc)) {
        List<Hop> hops = opening.followedBy(List.of(Graph.hop(arc))).hops();
        longer.add(new Opening(hops, new Position(graph.head(arc), LongArrayList.from(bits))));
      }
    }
    return longer;
  }

  /** The opening and then the route of this plan for what it leaves, unless that meets an enemy. */
  Optional<Route> route(Opening opening, Plan finish) {
    return Optional.ofNullable(finish.route())
        .filter(rest -> enemies.allow(opening.length(), opening.position().place(), rest))
        .map(rest -> opening.followedBy(rest.hops()));
  }

  /** The landings that are still needed. */
  int needed(Opening opening) {
    return packing.needed(opening.position().bits().buffer);
  }

  /** Whether no enemy matters any more: the puzzle is solved, or the last of them has passed. */
  boolean isOver(Opening opening) {
    return opening.length() == enemies.horizon()
        || (needed(opening) == 0 && graph.mayEndAt(opening.position().place()));
  }
}
