package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.search.astar.pattern.Pattern.Shape;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.Arrays;
import java.util.List;

/**
 * The fewest landings that a region's cubes get, as {@link Figures}, for each of its colourings and
 * each spot. A <em>state</em> is such a pair.
 *
 * <p>It is filled by the Bellman-Ford method: a state needs the least, over its hops, of what that
 * landing counts for and what the next state needs. A needed landing leads to a lower colouring, so
 * one pass upwards finds the routes that spoil no cube, and each further pass allows one more
 * spoilt.
 */
final class PatternTable {
  private static final int STATES_PER_CHECK = 1 << 16;

  /**
   * A table this small takes under a tenth of a second, and is finished whatever the budget says.
   * Otherwise a game that allows each search a few milliseconds would never get one.
   */
  private static final int ALWAYS_FINISHED_BYTES = 6 << 20;

  private final long[] figures;
  private final int spots;

  /**
   * The table of this shape, from the cache if it is there.
   *
   * @throws LimitReached with {@link Limit#ENGINE} if a count is too high for {@link Figures}
   */
  static PatternTable of(Shape shape, Search search) {
    search.check();
    Runnable check = shape.bytes() <= ALWAYS_FINISHED_BYTES ? () -> {} : search::check;
    return search.tables().get(shape, () -> new PatternTable(shape, check));
  }

  private PatternTable(Shape shape, Runnable check) {
    spots = shape.cubes().size();
    figures = new long[Math.toIntExact(shape.states())];
    Arrays.fill(figures, Figures.NO_WAY);
    // The cubes are finished in these colourings. The discs, whose digits are higher, may be left.
    int finished = shape.weight(shape.parities().size());
    for (int end : shape.ends().toArray()) {
      for (int state = end; state < figures.length; state += finished * spots) {
        figures[state] = Figures.atEnd(shape.cubes().get(end) != Pattern.NO_DIGIT);
      }
    }
    new Passes(shape).run(check);
    if (Arrays.stream(figures).anyMatch(Figures::mayHaveOverflowed)) {
      throw new LimitReached(Limit.ENGINE);
    }
  }

  long figures(int colouring, int spot) {
    return figures[colouring * spots + spot];
  }

  private final class Passes {
    private static final int FORBIDDEN = Integer.MIN_VALUE;

    private final long[] hops;
    private final int[] radixes;
    private final int[] periods;
    private final int[] weights;

    /** By digit plus one: what a landing on that cube counts for. */
    private final long[] costs;

    /** The different pairs of digits that hops change: a cube's, and a disc's. */
    private final int[][] kinds;

    /** The colouring at hand, by digit. */
    private final int[] digits;

    /**
     * By digit plus one: what a landing or a ride adds to that colouring. No digit adds nothing.
     */
    private final int[] changes;

    /** By colouring: the last pass that lowered any of its figures. */
    private final int[] lowered;

    Passes(Shape shape) {
      hops = shape.hops().toArray();
      radixes = shape.radixes().toArray();
      periods = shape.periods().toArray();
      weights = new int[radixes.length];
      Arrays.setAll(weights, shape::weight);
      costs = new long[shape.parities().size() + 1];
      Arrays.setAll(costs, i -> i == 0 ? 0 : Figures.ofLanding(shape.parities().get(i - 1)));
      kinds =
          Arrays.stream(hops)
              .mapToObj(hop -> List.of(Pattern.cube(hop), Pattern.disc(hop)))
              .distinct()
              .map(kind -> new int[] {kind.get(0), kind.get(1)})
              .toArray(int[][]::new);
      digits = new int[radixes.length];
      changes = new int[radixes.length + 1];
      lowered = new int[figures.length / spots];
      for (int digit = 0; digit < digits.length; digit++) {
        set(digit, 0);
      }
    }

    void run(Runnable check) {
      int perCheck = Math.max(1, STATES_PER_CHECK / spots);
      for (int pass = 1, last = 0; last == pass - 1; pass++) {
        for (int from = 0; from < lowered.length; from += perCheck) {
          check.run();
          last = visit(from, Math.min(from + perCheck, lowered.length), pass) ? pass : last;
        }
      }
    }

    private boolean visit(int from, int to, int pass) {
      boolean any = false;
      for (int colouring = from; colouring < to; colouring++) {
        if (isStale(colouring, pass) && lower(colouring)) {
          lowered[colouring] = pass;
          any = true;
        }
        countOn();
      }
      return any;
    }

    /** Whether a colouring that one hop leads to has changed since the last pass was here. */
    private boolean isStale(int colouring, int pass) {
      for (int[] kind : kinds) {
        int landing = changes[kind[0] + 1];
        int ride = changes[kind[1] + 1];
        if (landing != FORBIDDEN
            && ride != FORBIDDEN
            && lowered[colouring + landing + ride] >= pass - 1) {
          return true;
        }
      }
      return false;
    }

    /** Later spots go first, since hops mostly lead to them. */
    private boolean lower(int colouring) {
      long differences = 0;
      for (int i = hops.length - 1; i >= 0; i--) {
        int to = Pattern.to(hops[i]);
        int cube = Pattern.cube(hops[i]) + 1;
        int landing = changes[cube];
        int ride = changes[Pattern.disc(hops[i]) + 1];
        if (landing != FORBIDDEN && ride != FORBIDDEN) {
          int state = colouring * spots + Pattern.from(hops[i]);
          long before = figures[state];
          figures[state] =
              Figures.min(before, costs[cube] + figures(colouring + landing + ride, to));
          differences |= before ^ figures[state];
        }
      }
      return differences != 0;
    }

    /** Goes to the next colouring, and from the last to the first. */
    private void countOn() {
      int digit = 0;
      for (; digit < digits.length && digits[digit] == radixes[digit] - 1; digit++) {
        set(digit, 0);
      }
      if (digit < digits.length) {
        set(digit, digits[digit] + 1);
      }
    }

    private void set(int digit, int value) {
      digits[digit] = value;
      int spoilt = periods[digit] == 0 ? FORBIDDEN : (periods[digit] - 1) * weights[digit];
      changes[digit + 1] = value > 0 ? -weights[digit] : spoilt;
    }
  }
}
