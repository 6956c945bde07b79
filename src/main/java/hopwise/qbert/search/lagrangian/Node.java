package hopwise.qbert.search.lagrangian;

/**
 * The layout of a {@link CountBeam}'s node, which stands for the values of the variables so far. A
 * node is a run of {@code long}s, and these constants are its indices.
 *
 * <p>The first {@link #KEY} words decide how the values can be completed. Of two nodes with one
 * key, only the one with fewer hops is kept. The other words serve the estimate, and lead back to
 * the values.
 */
final class Node {
  /** The open cubes' digits, the state of the ends from {@link #ENDS_SHIFT}, and two flags. */
  static final int DIGITS = 0;

  /** The bits below this hold the digits of 14 open cubes. */
  static final int ENDS_SHIFT = 42;

  /** The groups of the open cubes; see {@link OpenCubes}. */
  static final int LABELS = 1;

  /** The flow cuts' counters; see {@link CutCounters}. */
  static final int FLOW_CUTS = 2;

  /** The number of words in the key. */
  static final int KEY = 3;

  /** Two words of the other cuts' counters. */
  static final int CONNECTIVITY_CUTS = 3;

  /** The estimate of the whole route in the high half, and the hops so far in the low half. */
  static final int SCORE = 5;

  /** The parent's number, and then the values chosen since, as the digits of one number. */
  static final int ORIGIN = 6;

  /** The bands' states, four to a word. */
  static final int BANDS = 7;

  private Node() {}

  static int estimate(long score) {
    return (int) (score >> 32);
  }

  static int hops(long score) {
    return (int) score;
  }

  static long score(int estimate, int hops) {
    return (long) estimate << 32 | hops;
  }
}
