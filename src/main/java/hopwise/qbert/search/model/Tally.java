package hopwise.qbert.search.model;

import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How often each arc is taken, and where the route ends: a route with its order forgotten. The
 * colours depend on nothing else.
 *
 * <p>Which way an edge's hops point is not binding, only their sum: {@link #route} turns hops round
 * until every cube is left as often as it is entered, then reads them off as an Euler trail
 * (Hierholzer). That takes O(cubes²) at worst, and is close to linear in practice.
 */
public final class Tally {
  private final Graph graph;
  private final int[] taken;
  private int end;

  /** No hops at all. */
  public Tally(Graph graph) {
    this.graph = graph;
    this.taken = new int[4 * graph.places()];
    this.end = graph.start();
  }

  public static Tally of(Graph graph, Route route) {
    Tally tally = new Tally(graph);
    for (Hop hop : route.hops()) {
      tally.follow(Graph.arc(tally.end, hop));
    }
    return tally;
  }

  /** Takes one more arc from the end, and moves the end along it. */
  public void follow(int arc) {
    taken[arc]++;
    end = graph.head(arc);
  }

  /** Adds hops along an edge, from {@code arc}'s tail to {@code head} or back. */
  public void addEdge(int arc, int head, int hops) {
    taken[arc] += hops - hops / 2;
    taken[Graph.reverse(arc, head)] += hops / 2;
  }

  public void addRide(int arc) {
    taken[arc]++;
  }

  /** The hops along an edge, either way. */
  public int edge(int arc, int head) {
    return taken[arc] + taken[Graph.reverse(arc, head)];
  }

  public boolean ridden(int arc) {
    return taken[arc] > 0;
  }

  public int end() {
    return end;
  }

  public void endAt(int place) {
    end = place;
  }

  /** The cubes whose demands the landings of a {@linkplain #follow followed} walk do not meet. */
  public int[] wrongCubes() {
    int[] landings = new int[graph.places()];
    for (int arc = 0; arc < taken.length; arc++) {
      if (taken[arc] > 0) {
        landings[graph.head(arc)] += taken[arc];
      }
    }
    return IntStream.range(0, landings.length)
        .filter(place -> !graph.demand(place).allows(landings[place]))
        .toArray();
  }

  public Tally copy() {
    Tally copy = new Tally(graph);
    System.arraycopy(taken, 0, copy.taken, 0, taken.length);
    copy.end = end;
    return copy;
  }

  /** A route with these counts, unless they fall apart or would need a disc to fly backwards. */
  public Optional<Route> route() {
    Tally work = copy();
    return work.orient() ? work.eulerTrail() : Optional.empty();
  }

  /**
   * Turns hops round until every cube is left as often as a route would leave it, and says whether
   * that was possible. It finds a path of hops from a cube with too many departures to one with too
   * few, and reverses it. This is a maximum flow, so it fails only if no choice of directions
   * works.
   */
  private boolean orient() {
    int[] surplus = new int[graph.places()];
    surplus[graph.start()]--;
    surplus[end]++;
    for (int arc = 0; arc < taken.length; arc++) {
      if (taken[arc] > 0) {
        surplus[Graph.tail(arc)] += taken[arc];
        surplus[headOf(arc)] -= taken[arc];
      }
    }
    int[] via = new int[graph.places()];
    int[] queue = new int[graph.places()];
    for (int place = 0; place < surplus.length; place++) {
      while (surplus[place] > 0) {
        int lacking = nearestLacking(place, surplus, via, queue);
        if (lacking == Graph.NOWHERE) {
          return false;
        }
        for (int at = lacking; at != place; at = Graph.tail(via[at])) {
          taken[via[at]]--;
          taken[Graph.reverse(via[at], at)]++;
        }
        surplus[place] -= 2;
        surplus[lacking] += 2;
      }
    }
    return true;
  }

  private int nearestLacking(int from, int[] surplus, int[] via, int[] queue) {
    Arrays.fill(via, Graph.NOWHERE);
    queue[0] = from;
    for (int read = 0, write = 1; read < write; read++) {
      for (int arc = 4 * queue[read]; arc < 4 * queue[read] + 4; arc++) {
        if (taken[arc] > 0 && !graph.isRide(arc)) {
          int head = headOf(arc);
          if (head != from && via[head] == Graph.NOWHERE) {
            via[head] = arc;
            if (surplus[head] < 0) {
              return head;
            }
            queue[write++] = head;
          }
        }
      }
    }
    return Graph.NOWHERE;
  }

  private Optional<Route> eulerTrail() {
    Hop[] hops = new Hop[Arrays.stream(taken).sum()];
    int[] stack = new int[hops.length];
    int depth = 0;
    int unwritten = hops.length;
    int at = graph.start();
    while (true) {
      int arc = 4 * at;
      while (arc < 4 * at + 4 && taken[arc] == 0) {
        arc++;
      }
      if (arc < 4 * at + 4) {
        taken[arc]--;
        stack[depth++] = arc;
        at = headOf(arc);
      } else if (depth > 0) {
        hops[--unwritten] = Graph.hop(stack[--depth]);
        at = Graph.tail(stack[depth]);
      } else {
        return unwritten == 0 ? Optional.of(new Route(Arrays.asList(hops))) : Optional.empty();
      }
    }
  }

  private int headOf(int arc) {
    return graph.isRide(arc) ? graph.discsLandOn() : graph.neighbour(arc);
  }
}
