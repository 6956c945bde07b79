package hopwise.qbert.search.lagrangian;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Maximises a smooth concave function within a box, from the origin: projected L-BFGS with a
 * diagonal preconditioner and a backtracking line search (Nocedal and Wright, chapter 7).
 */
final class Lbfgs {
  /** The corrections that are kept. A climb is short, so this is nearly all of them. */
  private static final int REMEMBERED = 12;

  /** A move that gains too little is tried again at this fraction of its length. */
  private static final double SHORTEN = 0.3;

  /** This gives a direction up after four tries. */
  private static final double SHORTEST_LENGTH = 0.02;

  /** A move must gain this fraction of what the slope promised (the Armijo condition). */
  private static final double ENOUGH_GAIN = 1e-4;

  /** The function at one place. {@code curvature} need only be a positive guess. */
  @SuppressWarnings("ArrayRecordComponent") // Points are never compared or changed.
  record Point(double[] at, double height, double[] slope, double[] curvature) {}

  /** A move that was made, by how much the slope fell over it, and the dot product of those two. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Correction(double[] moved, double[] fell, double product) {}

  private final Function<double[], Point> function;
  private final double[] lowest;
  private final double highest;
  private final List<Correction> corrections = new ArrayList<>();
  private int evaluations;

  Lbfgs(Function<double[], Point> function, double[] lowest, double highest) {
    this.function = function;
    this.lowest = lowest;
    this.highest = highest;
  }

  /**
   * The highest point that is reached within about {@code mostEvaluations} calls of the function.
   */
  Point climb(int mostEvaluations) {
    Point here = function.apply(new double[lowest.length]);
    while (evaluations < mostEvaluations) {
      Optional<Point> higher = along(here, direction(here));
      if (higher.isPresent()) {
        remember(here, higher.get());
        here = higher.get();
      } else if (corrections.isEmpty()) {
        break;
      } else {
        corrections.clear();
      }
    }
    return here;
  }

  /** A higher point in this direction, if the line search finds one. */
  private Optional<Point> along(Point here, double[] direction) {
    for (double length = 1; length > SHORTEST_LENGTH; length *= SHORTEN) {
      double[] there = new double[direction.length];
      double promised = 0;
      for (int i = 0; i < there.length; i++) {
        double move = length * Math.max(-highest, Math.min(highest, direction[i]));
        there[i] = Math.max(lowest[i], Math.min(highest, here.at[i] + move));
        promised += (there[i] - here.at[i]) * here.slope[i];
      }
      if (promised > ENOUGH_GAIN) {
        evaluations++;
        Point tried = function.apply(there);
        if (tried.height >= here.height + ENOUGH_GAIN * promised) {
          return Optional.of(tried);
        }
      }
    }
    return Optional.empty();
  }

  private void remember(Point here, Point there) {
    double[] moved = new double[lowest.length];
    double[] fell = new double[lowest.length];
    for (int i = 0; i < moved.length; i++) {
      moved[i] = there.at[i] - here.at[i];
      fell[i] = moved[i] == 0 ? 0 : here.slope[i] - there.slope[i];
    }
    double product = dot(moved, fell);
    if (product > 1e-12) {
      corrections.add(0, new Correction(moved, fell, product));
      corrections.subList(Math.min(corrections.size(), REMEMBERED), corrections.size()).clear();
    }
  }

  /** The two-loop recursion. */
  private double[] direction(Point here) {
    double[] direction = here.slope.clone();
    keepInBox(here, direction);
    double[] parts = new double[corrections.size()];
    for (int k = 0; k < parts.length; k++) {
      parts[k] = dot(corrections.get(k).moved, direction) / corrections.get(k).product;
      add(direction, -parts[k], corrections.get(k).fell);
    }
    double scale = corrections.isEmpty() ? SHORTEN : scale(corrections.get(0), here.curvature);
    for (int i = 0; i < direction.length; i++) {
      direction[i] *= scale / here.curvature[i];
    }
    for (int k = parts.length - 1; k >= 0; k--) {
      Correction correction = corrections.get(k);
      add(
          direction,
          parts[k] - dot(correction.fell, direction) / correction.product,
          correction.moved);
    }
    keepInBox(here, direction);
    return direction;
  }

  private static double scale(Correction last, double[] curvature) {
    double sum = 0;
    for (int i = 0; i < curvature.length; i++) {
      sum += last.fell[i] * last.fell[i] / curvature[i];
    }
    return last.product / sum;
  }

  private void keepInBox(Point here, double[] direction) {
    for (int i = 0; i < direction.length; i++) {
      if (here.slope[i] <= 0 ? here.at[i] <= lowest[i] : here.at[i] >= highest) {
        direction[i] = 0;
      }
    }
  }

  private static double dot(double[] one, double[] other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      sum += one[i] * other[i];
    }
    return sum;
  }

  private static void add(double[] sum, double times, double[] term) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += times * term[i];
    }
  }
}
