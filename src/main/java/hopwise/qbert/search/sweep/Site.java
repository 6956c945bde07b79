package hopwise.qbert.search.sweep;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link Stage} retires: a cube, or a <em>shared disc</em>, which is one that several
 * cubes can board. A {@link Window} makes the sites, and fills in their edges and rides. What the
 * sweep may choose is called <em>free</em>, and the rest is <em>fixed</em>.
 *
 * <p>A disc that only one cube can board is decided with that cube. A shared disc must remember
 * whether it has been boarded, so it joins the frontier as a cube does. It has an edge to each cube
 * that can board it, and its degree is 1 if it is ridden and 0 if it is not.
 */
final class Site {
  /**
   * An edge that is either free, or hopped {@code fixed} times.
   *
   * @param arc the arc from this cube, or for an edge of a shared disc the arc that boards it
   */
  record Edge(Site other, int arc, boolean free, int fixed) {}

  final Cube at;

  /** The cube's place in the graph, or {@link Graph#NOWHERE} for a disc. */
  final int place;

  final Demand demand;
  final boolean isStart;
  final boolean mayEnd;

  /** Whether every route touches it. */
  final boolean isNeeded;

  /** Whether rides land on it. */
  final boolean isArrival;

  final Map<Hop, Edge> edges = new EnumMap<>(Hop.class);

  /** The arcs that board a disc from this cube and are decided with it, the fixed ones first. */
  final IntArrayList rideArcs = new IntArrayList(0);

  int fixedHops;
  int fixedRides;
  int freeRides;
  int fixedArrivals;
  int freeArrivals;
  private @Nullable Degrees degrees;

  /** A cube. */
  Site(Graph graph, int place, Demand demand) {
    this.place = place;
    this.demand = demand;
    at = graph.cube(place);
    isStart = place == graph.start();
    mayEnd = graph.mayEndAt(place);
    isNeeded = isStart || place == graph.end() || demand.need() > 0;
    isArrival = place == graph.discsLandOn();
  }

  /** A shared disc. */
  Site(Cube at) {
    this.at = at;
    place = Graph.NOWHERE;
    demand = Demand.NONE;
    isStart = false;
    mayEnd = false;
    isNeeded = false;
    isArrival = false;
    freeRides = 1;
  }

  boolean isDisc() {
    return place == Graph.NOWHERE;
  }

  /**
   * What the hops on the site's free edges may add up to, or null if no number will do. Together
   * with the fixed hops, the rides, the arrivals and the end, they must make a degree of two for
   * each landing, and one more on the start.
   *
   * @param rides the free rides that begin here
   * @param arrivals the free rides that land here
   * @param end 1 if the route ends here, and otherwise 0
   */
  @Nullable Demand allowed(int rides, int arrivals, int end) {
    if (isDisc()) {
      return new Demand(rides, 0);
    }
    int in = arrivals + fixedArrivals;
    int out = rides + fixedRides + end - (isStart ? 1 : 0);
    int landings = demand.atLeast(Math.max(in, out));
    int least = 2 * landings - in - out - fixedHops;
    int period = 2 * demand.period();
    if (landings < 0 || (least < 0 && period == 0)) {
      return null;
    }
    return new Demand(least < 0 ? Math.floorMod(least, period) : least, period);
  }

  /**
   * How the hops on the free edges are kept as a digit. The digit counts high enough for every case
   * of {@link #allowed}. The answer is remembered, so call this only after the window has filled
   * the site in.
   */
  Degrees degrees() {
    if (degrees == null) {
      int largest = 0;
      for (int rides = 0; rides <= freeRides; rides++) {
        for (int arrivals = 0; arrivals <= freeArrivals; arrivals++) {
          for (int end = 0; end <= (mayEnd ? 1 : 0); end++) {
            Demand allowed = allowed(rides, arrivals, end);
            largest = Math.max(largest, allowed == null ? 0 : allowed.need());
          }
        }
      }
      degrees = new Degrees(largest, 2 * demand.period());
    }
    return degrees;
  }

  /** The parity of the degree, apart from the end and the free rides and arrivals. */
  int fixedParity() {
    return (fixedHops + (isStart ? 1 : 0) + fixedRides + fixedArrivals) & 1;
  }
}
