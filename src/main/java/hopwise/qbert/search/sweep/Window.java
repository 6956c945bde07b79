package hopwise.qbert.search.sweep;

import hopwise.qbert.Hop;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The part of a route that a sweep may decide, as {@link Site}s. An edge or a ride is <em>free</em>
 * if both its ends are on free cubes. The others are <em>fixed</em> at the counts that they have in
 * a given tally. Holes, and cubes that Q*bert cannot reach, get no site and so cost nothing.
 */
final class Window {
  private final Graph graph;
  private final Tally outside;
  private final boolean[] free;

  /** The site of each place, or null where there is none. */
  private final Site[] cubes;

  private final List<Site> sites = new ArrayList<>();

  Window(Graph graph, Tally outside, IntPredicate isFree) {
    this.graph = graph;
    this.outside = outside;
    free = new boolean[graph.places()];
    cubes = new Site[graph.places()];
    for (int place = 0; place < free.length; place++) {
      if (graph.reachable(place) || graph.demand(place).need() > 0) {
        free[place] = isFree.test(place);
        // Nothing is asked of a cube whose edges are all fixed, so it may be wrong as it stands.
        cubes[place] = new Site(graph, place, free[place] ? graph.demand(place) : Demand.ANY);
        sites.add(cubes[place]);
      }
    }
    sites.forEach(this::addEdges);
    for (int disc = 0; disc < graph.discCount(); disc++) {
      addDisc(graph.rides(disc));
    }
  }

  static Window whole(Graph graph) {
    return new Window(graph, new Tally(graph), place -> true);
  }

  List<Site> sites() {
    return sites;
  }

  /** An edge that is fixed at no hops is left out. */
  private void addEdges(Site cube) {
    for (int arc = 4 * cube.place; arc < 4 * cube.place + 4; arc++) {
      int other = graph.neighbour(arc);
      if (other != Graph.NOWHERE) {
        boolean isFree = free[cube.place] && free[other];
        int fixed = isFree ? 0 : outside.edge(arc, other);
        cube.fixedHops += fixed;
        if (isFree || fixed > 0) {
          cube.edges.put(Graph.hop(arc), new Site.Edge(cubes[other], arc, isFree, fixed));
        }
      }
    }
  }

  /**
   * Adds a disc, given the arcs that board it. If it is ridden from outside the window, that ride
   * is fixed.
   */
  private void addDisc(int[] rides) {
    Site arrival = cubes[graph.discsLandOn()];
    int[] freeRides = new int[rides.length];
    int count = 0;
    for (int ride : rides) {
      Site cube = cubes[Graph.tail(ride)];
      if (free[cube.place] && free[arrival.place]) {
        freeRides[count++] = ride;
      } else if (outside.ridden(ride)) {
        cube.rideArcs.insert(cube.fixedRides++, ride);
        arrival.fixedArrivals++;
        return;
      }
    }
    if (count == 1) {
      Site cube = cubes[Graph.tail(freeRides[0])];
      cube.rideArcs.add(freeRides[0]);
      cube.freeRides++;
    } else if (count > 1) {
      addSharedDisc(Arrays.copyOf(freeRides, count));
    }
    arrival.freeArrivals += Math.min(count, 1);
  }

  private void addSharedDisc(int[] rides) {
    Site disc = new Site(Graph.hop(rides[0]).from(graph.cube(Graph.tail(rides[0]))));
    sites.add(disc);
    for (int ride : rides) {
      Site cube = cubes[Graph.tail(ride)];
      Hop hop = Graph.hop(ride);
      cube.edges.put(hop, new Site.Edge(disc, ride, true, 0));
      disc.edges.put(hop.opposite(), new Site.Edge(cube, ride, true, 0));
    }
  }
}
