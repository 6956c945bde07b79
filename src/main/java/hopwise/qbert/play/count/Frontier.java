package hopwise.qbert.play.count;

import hopwise.qbert.play.count.Circuit.Edge;
import hopwise.qbert.play.count.Circuit.Vertex;
import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.model.Demand;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The order in which a sweep decides the edges of a {@link Circuit}, one at a time.
 *
 * <p>A vertex is <em>open</em> from its first edge to its last, and for that time it has a slot:
 * four bits of a {@code long}. The sink and the start are open from the beginning, because the
 * imagined arc between them is already decided.
 *
 * @param states the most entries that a {@link DegreeBound} can have, which is infinite if more
 *     vertices are open at once than there are slots
 */
record Frontier(List<Decision> decisions, double states) {
  static final int SINK_SLOT = 0;
  static final int START_SLOT = 1;

  /** {@link Visits} keeps the number of a slot in four bits, and needs two other values as well. */
  private static final int SLOTS = 14;

  /** One end of a decision's edge, which {@code closes} if the edge is its vertex's last. */
  record End(int slot, Demand visits, int mostVisits, boolean closes) {
    Degrees degrees() {
      return Degrees.of(visits, false);
    }
  }

  /** One edge, and the slots of its two vertices while it is decided. */
  record Decision(Edge edge, End one, End other) {}

  static Frontier of(Circuit circuit) {
    List<Edge> edges = circuit.edges();
    Map<Vertex, Edge> lastEdges = new HashMap<>();
    for (Edge edge : edges) {
      lastEdges.put(edge.one(), edge);
      lastEdges.put(edge.other(), edge);
    }
    Map<Vertex, Integer> open =
        new HashMap<>(Map.of(Circuit.SINK, SINK_SLOT, circuit.start(), START_SLOT));
    List<Decision> decisions = new ArrayList<>();
    double states = 0;
    for (Edge edge : edges) {
      End one = end(edge.one(), edge.equals(lastEdges.get(edge.one())), open);
      End other = end(edge.other(), edge.equals(lastEdges.get(edge.other())), open);
      if (open.size() > SLOTS) {
        return new Frontier(List.of(), Double.POSITIVE_INFINITY);
      }
      decisions.add(new Decision(edge, one, other));
      open.keySet().removeIf(vertex -> edge.equals(lastEdges.get(vertex)));
      states +=
          open.keySet().stream()
              .mapToDouble(vertex -> Degrees.of(vertex.visits(), false).radix())
              .reduce(1, (product, digits) -> product * digits);
    }
    return new Frontier(decisions, states);
  }

  static int get(long slots, int slot) {
    return (int) (slots >>> (4 * slot)) & 15;
  }

  static long with(long slots, int slot, int value) {
    return (slots & ~(15L << (4 * slot))) | ((long) value << (4 * slot));
  }

  /** Gives a vertex that is not yet open the lowest free slot. */
  private static End end(Vertex vertex, boolean closes, Map<Vertex, Integer> open) {
    int free = 0;
    while (open.containsValue(free)) {
      free++;
    }
    int slot = open.getOrDefault(vertex, free);
    open.put(vertex, slot);
    return new End(slot, vertex.visits(), vertex.mostVisits(), closes);
  }
}
