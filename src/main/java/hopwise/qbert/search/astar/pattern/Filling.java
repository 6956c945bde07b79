package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.search.astar.pattern.Projection.Shape;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Works out a {@link PatternTable} by the Bellman-Ford method: a state needs the least, over its
 * moves, of what that landing counts for and what the next state needs.
 *
 * <p>A needed landing leads to a lower colouring. So one pass upwards through the colourings finds
 * the routes that spoil no cube, and each further pass allows one more to be spoilt. A pass only
 * looks at the moves into a colouring that has changed since it was last read.
 */
final class Filling {
  private static final int STATES_PER_CHECK = 1 << 15;
  private static final int FORBIDDEN = Integer.MIN_VALUE;

  /**
   * The moves that turn the same cube and board the same disc, and so change a colouring alike.
   * Either digit may be {@link Projection#NO_DIGIT}.
   */
  private static final class Kind {
    final int cube;
    final int disc;
    final long cost;
    final int[] from;
    final int[] to;

    Kind(List<Long> moves, Shape shape) {
      cube = Projection.cube(moves.get(0));
      disc = Projection.disc(moves.get(0));
      cost = cube == Projection.NO_DIGIT ? 0 : Figures.ofLanding(shape.parities().get(cube));
      from = moves.stream().mapToInt(Projection::from).toArray();
      to = moves.stream().mapToInt(Projection::to).toArray();
    }
  }

  private final int spots;
  private final long[] figures;
  private final Kind[] kinds;
  private final int[] radixes;
  private final int[] periods;
  private final int[] weights;

  /** The colouring at hand, by digit. */
  private final int[] digits;

  /** By digit plus one: what a landing or a ride adds to that colouring. No digit adds nothing. */
  private final int[] changes;

  /** By colouring: the last pass that lowered any of its figures, counting from 1. */
  private final int[] lowered;

  /** The number of colourings of the cubes alone. The discs' digits are the higher ones. */
  private final int cubeColourings;

  Filling(Shape shape) {
    spots = shape.cubes().size();
    kinds =
        Arrays.stream(shape.hops().toArray())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    move -> List.of(Projection.cube(move), Projection.disc(move))))
            .values()
            .stream()
            .map(moves -> new Kind(moves, shape))
            .toArray(Kind[]::new);
    radixes = shape.radixes().toArray();
    periods = shape.periods().toArray();
    weights = new int[radixes.length];
    Arrays.setAll(weights, shape::weight);
    digits = new int[radixes.length];
    changes = new int[radixes.length + 1];
    for (int digit = 0; digit < digits.length; digit++) {
      set(digit, 0);
    }
    figures = new long[Math.toIntExact(shape.states())];
    Arrays.fill(figures, Figures.NO_WAY);
    lowered = new int[figures.length / spots];
    cubeColourings = shape.weight(shape.parities().size());
    for (int end : shape.ends().toArray()) {
      for (int state = end; state < figures.length; state += cubeColourings * spots) {
        figures[state] = Figures.atEnd(shape.cubes().get(end) != Projection.NO_DIGIT);
      }
    }
  }

  /** The figures by state, which is numbered {@code colouring·spots + spot}. */
  long[] run(Runnable check) {
    int perCheck = Math.max(1, STATES_PER_CHECK / spots);
    boolean changed = true;
    for (int pass = 1; changed; pass++) {
      changed = false;
      for (int from = 0; from < lowered.length; from += perCheck) {
        check.run();
        changed |= visit(from, Math.min(from + perCheck, lowered.length), pass);
      }
    }
    return figures;
  }

  private boolean visit(int from, int to, int pass) {
    boolean any = false;
    for (int colouring = from; colouring < to; colouring++) {
      boolean isFinished = pass == 1 && colouring % cubeColourings == 0;
      if (lowerFromOthers(colouring, pass) || isFinished) {
        settle(colouring);
        lowered[colouring] = pass;
        any = true;
      }
      countOn();
    }
    return any;
  }

  /** A lower colouring has had this pass already, and a higher one only the pass before. */
  private boolean lowerFromOthers(int colouring, int pass) {
    boolean any = false;
    for (Kind kind : kinds) {
      int change = change(kind);
      if (change != FORBIDDEN && change != 0) {
        int last = lowered[colouring + change];
        if (last > 0 && last == (change < 0 ? pass : pass - 1)) {
          any |= lower(kind, colouring, colouring + change);
        }
      }
    }
    return any;
  }

  /** Follows the moves that leave the colouring as it is, until they lower nothing more. */
  private void settle(int colouring) {
    for (boolean any = true; any; ) {
      any = false;
      for (Kind kind : kinds) {
        any |= change(kind) == 0 && lower(kind, colouring, colouring);
      }
    }
  }

  /** Later spots go first, since moves mostly lead to them. */
  private boolean lower(Kind kind, int colouring, int next) {
    long differences = 0;
    for (int i = kind.from.length - 1; i >= 0; i--) {
      int state = colouring * spots + kind.from[i];
      long before = figures[state];
      figures[state] = Figures.min(before, kind.cost + figures[next * spots + kind.to[i]]);
      differences |= before ^ figures[state];
    }
    return differences != 0;
  }

  private int change(Kind kind) {
    int landing = changes[kind.cube + 1];
    int ride = changes[kind.disc + 1];
    return landing == FORBIDDEN || ride == FORBIDDEN ? FORBIDDEN : landing + ride;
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
