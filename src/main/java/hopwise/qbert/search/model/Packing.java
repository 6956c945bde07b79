package hopwise.qbert.search.model;

/**
 * Packs colours and discs into <em>digits</em> of two bits. Each place has one, for the landings
 * that its cube still needs. After them each disc has one, which is 1 until it has been ridden.
 */
public final class Packing {
  public static final int DIGITS_PER_WORD = Long.SIZE / 2;

  /** The lower bit of every digit. */
  private static final long ONES = 0x5555555555555555L;

  private final Graph graph;
  private final long[] initial;

  /** The mask of the digits that are cubes. */
  private final long[] cubes;

  public Packing(Graph graph) {
    this.graph = graph;
    initial = new long[(digits() + DIGITS_PER_WORD - 1) / DIGITS_PER_WORD];
    cubes = initial.clone();
    for (int place = 0; place < graph.places(); place++) {
      add(initial, place, graph.demand(place).need());
      add(cubes, place, 3);
    }
    for (int disc = 0; disc < graph.discCount(); disc++) {
      add(initial, discDigit(disc), 1);
    }
  }

  public static int get(long[] bits, int digit) {
    return (int) (bits[digit / DIGITS_PER_WORD] >>> (2 * digit)) & 3;
  }

  /** The first digit in a word at which two packings differ, given their exclusive or. */
  public static int firstDifference(int word, long difference) {
    return word * DIGITS_PER_WORD
        + Long.numberOfTrailingZeros((difference | difference >>> 1) & ONES) / 2;
  }

  public static void add(long[] bits, int digit, long amount) {
    bits[digit / DIGITS_PER_WORD] += amount << (2 * digit);
  }

  public int digits() {
    return graph.places() + graph.discCount();
  }

  public int discDigit(int disc) {
    return graph.places() + disc;
  }

  public long[] initial() {
    return initial.clone();
  }

  /** How many {@code long}s a packing has. */
  public int words() {
    return initial.length;
  }

  /** The landings that all the cubes still need. */
  public int needed(long[] bits) {
    return sum(bits, cubes);
  }

  /** The sum of the digits at which the mask has a 3. */
  public static int sum(long[] bits, long[] mask) {
    int sum = 0;
    for (int word = 0; word < bits.length; word++) {
      long digits = bits[word] & mask[word];
      sum += Long.bitCount(digits & ONES) + 2 * Long.bitCount(digits & ~ONES);
    }
    return sum;
  }

  /**
   * Changes {@code bits} to what they are after an arc. Returns false if its disc is gone or the
   * landing would spoil the cube for good, and then {@code bits} must not be used again.
   */
  public boolean take(long[] bits, int arc) {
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
