package hopwise.qbert.search.lagrangian;

/**
 * The temperatures at which {@link Pricing} tunes the prices of one set of bands, round after
 * round. A high temperature lets the prices move far. A low one brings the smoothed bound close to
 * the true one. So they fall, and each is repeated until the diagrams nearly agree on how the route
 * goes.
 */
final class Cooling {
  /**
   * The temperatures are measured in hops. Each is about half the one before, down to a few units
   * of the prices.
   */
  private static final double[] TEMPERATURES = {.5, .3, .15, .1, .06, .03, .015, .008, .004, .002};

  /**
   * The index of the first temperature for the first bands, the second, and any later ones. Taller
   * bands inherit prices that are nearly right, so they can start cooler.
   */
  private static final int[] WARMEST = {0, 2, 4};

  /** From this index on, a round only polishes: it typically gains a fraction of a hop. */
  private static final int POLISHING = 5;

  /**
   * The diagrams nearly agree when no value's chance in one is further than this from the mean. On
   * nine positions of 16 to 24 rows, half and twice this were about as fast.
   */
  private static final double AGREED = .15;

  /** Diagrams that have not agreed after this many rounds go on to the next temperature anyway. */
  private static final int MOST_ROUNDS = 4;

  private int next = TEMPERATURES.length;
  private int current;
  private int roundsHere;
  private int restarts;

  /** Whether no temperature is left. That is also so before the first {@link #restart}. */
  boolean isOver() {
    return next == TEMPERATURES.length;
  }

  /** Begins again, for new bands. */
  void restart() {
    next = WARMEST[Math.min(restarts++, WARMEST.length - 1)];
  }

  /** Goes back far enough to polish again. */
  void reheat() {
    next = Math.min(next, POLISHING);
  }

  /**
   * The temperature of the round that begins now. If that round fails for lack of memory, {@link
   * #endRound} is not called, and the temperature counts as done.
   */
  double beginRound() {
    current = next++;
    return TEMPERATURES[current];
  }

  /**
   * Chooses the next round's temperature.
   *
   * @param disagreement see {@link SoftBound#disagreement}
   * @param skipPolishing whether taller bands would gain more than polishing these
   */
  void endRound(double disagreement, boolean skipPolishing) {
    if (skipPolishing && current >= POLISHING) {
      next = TEMPERATURES.length;
      roundsHere = 0;
    } else if (disagreement < AGREED || ++roundsHere == MOST_ROUNDS) {
      roundsHere = 0;
    } else {
      next = current;
    }
  }
}
