package hopwise.qbert.search.sweep;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.model.Graph;

/**
 * The retiring of one site: its edges to the right are decided, with its rides and whether the
 * route ends on it.
 *
 * <p>A step takes its site off the front of the frontier, adds hops to the upper neighbour at the
 * back, and appends the lower neighbour. States are numbered in mixed radix, where a site that is
 * not open, or not there, has the radix 1:
 *
 * <pre>
 * before:  carry · own digit · rest · upper digit
 * after:   carry · rest · upper digit · lower digit
 * </pre>
 *
 * The <em>carry</em> counts rides; see {@link Choices#addRides}. The carry and the site's own digit
 * are the <em>prefix</em>.
 *
 * @param wasOpen whether the site has a slot in the frontier, which takes an edge from the left
 * @param openAfter how many sites are open after the step
 * @param afterArrival whether the cube on which rides land has retired
 * @param carryRadix the carry's radix before the step
 * @param carryRadixAfter and after it
 * @param ownRadix the radix of the site's own digit
 * @param rest the radices of the sites that stay as they are, front first
 * @param upperRadix the radix of the upper neighbour's digit before the step
 * @param parity with the digits' and the carry's parities, tells whether the end has been placed
 */
record Step(
    Site site,
    boolean wasOpen,
    int openAfter,
    Side up,
    Side down,
    boolean afterArrival,
    int carryRadix,
    int carryRadixAfter,
    int ownRadix,
    IntArrayList rest,
    int upperRadix,
    int parity) {

  /**
   * An edge to the right and the neighbour on it.
   *
   * @param most the largest count to try, when the edge is free
   * @param stride see {@link Degrees#stride}
   * @param radix of the neighbour's digit after the step
   * @param slot the neighbour's position in the frontier after the step, or -1 without an edge
   */
  record Side(Site.Edge edge, int most, int stride, int radix, int slot) {
    /** A side without an edge acts as one that is fixed at no hops. */
    static Side none(Site site) {
      return new Side(new Site.Edge(site, Graph.NOWHERE, false, 0), 0, 0, 1, -1);
    }

    Degrees degrees() {
      return edge.other().degrees();
    }
  }

  int prefixes() {
    return carryRadix * ownRadix;
  }

  long rests() {
    long rests = 1;
    for (int i = 0; i < rest.size(); i++) {
      rests *= rest.get(i);
    }
    return rests;
  }

  /** The number of states before the step. */
  long states() {
    return prefixes() * rests() * upperRadix;
  }

  /** Roughly how many choices a state has. With many discs, the arrival cube's have thousands. */
  int branching() {
    int rides = (site.freeRides + 1) * (site.isArrival ? carryRadixAfter : 1);
    return rides * (up.most() + 1) * (down.most() / Math.max(2, down.stride()) + 1);
  }

  /** How many states after the step share one carry and one rest. */
  int block() {
    return up.radix() * down.radix();
  }
}
