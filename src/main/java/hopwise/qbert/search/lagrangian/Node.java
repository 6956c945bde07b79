package hopwise.qbert.search.lagrangian;

/**
 * The layout of a search node, which is a run of {@code long}s. The first {@link #KEY} words decide
 * how the counts so far can be completed; of two nodes with one key, the one with fewer hops is
 * kept. The rest serve the estimate.
 */
final class Node {
  /** The open cubes' digits, the state of the ends from {@link #ENDS_SHIFT}, and two flags. */
  static final int DIGITS = 0;

  static final int ENDS_SHIFT = 42;
  static final int LABELS = 1;
  static final int FLOW_CUTS = 2;
  static final int KEY = 3;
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
