package hopwise.qbert.search.astar;

import hopwise.qbert.Enemy;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import java.util.Arrays;
import java.util.List;

/** Which landings the enemies forbid, and how long Q*bert can keep out of their way. */
final class Enemies {
  private final Graph graph;

  /** By hop and place. */
  private final boolean[][] forbidden;

  /** By hops made and place; see {@link #longestRoute}. */
  private final int[][] longest;

  Enemies(Graph graph, List<Enemy> avoid) {
    this.graph = graph;
    int horizon = avoid.stream().mapToInt(enemy -> enemy.hop() + 1).max().orElse(0);
    forbidden = new boolean[horizon][graph.places()];
    avoid.forEach(enemy -> forbidden[enemy.hop()][Graph.place(enemy.cube())] = true);
    longest = new int[horizon + 1][graph.places()];
    Arrays.fill(longest[horizon], Graph.NEVER);
    for (int hops = horizon - 1; hops >= 0; hops--) {
      Arrays.fill(longest[hops], hops);
      for (int arc = 0; arc < 4 * graph.places(); arc++) {
        if (allow(hops, arc)) {
          int tail = Graph.tail(arc);
          longest[hops][tail] = Math.max(longest[hops][tail], longest[hops + 1][graph.head(arc)]);
        }
      }
    }
  }

  /** After this many hops there are no more enemies. */
  int horizon() {
    return forbidden.length;
  }

  /** Whether the arc exists, and may be the hop with this number. */
  boolean allow(int hop, int arc) {
    return graph.head(arc) != Graph.NOWHERE
        && (hop >= horizon() || !forbidden[hop][graph.head(arc)]);
  }

  /** Whether Q*bert, standing here after so many hops, meets no enemy on this route. */
  boolean allow(int hops, int place, Route route) {
    List<Hop> rest = route.hops();
    for (int i = 0, at = place; i < rest.size() && hops + i < horizon(); i++) {
      int arc = Graph.arc(at, rest.get(i));
      if (!allow(hops + i, arc)) {
        return false;
      }
      at = graph.head(arc);
    }
    return true;
  }

  /**
   * No route that is here after so many hops is longer than this in all, because the enemies then
   * corner Q*bert. It is {@link Graph#NEVER} if he may outlast them.
   */
  int longestRoute(int hops, int place) {
    return longest[hops][place];
  }
}
