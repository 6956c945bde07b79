package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;

/**
 * How far the nearest unfinished cube is, if discs could be ridden again and no enemy were about.
 */
final class Nearest {
  private final Graph graph;
  private final Allowance allowance;

  /** By place, once it is asked for: for each place the hops and nine bits of place, sorted. */
  private final int[][] nearestFirst;

  private final int[] hopsToEnd;

  Nearest(Graph graph, Allowance allowance) {
    this.graph = graph;
    this.allowance = allowance;
    nearestFirst = new int[graph.places()][];
    hopsToEnd = new int[graph.places()];
  }

  /** The hops before the next needed landing, or once none is needed, those to the end. */
  int idleHops(long[] bits, int from) {
    if (nearestFirst[from] == null) {
      measure(from);
    }
    for (int entry : nearestFirst[from]) {
      if (Packing.get(bits, entry & 0x1ff) != 0) {
        int hops = entry >> 9;
        return hops == Graph.NEVER ? hops : hops - 1;
      }
    }
    return hopsToEnd[from];
  }

  private void measure(int from) {
    allowance.spend((long) Integer.BYTES * graph.places());
    int[] hops = graph.hopsFrom(from);
    hopsToEnd[from] = graph.mayEndAt(from) ? 0 : hops[graph.end()];
    Arrays.setAll(hops, place -> hops[place] << 9 | place);
    Arrays.sort(hops);
    nearestFirst[from] = hops;
  }
}
