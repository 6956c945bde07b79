package hopwise.qbert.search.model;

/**
 * The <em>degrees</em> that a cube allows: {@code least + k·period}, or only {@code least} if the
 * period is 0. A degree is the sum of the counts that touch the cube.
 *
 * <p>A degree under construction is kept as a <em>digit</em> below {@link #radix}, because once it
 * is high enough, degrees that differ by a period are allowed or refused together. For example, a
 * cube that needs 1, 3, 5, … landings allows the degrees 2, 6, 10, …, and its digit is its degree
 * modulo 4. The allowed degrees are those whose digit is {@code least}.
 */
public record Degrees(int least, int period) {
  public static final int TOO_MANY = -1;

  /** Each landing adds two, one to come and one to leave or end. The start has one more. */
  public static Degrees of(Demand landings, boolean start) {
    return new Degrees(2 * landings.need() + (start ? 1 : 0), 2 * landings.period());
  }

  public int radix() {
    return Math.max(least + 1, period);
  }

  /** The digit of a degree, or {@link #TOO_MANY}. */
  public int digit(int degree) {
    int digit = degree;
    while (digit >= radix()) {
      digit = period == 0 ? TOO_MANY : digit - period;
    }
    return digit;
  }

  /**
   * The fewest hops that can be added to an edge between these cubes without changing either's
   * colour, or 0 if none can. Under {@code TOGGLE} it is 4: there and back twice.
   */
  public int stride(Degrees other) {
    int stride = period;
    while (other.period > 0 && stride % other.period != 0) {
      stride += period;
    }
    return other.period == 0 ? 0 : stride;
  }

  /**
   * The most hops worth trying on an edge between these cubes. Every bound rests on this cap.
   *
   * <p>Take a stride off an edge that has more. It still has the {@code kept} hops, at least one,
   * so it connects what it did. It alone still brings both cubes within a period of their least
   * degree, so both digits are unchanged. The smaller counts are therefore allowed too, and are
   * shorter. Without a stride, the edge cannot exceed the one degree that a cube allows.
   */
  public int mostHops(Degrees other, int kept) {
    int stride = stride(other);
    if (stride == 0) {
      return Math.min(period > 0 ? other.least : least, other.period > 0 ? least : other.least);
    }
    return stride + Math.max(kept - 1, Math.max(least - period, other.least - other.period));
  }
}
