package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Demand;
import org.jspecify.annotations.Nullable;

/**
 * What one cube's demand means for its <em>degree</em>, the hops along its free edges.
 *
 * <p>A cube is entered once for each landing and left as often, except at the route's two ends. So
 * with all its edges counted, {@code degree + rides + arrivals + isEnd = 2·landings + isStart}.
 * Rides leave it by a disc; arrivals come by one, on the <em>arrival cube</em> only.
 *
 * <p>A degree under construction is kept as a <em>digit</em> below {@link #radix}, because once a
 * degree is high enough for the landings needed, degrees that differ by {@code 2·period} are
 * allowed or refused together. For example, a cube that needs 1, 3, 5, … landings allows the
 * degrees 2, 6, 10, …, or one less if the route ends on it. Its digit is its degree modulo 4.
 */
final class Degrees {
  static final int TOO_MANY = -1;

  private final Site site;
  private final Demand demand;
  private final int start;
  private final int fixed;
  private final int radix;

  Degrees(Site site) {
    this.site = site;
    demand = site.demand;
    start = site.isStart ? 1 : 0;
    int fixedHops = 0;
    for (Site.Edge edge : site.edges.values()) {
      fixedHops += edge.fixed();
    }
    fixed = fixedHops;
    radix = Math.max(2 * demand.period(), largestMinimum() + 1);
  }

  /** The degrees allowed with these free rides and arrivals, or null if none is. */
  @Nullable Demand allowed(int rides, int arrivals, int end) {
    if (site.isDisc()) {
      return new Demand(rides, 0);
    }
    int in = arrivals + site.fixedArrivals;
    int out = rides + site.fixedRides + end - start;
    int landings = demand.atLeast(Math.max(in, out));
    int least = 2 * landings - in - out - fixed;
    int period = 2 * demand.period();
    if (landings < 0 || (least < 0 && period == 0)) {
      return null;
    }
    return new Demand(least < 0 ? Math.floorMod(least, period) : least, period);
  }

  /** The digit of a degree, or {@link #TOO_MANY}. */
  int digit(int degree) {
    if (degree < radix) {
      return degree;
    }
    int period = 2 * demand.period();
    return period == 0 ? TOO_MANY : radix - period + (degree - radix) % period;
  }

  /** The digits of the lowest degrees. */
  int[] digits(int degrees) {
    int[] digits = new int[degrees];
    for (int degree = 0; degree < degrees; degree++) {
      digits[degree] = digit(degree);
    }
    return digits;
  }

  /**
   * The fewest hops that can be added to an edge between these cubes without changing either's
   * colour, or 0 if none can. Under {@code TOGGLE} it is 4: there and back twice.
   */
  int stride(Degrees other) {
    int stride = 2 * demand.period();
    while (other.demand.period() > 0 && stride % (2 * other.demand.period()) != 0) {
      stride += 2 * demand.period();
    }
    return other.demand.period() == 0 ? 0 : stride;
  }

  /**
   * The most hops worth trying on an edge between these cubes.
   *
   * <p>This cap loses no route. Take a stride of hops off an edge that has more. The edge still has
   * a hop, so it connects what it did. It alone still gives both cubes a degree among the digits
   * that repeat, so both digits are unchanged. The smaller counts are therefore allowed too, and
   * are shorter. If they cannot be walked past the one-way discs, {@link FlowSearch} puts strides
   * back.
   *
   * <p>A cube that needs an exact number of landings has no stride. Its largest allowed degree caps
   * the edge.
   */
  int mostHops(Degrees other) {
    int stride = stride(other);
    if (stride == 0) {
      return Math.min(exactLimit(), other.exactLimit());
    }
    return stride + Math.max(0, Math.max(exactDigits(), other.exactDigits()) - 1);
  }

  /** The parity of the degree, apart from the end and the free rides and arrivals. */
  int fixedParity() {
    return (fixed + start + site.fixedRides + site.fixedArrivals) & 1;
  }

  int radix() {
    return radix;
  }

  /**
   * How many of the lowest digits stand for one degree only. A cube that needs 2, 3, 4, … landings
   * has three: its digits 0, 1 and 2 are those degrees, 3 is any odd degree from 3, and 4 any even
   * one from 4.
   */
  private int exactDigits() {
    return radix - 2 * demand.period();
  }

  /** The highest degree of a cube that needs an exact number of landings. */
  private int exactLimit() {
    return demand.period() == 0 ? radix - 1 : Integer.MAX_VALUE;
  }

  /**
   * The lowest allowed degree depends on the rides, the arrivals and the end. This is the highest
   * that it can be, which the digits must be able to count up to.
   */
  private int largestMinimum() {
    int largest = 0;
    for (int rides = 0; rides <= site.freeRides; rides++) {
      for (int arrivals = 0; arrivals <= site.freeArrivals; arrivals++) {
        for (int end = 0; end <= (site.mayEnd ? 1 : 0); end++) {
          Demand degrees = allowed(rides, arrivals, end);
          largest = Math.max(largest, degrees == null ? 0 : degrees.need());
        }
      }
    }
    return largest;
  }
}
