package hopwise.qbert.search.sweep;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.Hop;
import hopwise.qbert.search.model.Degrees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Puts a window's sites in order, and works out the {@link Stage} in which each retires.
 *
 * <p>The order is by screen columns from left to right, each from top to bottom, or the same in
 * another {@link Direction}. Sites then retire in the order in which they were opened, so the
 * frontier is a queue. From left to right it never holds more than {@code rows / 2 + 1} cubes.
 */
final class Schedule {
  /** A table with fewer lookups is built in about the time that comparing directions takes. */
  private static final long WORTH_TURNING = 50_000;

  private final Direction direction;

  /** The frontier, front first. */
  private final List<Site> open = new ArrayList<>();

  /** The radix of each open site. It is no larger than the edges decided so far can need. */
  private final IntArrayList radices = new IntArrayList();

  private int carryRadix = 1;
  private int parity;
  private boolean arrivalRetired;

  private Schedule(Direction direction) {
    this.direction = direction;
  }

  /**
   * The stages in the direction whose table is cheapest to fill. Left to right is kept unless
   * another direction saves a quarter of the lookups.
   */
  static List<Stage> cheapest(Window window) {
    List<Stage> best = of(window, Direction.RIGHTWARDS);
    long toBeat = CostTable.lookups(best) / 4 * 3;
    for (Direction direction : Direction.values()) {
      if (direction != Direction.RIGHTWARDS && toBeat > WORTH_TURNING) {
        List<Stage> stages = of(window, direction);
        if (Connectivity.fits(stages) && CostTable.lookups(stages) < toBeat) {
          best = stages;
          toBeat = CostTable.lookups(stages);
        }
      }
    }
    return best;
  }

  static List<Stage> of(Window window, Direction direction) {
    Schedule schedule = new Schedule(direction);
    List<Site> sites = new ArrayList<>(window.sites());
    sites.sort(Comparator.comparingInt(site -> direction.rank(site.at)));
    List<Stage> stages = new ArrayList<>(sites.size());
    for (Site site : sites) {
      stages.add(schedule.retire(site));
    }
    return stages;
  }

  private Stage retire(Site site) {
    boolean wasOpen = !open.isEmpty() && open.get(0).equals(site);
    int ownRadix = 1;
    if (wasOpen) {
      open.remove(0);
      ownRadix = radices.removeAt(0);
    }
    IntArrayList rest = new IntArrayList(radices);
    Site.Edge toUpper = site.edges.get(direction.upper);
    int upperRadix = toUpper != null && isAtTheBack(toUpper.other()) ? rest.removeLast() : 1;
    Stage.Neighbour up = neighbour(site, direction.upper);
    Stage.Neighbour down = neighbour(site, direction.lower);
    int after = carryRadixAfter(site);
    Stage stage =
        new Stage(
            site,
            wasOpen,
            open.size(),
            up,
            down,
            arrivalRetired,
            carryRadix,
            after,
            ownRadix,
            rest,
            upperRadix,
            parity);
    carryRadix = after;
    arrivalRetired |= site.isArrival;
    parity ^= site.fixedParity();
    return stage;
  }

  /**
   * The neighbour that a hop leads to. This opens it if need be, and widens its digit for the hops
   * on the edge.
   */
  private Stage.Neighbour neighbour(Site site, Hop hop) {
    Site.Edge edge = site.edges.get(hop);
    if (edge == null) {
      return Stage.Neighbour.none(site);
    }
    if (!isAtTheBack(edge.other())) {
      open.add(edge.other());
      radices.add(1);
    }
    Degrees other = edge.other().degrees();
    int most = edge.free() ? site.degrees().mostHops(other, 1) : 0;
    int stride = edge.free() ? site.degrees().stride(other) : 0;
    int slot = open.size() - 1;
    radices.set(slot, Math.min(other.radix(), radices.get(slot) + most));
    return new Stage.Neighbour(edge, most, stride, radices.get(slot), slot);
  }

  private boolean isAtTheBack(Site site) {
    return !open.isEmpty() && open.get(open.size() - 1).equals(site);
  }

  /**
   * How many values the carry can have once this site has retired; see {@link Choices#addRides}.
   * Before the arrival cube it counts rides made, from none to all the discs passed. From that cube
   * on it counts rides promised, from none to all the discs still ahead.
   */
  private int carryRadixAfter(Site site) {
    if (site.isArrival) {
      int passed = carryRadix - 1 + site.freeRides;
      return site.freeArrivals - passed + 1;
    }
    return arrivalRetired ? carryRadix - site.freeRides : carryRadix + site.freeRides;
  }
}
