package hopwise.qbert.search.sweep;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.model.Graph;

/**
 * One stage of the sweep, in which one site <em>retires</em>. The stage decides the hops on the
 * site's two edges to the right, its rides, and whether the route ends on it. After that its degree
 * is final.
 *
 * <p>The <em>frontier</em> is the queue of <em>open</em> sites: those that have an edge to a
 * retired site but have not retired themselves. A stage takes its site off the front of that queue.
 * It adds hops to the upper neighbour, which is at the back, and appends the lower neighbour.
 *
 * <p>A state has the {@linkplain Degrees#digit digit} of each open site's degree, and the
 * <em>carry</em>, which counts rides (see {@link Choices#addRides}). Those are the digits of the
 * state's number, in mixed radix. A site that is not open, or not there, has the radix 1.
 *
 * <pre>
 * before:  carry · own digit · rest · upper digit
 * after:   carry · rest · upper digit · lower digit
 * </pre>
 *
 * <p>The carry and the site's own digit together are the state's <em>prefix</em>.
 *
 * @param wasOpen whether the site is in the frontier before the stage, which it is if it has an
 *     edge to the left
 * @param openAfter how many sites are open after the stage
 * @param afterArrival whether the cube on which rides land has retired in an earlier stage
 * @param carryRadix the carry's radix before the stage
 * @param carryRadixAfter the carry's radix after the stage
 * @param ownRadix the radix of the site's own digit
 * @param rest the radices of the open sites that the stage leaves alone, front first
 * @param upperRadix the radix of the upper neighbour's digit before the stage
 * @param parity the sum of the retired sites' {@link Site#fixedParity}, modulo 2. Adding a state's
 *     digits and carry gives an odd number exactly if the route's end is on a retired site.
 */
record Stage(
    Site site,
    boolean wasOpen,
    int openAfter,
    Neighbour up,
    Neighbour down,
    boolean afterArrival,
    int carryRadix,
    int carryRadixAfter,
    int ownRadix,
    IntArrayList rest,
    int upperRadix,
    int parity) {

  /**
   * A neighbour to the right, and the edge that leads to it.
   *
   * @param most the most hops to try on the edge, or 0 if the edge is fixed
   * @param stride see {@link Degrees#stride}
   * @param radix the radix of the neighbour's digit after the stage
   * @param slot the neighbour's position in the frontier after the stage, or -1 if there is no edge
   */
  record Neighbour(Site.Edge edge, int most, int stride, int radix, int slot) {
    /** A missing neighbour acts like one whose edge is fixed at no hops. */
    static Neighbour none(Site site) {
      return new Neighbour(new Site.Edge(site, Graph.NOWHERE, false, 0), 0, 0, 1, -1);
    }

    Degrees degrees() {
      return edge.other().degrees();
    }
  }

  /** The number of different prefixes before the stage. */
  int prefixes() {
    return carryRadix * ownRadix;
  }

  /** The number of combinations of the digits that the stage leaves alone. */
  long rests() {
    long rests = 1;
    for (int i = 0; i < rest.size(); i++) {
      rests *= rest.get(i);
    }
    return rests;
  }

  /** The number of states before the stage. */
  long states() {
    return prefixes() * rests() * upperRadix;
  }

  /** Roughly how many choices a state has. With many discs, the arrival cube's have thousands. */
  int branching() {
    int rides = (site.freeRides + 1) * (site.isArrival ? carryRadixAfter : 1);
    return rides * (up.most() + 1) * (down.most() / Math.max(2, down.stride()) + 1);
  }

  /** How many states after the stage share one carry and one rest. */
  int block() {
    return up.radix() * down.radix();
  }
}
