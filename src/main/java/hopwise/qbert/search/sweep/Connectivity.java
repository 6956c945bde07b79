package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Groups;
import java.util.List;

/**
 * The rule that a route's hops hang together, applied one {@link Stage} at a time. It takes a
 * grouping and the {@link Contacts} of a choice, and gives the next grouping or {@link #BROKEN}.
 *
 * <p>A <em>grouping</em> says which open cubes the hops so far connect. It is a {@code long} with a
 * label for each slot of the frontier, as {@link Groups} describes, and two flags about rides.
 *
 * <p>A group that loses its last open cube can never be joined to anything again. That is allowed
 * only if it holds a <em>root</em>, which is a cube that Q*bert is known to get to. Any other such
 * group is an <em>island</em>. Without rides, the root is the start. With rides, the route falls
 * into walks: the first ends with the first ride, and all the others begin on the arrival cube. So
 * the roots are then the site of the first ride and the arrival cube, and every hop of a route is
 * connected to a root.
 *
 * <p>Rides themselves join nothing. That rules out most counts that would need a disc to fly the
 * wrong way, and {@link FlowSearch} deals with the rest.
 */
final class Connectivity {
  /** No route has these choices. */
  static final long BROKEN = -1;

  /** Set in the groupings of routes that ride no disc, whose root is the start. */
  private static final long NO_RIDES = 1L << 60;

  /** Set once no further ride may be a root. With neither flag, the first ride is still to come. */
  private static final long FIRST_RIDE_MADE = 1L << 61;

  private static final long LABELS = NO_RIDES - 1;

  private final List<Stage> stages;
  private int startStage;
  private int arrivalStage;
  private int lastDiscStage = -1;
  private int lastNeededStage;

  Connectivity(List<Stage> stages) {
    if (!fits(stages)) {
      throw new IllegalArgumentException("the frontier has more cubes than there are labels");
    }
    this.stages = stages;
    for (int i = 0; i < stages.size(); i++) {
      Site site = stages.get(i).site();
      startStage = site.isStart ? i : startStage;
      arrivalStage = site.isArrival ? i : arrivalStage;
      lastDiscStage = site.freeRides + site.fixedRides > 0 ? i : lastDiscStage;
      lastNeededStage = site.isNeeded ? i : lastNeededStage;
    }
  }

  /** Whether there are enough labels for the frontier at every stage. */
  static boolean fits(List<Stage> stages) {
    return stages.stream().allMatch(stage -> stage.openAfter() <= Groups.MOST);
  }

  /** The groupings before the first stage. Every route fits one of them. */
  long[] initial() {
    if (lastDiscStage < 0) {
      return new long[] {NO_RIDES};
    }
    if (startStage == arrivalStage) {
      // Every walk begins on the one cube, so that is the only root that a route needs.
      return new long[] {FIRST_RIDE_MADE};
    }
    if (stages.get(arrivalStage).site().demand.need() > 0) {
      // A route without rides lands on the arrival cube too, so that can be its root.
      return new long[] {0};
    }
    return new long[] {0, NO_RIDES};
  }

  /**
   * The grouping before stage {@code i} that has this one's flags, and every open cube connected to
   * a root. Any choices that complete a route from this grouping also do so from that one.
   */
  long loosest(int i, long grouping) {
    int open = i == 0 ? 0 : stages.get(i - 1).openAfter();
    return (grouping & ~LABELS) | Groups.allRooted(open);
  }

  /**
   * The grouping after the site of stage {@code i} retires with these contacts, or {@link #BROKEN}.
   */
  long after(int i, long grouping, int contacts) {
    Stage stage = stages.get(i);
    long flags = grouping & ~LABELS;
    int own = stage.wasOpen() ? Groups.label(grouping, 0) : 0;
    if (breaksTheOrderOfRides(flags, own, contacts)) {
      return BROKEN;
    }
    boolean firstRide = Contacts.has(contacts, Contacts.FIRST_RIDE);
    flags |= firstRide ? FIRST_RIDE_MADE : 0;
    // Taking the site off the front moves every other label down by one slot.
    long labels = (grouping & LABELS) >>> (stage.wasOpen() ? 4 : 0);
    boolean touched = own != 0 || contacts != 0 || i == startStage;
    if (touched) {
      labels = join(stage, labels, own, contacts, firstRide || i == rootStage(flags));
    }
    if (labels == BROKEN || strandsACube(i, flags, labels)) {
      return BROKEN;
    }
    return flags | Groups.renumber(labels);
  }

  private int rootStage(long flags) {
    return flags == NO_RIDES ? startStage : arrivalStage;
  }

  /**
   * Refuses a ride in a route that was to have none, a second "first" ride, and a first ride from a
   * group that has a root already. The last loses nothing, because the search also tries each ride
   * as a later one.
   */
  private static boolean breaksTheOrderOfRides(long flags, int own, int contacts) {
    if (flags == NO_RIDES && Contacts.has(contacts, Contacts.RIDE)) {
      return true;
    }
    return Contacts.has(contacts, Contacts.FIRST_RIDE) && (flags != 0 || own == Groups.ROOT);
  }

  /**
   * Merges the retiring site's group with the neighbours that it hops to. The merged group is
   * rooted if any part of it was. If it is not, and has no open cube left, it is an island, and the
   * result is {@link #BROKEN}.
   */
  private static long join(Stage stage, long before, int own, int contacts, boolean isRoot) {
    long labels = before;
    int group = own == 0 ? Groups.FRESH : own;
    if (Contacts.has(contacts, Contacts.UP)) {
      labels = Groups.join(labels, stage.up().slot(), group);
      group = Groups.label(labels, stage.up().slot());
    }
    if (Contacts.has(contacts, Contacts.DOWN)) {
      labels = Groups.join(labels, stage.down().slot(), group);
      group = Groups.label(labels, stage.down().slot());
    }
    if (isRoot) {
      return Groups.merge(labels, group, Groups.ROOT);
    }
    return group == Groups.ROOT || Groups.has(labels, group) ? labels : BROKEN;
  }

  /**
   * When no rooted cube is open and no root is still to come, the route is complete. Then any open
   * group is an island, and so is any later cube that needs a landing.
   */
  private boolean strandsACube(int i, long flags, long labels) {
    boolean rootsAreOver = i >= rootStage(flags) && (flags != 0 || i >= lastDiscStage);
    return rootsAreOver && !Groups.has(labels, Groups.ROOT) && (labels != 0 || i < lastNeededStage);
  }
}
