package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.search.model.Graph;

/**
 * Six counts of landings in one {@code long}, so that one operation serves them all: those on even
 * rows, on odd rows and on both, for routes that end outside a region and for those that end
 * inside. Each has nine bits, and a tenth above them that is 0.
 */
final class Figures {
  static final int EVEN = 0;
  static final int ODD = 1;
  static final int BOTH = 2;

  /** Is added to one of those three for a route that ends inside the region. */
  static final int INSIDE = 3;

  private static final int BITS = 10;

  /** Says that no such route exists. One more still fits in nine bits. */
  private static final int NONE = 510;

  private static final long OUTSIDE_ONES = 1 | 1 << BITS | 1 << (2 * BITS);
  private static final long ONES = OUTSIDE_ONES | OUTSIDE_ONES << (INSIDE * BITS);
  private static final long TENTH_BITS = ONES << (BITS - 1);

  static final long NO_WAY = NONE * ONES;

  private Figures() {}

  /** One of them, or {@link Graph#NEVER}. */
  static int get(long figures, int figure) {
    int count = (int) (figures >>> (figure * BITS)) & ((1 << BITS) - 1);
    return count == NONE ? Graph.NEVER : count;
  }

  /** For a route that may end where it is. */
  static long atEnd(boolean inside) {
    return NONE * (inside ? OUTSIDE_ONES : ONES - OUTSIDE_ONES);
  }

  /** What a landing on a row of this parity adds. */
  static long ofLanding(int parity) {
    long outside = 1L << (parity * BITS) | 1L << (BOTH * BITS);
    return outside | outside << (INSIDE * BITS);
  }

  /** The lower of each pair. A subtraction borrows the tenth bit just where the first is lower. */
  static long min(long first, long second) {
    long notLower = ((first | TENTH_BITS) - second) & TENTH_BITS;
    long fromSecond = notLower - (notLower >>> (BITS - 1));
    return first ^ ((first ^ second) & fromSecond);
  }

  /** Whether any is the highest count, so that a higher one could be taken for no route. */
  static boolean mayHaveOverflowed(long figures) {
    return (((figures + 3 * ONES) ^ (figures + 2 * ONES)) & TENTH_BITS) != 0;
  }
}
