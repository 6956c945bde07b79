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
  private static final int REMEMBERED = 12;
  private static final double SHORTEN = 0.3;
  private static final double SHORTEST_STEP = 0.02;
  private static final double ENOUGH_GAIN = 1e-4;

  /** The function at one place. {@code curvature} need only be a positive guess. */
  @SuppressWarnings("ArrayRecordComponent") // Points are never compared or changed.
  record Point(double[] at, double height, double[] slope, double[] curvature) {}

  /** A step that was made, how the slope fell over it, and the product of those. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Step(double[] moved, double[] fell, double product) {}

  private final Function<double[], Point> function;
  private final double[] lowest;
  private final double highest;
  private final List<Step> steps = new ArrayList<>();
  private int evaluations;

  Lbfgs(Function<double[], Point> function, double[] lowest, double highest) {
    this.function = function;
    this.lowest = lowest;
    this.highest = highest;
  }

  /** The highest point that so many evaluations reach. */
  Point climb(int mostEvaluations) {
    Point here = function.apply(new double[lowest.length]);
    while (evaluations < mostEvaluations) {
      Optional<Point> higher = along(here, direction(here));
      if (higher.isPresent()) {
        remember(here, higher.get());
        here = higher.get();
      } else if (steps.isEmpty()) {
        break;
      } else {
        steps.clear();
      }
    }
    return here;
  }

  private Optional<Point> along(Point here, double[] direction) {
    for (double length = 1; length > SHORTEST_STEP; length *= SHORTEN) {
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
      steps.add(0, new Step(moved, fell, product));
      steps.subList(Math.min(steps.size(), REMEMBERED), steps.size()).clear();
    }
  }

  /** The two-loop recursion. */
  private double[] direction(Point here) {
    double[] direction = here.slope.clone();
    keepInBox(here, direction);
    double[] parts = new double[steps.size()];
    for (int k = 0; k < parts.length; k++) {
      parts[k] = dot(steps.get(k).moved, direction) / steps.get(k).product;
      add(direction, -parts[k], steps.get(k).fell);
    }
    double scale = steps.isEmpty() ? SHORTEN : scale(steps.get(0), here.curvature);
    for (int i = 0; i < direction.length; i++) {
      direction[i] *= scale / here.curvature[i];
    }
    for (int k = parts.length - 1; k >= 0; k--) {
      Step step = steps.get(k);
      add(direction, parts[k] - dot(step.fell, direction) / step.product, step.moved);
    }
    keepInBox(here, direction);
    return direction;
  }

  private static double scale(Step last, double[] curvature) {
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
