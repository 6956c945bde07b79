package hopwise.qbert.play.count;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A puzzle as a graph in which every route is a closed walk, so that {@link TrailCount} has no
 * special cases.
 *
 * <p>A disc is a vertex that is entered by a hop and left, at most once and at no cost, for the
 * cube that it lands on. Every cube on which the route may end has a free arc to the <em>sink</em>,
 * and an imagined arc from the sink to the start closes the walk.
 */
final class Circuit {
  /**
   * A cube, a disc or the sink.
   *
   * @param visits how often a route may be there, its first moment on the start included
   * @param mostVisits no route of the wanted length is there more often
   */
  record Vertex(Cube place, Demand visits, int mostVisits) {}

  /**
   * The arcs between two vertices.
   *
   * @param cost 1 for a hop, 0 from a disc or to the sink
   * @param there whether there is an arc from {@code one} to {@code other}
   * @param most a shortest route takes the edge no more often, both ways together
   */
  record Edge(Vertex one, Vertex other, int cost, boolean there, boolean back, int most) {}

  static final Vertex SINK = new Vertex(new Cube(-2, 0), new Demand(1, 0), 1);

  private final Graph graph;
  private final Map<Cube, Cube> discLandings = new HashMap<>();
  private final Map<Cube, Vertex> vertices =
      new TreeMap<>(Comparator.comparingInt(Cube::screenColumn).thenComparingInt(Cube::row));

  /** The circuit of a puzzle whose shortest routes have this length. */
  Circuit(Graph graph, int length) {
    this.graph = graph;
    for (int arc = 0; arc < 4 * graph.places(); arc++) {
      if (graph.isRide(arc) && graph.head(arc) != Graph.NOWHERE) {
        Cube disc = Graph.hop(arc).from(graph.cube(Graph.tail(arc)));
        discLandings.put(disc, graph.cube(graph.head(arc)));
        vertices.put(disc, new Vertex(disc, Demand.ANY, 1));
      }
    }
    // Every hop but a ride goes between an even and an odd row, so each gets about half the
    // landings.
    int half = (length + discLandings.size() + 1) / 2;
    int[] spare = {half, half};
    for (int place = 0; place < graph.places(); place++) {
      spare[graph.cube(place).row() & 1] -= graph.demand(place).need();
    }
    for (int place = 0; place < graph.places(); place++) {
      if (graph.reachable(place)) {
        Cube cube = graph.cube(place);
        int period = graph.demand(place).period();
        int need = graph.demand(place).need() + (place == graph.start() ? 1 : 0);
        int extra = period == 0 ? 0 : spare[cube.row() & 1] / period * period;
        vertices.put(cube, new Vertex(cube, new Demand(need, period), need + extra));
      }
    }
  }

  Vertex start() {
    return vertex(graph.cube(graph.start()));
  }

  /** By screen column from the left: each vertex's free arc, then its two edges to the right. */
  List<Edge> edges() {
    List<Edge> edges = new ArrayList<>();
    for (Vertex vertex : vertices.values()) {
      Cube landing = discLandings.get(vertex.place);
      if (landing != null || graph.mayEndAt(Graph.place(vertex.place))) {
        edges.add(new Edge(vertex, landing == null ? SINK : vertex(landing), 0, true, false, 1));
      }
      for (Hop hop : List.of(Hop.UP_RIGHT, Hop.DOWN_RIGHT)) {
        boolean there = canHop(vertex.place, hop);
        boolean back = canHop(hop.from(vertex.place), hop.opposite());
        if (there || back) {
          Vertex other = vertex(hop.from(vertex.place));
          edges.add(new Edge(vertex, other, 1, there, back, most(vertex, other)));
        }
      }
    }
    return edges;
  }

  /**
   * The most times that a shortest route takes an edge. Hopping there and back {@code period} times
   * changes no colour, so such a round could be left out, unless the edge would then be taken less
   * often than its cubes need, or less than once for each stretch between rides.
   */
  private int most(Vertex one, Vertex other) {
    int period = Math.max(one.visits.period(), other.visits.period());
    int kept =
        Math.max(2 * Math.max(one.visits.need(), other.visits.need()), discLandings.size() + 2);
    return Math.min(2 * period + kept, 2 * Math.min(one.mostVisits, other.mostVisits));
  }

  private boolean canHop(Cube from, Hop hop) {
    return vertices.containsKey(from)
        && !discLandings.containsKey(from)
        && graph.head(Graph.arc(Graph.place(from), hop)) != Graph.NOWHERE;
  }

  private Vertex vertex(Cube place) {
    return Objects.requireNonNull(vertices.get(place));
  }
}
