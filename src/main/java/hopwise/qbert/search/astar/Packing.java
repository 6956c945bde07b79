package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;

/**
 * Packs a position into a bit vector: for each cube its colour, written as the landings that it
 * still needs, and a bit for each disc that has been ridden. No field straddles two words.
 */
final class Packing {
  private final Graph graph;
  private final int[] offsets;
  private final int[] masks;
  private final int words;

  Packing(Graph graph) {
    this.graph = graph;
    offsets = new int[graph.places()];
    masks = new int[graph.places()];
    int bit = graph.discCount();
    for (int place = 0; place < offsets.length; place++) {
      Demand demand = graph.demand(place);
      int most = Math.max(demand.need(), demand.period() - 1);
      int width = Integer.SIZE - Integer.numberOfLeadingZeros(most);
      if (bit % Long.SIZE + width > Long.SIZE) {
        bit += Long.SIZE - bit % Long.SIZE;
      }
      offsets[place] = width == 0 ? 0 : bit;
      masks[place] = (1 << width) - 1;
      bit += width;
    }
    words = Math.max(1, (bit + Long.SIZE - 1) / Long.SIZE);
  }

  long[] initial() {
    long[] bits = new long[words];
    for (int place = 0; place < offsets.length; place++) {
      add(bits, place, graph.demand(place).need());
    }
    return bits;
  }

  int needed(long[] bits, int place) {
    return (int) (bits[offsets[place] / Long.SIZE] >>> offsets[place]) & masks[place];
  }

  int needed(long[] bits) {
    int needed = 0;
    for (int place = 0; place < offsets.length; place++) {
      needed += needed(bits, place);
    }
    return needed;
  }

  /** Takes an arc, unless its disc is gone or the landing would spoil the cube for good. */
  boolean take(long[] bits, int arc) {
    if (graph.isRide(arc)) {
      int disc = graph.disc(arc);
      if ((bits[disc / Long.SIZE] & 1L << disc) != 0) {
        return false;
      }
      bits[disc / Long.SIZE] |= 1L << disc;
    }
    int place = graph.head(arc);
    int period = graph.demand(place).period();
    boolean finished = needed(bits, place) == 0;
    if (finished && period == 0) {
      return false;
    }
    add(bits, place, finished ? period - 1 : -1);
    return true;
  }

  private void add(long[] bits, int place, long landings) {
    bits[offsets[place] / Long.SIZE] += landings << offsets[place];
  }
}
