package hopwise.qbert.search.sweep;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.search.model.Groups;
import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;
import java.util.List;

/**
 * Which open cubes the hops so far connect. A <em>pattern</em> has four bits for each slot of the
 * frontier, the front slot lowest: 0 if its cube is untouched, {@link Groups#ROOT}, or a label
 * shared by its group. Labels are numbered in order of appearance, so equal groupings have equal
 * patterns. Patterns are numbered as they are met, and each transition is worked out once.
 *
 * <p>A group that loses its last open cube can never be joined to anything again. That is allowed
 * only if it holds a <em>root</em>, a cube that Q*bert is known to get to. Without rides the root
 * is the start. With them, every stretch of the route but the first begins on the arrival cube, and
 * the first ends with a ride. So the roots are the arrival cube and the site of the first ride.
 * Rides themselves join nothing, which rules out most counts that would need a disc to fly the
 * wrong way.
 */
final class Links {
  static final int BROKEN = -1;

  // The flags of a shape.
  static final int FIRST_RIDE = 8;
  private static final int UP = 1;
  private static final int DOWN = 2;
  private static final int RIDE = 4;
  private static final int SHAPES = 16;

  /** No shape has a first ride without a ride, so that transition holds the {@link #loosest}. */
  private static final int LOOSEN = FIRST_RIDE;

  /** Set in the patterns of routes that ride no disc, whose root is the start. */
  private static final long NO_RIDES = 1L << 60;

  /** Set once no further ride may be a root. With neither flag, the first ride is still to come. */
  private static final long FIRST_RIDE_MADE = 1L << 61;

  private static final long LABELS = NO_RIDES - 1;

  /** The patterns before each step, and after the last. */
  private final Layer[] layers;

  private final List<Step> steps;
  private int startStep;
  private int arrivalStep;
  private int lastDiscStep = -1;
  private int lastNeededStep;

  Links(List<Step> steps, Allowance allowance) {
    if (!fit(steps)) {
      throw new IllegalArgumentException("the frontier has more cubes than there are labels");
    }
    this.steps = steps;
    layers = new Layer[steps.size() + 1];
    Arrays.setAll(
        layers, i -> new Layer(allowance.longList(), allowance.longIntMap(), allowance.intList()));
    for (int i = 0; i < steps.size(); i++) {
      Site site = steps.get(i).site();
      startStep = site.isStart ? i : startStep;
      arrivalStep = site.isArrival ? i : arrivalStep;
      lastDiscStep = site.freeRides + site.fixedRides > 0 ? i : lastDiscStep;
      lastNeededStep = site.isNeeded ? i : lastNeededStep;
    }
  }

  /** Whether there are enough labels for the frontier at every step. */
  static boolean fit(List<Step> steps) {
    return steps.stream().allMatch(step -> step.openAfter() <= Groups.MOST);
  }

  /** A {@code ride} is one that begins or lands on the site. */
  static int shape(boolean up, boolean down, boolean ride) {
    return (up ? UP : 0) | (down ? DOWN : 0) | (ride ? RIDE : 0);
  }

  /** The patterns before the first step; every route fits one of them. */
  int[] initial() {
    Layer first = layers[0];
    if (lastDiscStep < 0) {
      return new int[] {first.number(NO_RIDES)};
    }
    if (startStep == arrivalStep) {
      return new int[] {first.number(FIRST_RIDE_MADE)};
    }
    if (steps.get(arrivalStep).site().demand.need() > 0) {
      return new int[] {first.number(0)};
    }
    return new int[] {first.number(0), first.number(NO_RIDES)};
  }

  /**
   * The pattern before step {@code i} that has this one's flags and every open cube rooted. Choices
   * that connect the route from this pattern do so from that one too.
   */
  int loosest(int i, int pattern) {
    int[] known = layers[i].transitions().buffer;
    int at = pattern * SHAPES + LOOSEN;
    if (known[at] == 0) {
      int open = i == 0 ? 0 : steps.get(i - 1).openAfter();
      long flags = layers[i].patterns().get(pattern) & ~LABELS;
      int loosest = layers[i].number(flags | Groups.allRooted(open));
      layers[i].transitions().set(at, 2 + loosest);
      return loosest;
    }
    return known[at] - 2;
  }

  /** The pattern after step {@code i} is made in this shape, or {@link #BROKEN}. */
  int after(int i, int pattern, int shape) {
    int[] known = layers[i].transitions().buffer;
    int at = pattern * SHAPES + shape;
    if (known[at] == 0) {
      long next = advance(i, layers[i].patterns().get(pattern), shape);
      known[at] = 2 + (next == BROKEN ? BROKEN : layers[i + 1].number(next));
    }
    return known[at] - 2;
  }

  /**
   * The pattern after the front cube retires in this shape, or {@link #BROKEN}.
   *
   * <ol>
   *   <li>Take the cube's label off the front.
   *   <li>Refuse a ride in a route that promised none, a second "first" ride, and a first ride from
   *       a group that has a root already. The search tries each ride both as the first and as a
   *       later one.
   *   <li>If the route touches the cube, merge its group with the neighbours that it hops to. The
   *       merged group is rooted if any part was. If it is not, and has no open cube left, it is an
   *       island.
   *   <li>When no root is open and none is to come, the route is complete. Any other group is an
   *       island, and any later cube that needs a landing would be one.
   * </ol>
   */
  private long advance(int i, long pattern, int shape) {
    Step step = steps.get(i);
    long flags = pattern & ~LABELS;
    long labels = (pattern & LABELS) >>> (step.wasOpen() ? 4 : 0);
    int own = step.wasOpen() ? Groups.label(pattern, 0) : 0;
    boolean firstRide = (shape & FIRST_RIDE) != 0;
    if ((flags == NO_RIDES && (shape & RIDE) != 0)
        || (firstRide && (flags != 0 || own == Groups.ROOT))) {
      return BROKEN;
    }
    flags |= firstRide ? FIRST_RIDE_MADE : 0;
    int rootStep = flags == NO_RIDES ? startStep : arrivalStep;
    if (own != 0 || shape != 0 || i == startStep) {
      int group = own == 0 ? Groups.FRESH : own;
      if ((shape & UP) != 0) {
        labels = Groups.join(labels, step.up().slot(), group);
        group = Groups.label(labels, step.up().slot());
      }
      if ((shape & DOWN) != 0) {
        labels = Groups.join(labels, step.down().slot(), group);
        group = Groups.label(labels, step.down().slot());
      }
      if (firstRide || i == rootStep) {
        labels = Groups.merge(labels, group, Groups.ROOT);
      } else if (group != Groups.ROOT && !Groups.has(labels, group)) {
        return BROKEN;
      }
    }
    boolean rootsAreOver = i >= rootStep && (flags != 0 || i >= lastDiscStep);
    if (rootsAreOver && !Groups.has(labels, Groups.ROOT) && (labels != 0 || i < lastNeededStep)) {
      return BROKEN;
    }
    return flags | Groups.renumber(labels);
  }

  /** {@code transitions} holds, by number and shape, the next number plus 2, or 0 if not known. */
  private record Layer(LongArrayList patterns, LongIntHashMap numbers, IntArrayList transitions) {
    int number(long pattern) {
      int slot = numbers.indexOf(pattern);
      if (numbers.indexExists(slot)) {
        return numbers.indexGet(slot);
      }
      patterns.add(pattern);
      transitions.resize(patterns.size() * SHAPES);
      numbers.indexInsert(slot, pattern, patterns.size() - 1);
      return patterns.size() - 1;
    }
  }
}
