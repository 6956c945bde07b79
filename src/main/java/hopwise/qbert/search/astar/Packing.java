package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Graph;

/**
 * Packs colours and discs into <em>digits</em> of two bits. Each place has one, for the landings
 * that its cube still needs. After them each disc has one, which is 1 until it has been ridden.
 */
final class Packing {
  static final int DIGITS_PER_WORD = Long.SIZE / 2;

  /** The lower bit of every digit. */
  private static final long ONES = 0x5555555555555555L;

  private final Graph graph;
  private final long[] initial;

  /** By word: the lower bits of the digits that are cubes. */
  private final long[] cubes;

  Packing(Graph graph) {
    this.graph = graph;
    initial = new long[(digits() + DIGITS_PER_WORD - 1) / DIGITS_PER_WORD];
    cubes = initial.clone();
    for (int place = 0; place < graph.places(); place++) {
      add(initial, place, graph.demand(place).need());
      add(cubes, place, 1);
    }
    for (int disc = 0; disc < graph.discCount(); disc++) {
      add(initial, discDigit(disc), 1);
    }
  }

  static int get(long[] bits, int digit) {
    return (int) (bits[digit / DIGITS_PER_WORD] >>> (2 * digit)) & 3;
  }

  /** The first digit in a word at which two packings differ, given their exclusive or. */
  static int firstDifference(int word, long difference) {
    return word * DIGITS_PER_WORD
        + Long.numberOfTrailingZeros((difference | difference >>> 1) & ONES) / 2;
  }

  static void add(long[] bits, int digit, long amount) {
    bits[digit / DIGITS_PER_WORD] += amount << (2 * digit);
  }

  int digits() {
    return graph.places() + graph.discCount();
  }

  int discDigit(int disc) {
    return graph.places() + disc;
  }

  long[] initial() {
    return initial.clone();
  }

  /** The landings that all the cubes still need. */
  int needed(long[] bits) {
    int needed = 0;
    for (int word = 0; word < bits.length; word++) {
      needed += Long.bitCount(bits[word] & cubes[word]);
      needed += 2 * Long.bitCount(bits[word] >>> 1 & cubes[word]);
    }
    return needed;
  }

  /** Takes an arc, unless its disc is gone or the landing would spoil the cube for good. */
  boolean take(long[] bits, int arc) {
    if (graph.isRide(arc)) {
      int disc = discDigit(graph.disc(arc));
      if (get(bits, disc) == 0) {
        return false;
      }
      add(bits, disc, -1);
    }
    int place = graph.head(arc);
    int period = graph.demand(place).period();
    boolean finished = get(bits, place) == 0;
    if (finished && period == 0) {
      return false;
    }
    add(bits, place, finished ? period - 1 : -1);
    return true;
  }
}
