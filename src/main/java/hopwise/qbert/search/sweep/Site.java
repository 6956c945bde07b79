package hopwise.qbert.search.sweep;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one {@link Step} retires: a cube, or a <em>shared disc</em>, which several cubes can board.
 * A {@link Window} fills it in.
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

  /** The site must be filled in by now. */
  Degrees degrees() {
    if (degrees == null) {
      degrees = new Degrees(this);
    }
    return degrees;
  }
}
