package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Graph;
import java.util.stream.IntStream;

/**
 * Where hops lead, whatever the colours. A node is a place, or among enemies a situation.
 *
 * @param places by node
 * @param heads by {@code 4·node + hop}: the node that it leads to, or {@link Graph#NOWHERE}
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and is read in hot loops.
record HopGraph(Graph graph, int[] places, int[] heads) {
  /** The graph without enemies, whose nodes are the places. */
  static HopGraph of(Graph graph) {
    return new HopGraph(
        graph,
        IntStream.range(0, graph.places()).toArray(),
        IntStream.range(0, 4 * graph.places()).map(graph::head).toArray());
  }

  int size() {
    return places.length;
  }

  /** The disc that this existing hop boards, or {@link Graph#NOWHERE}. */
  int disc(int hop) {
    int arc = 4 * places[hop / 4] + hop % 4;
    return graph.isRide(arc) ? graph.disc(arc) : Graph.NOWHERE;
  }
}
