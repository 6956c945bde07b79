package hopwise.qbert.search.greedy;

import hopwise.qbert.Route;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/**
 * A walk that always heads for the nearest cube that lacks landings, and a repair for the cubes it
 * overshoots on the way.
 *
 * <p>Hopping to a neighbour and back adds a landing to both. The repair does so along a spanning
 * forest, leaves first, until each cube is right. Each cube is put right by hops to its parent, so
 * only the roots can stay wrong. Cubes that take any number of landings are therefore made roots.
 * Any other root comes out right only if the walk had the right difference between its landings on
 * even and odd rows.
 */
final class Tour {
  private static final int NO_GOAL = Integer.MAX_VALUE;

  private final Graph graph;
  private final SplittableRandom random;
  private final Tally tally;
  private final int[] landings;
  private final int[] via;
  private final int[] queue;

  Tour(Graph graph, SplittableRandom random) {
    this.graph = graph;
    this.random = random;
    tally = new Tally(graph);
    landings = new int[graph.places()];
    via = new int[graph.places()];
    queue = new int[graph.places()];
  }

  /** Gives every cube within walking distance at least the landings it needs. */
  void finishCubes() {
    boolean moved = true;
    while (moved) {
      moved = walk(this::urgency) || (lacks(tally.end()) && hopOnce());
    }
  }

  boolean hopOnce() {
    return walk(place -> 0);
  }

  void walkTo(int goal) {
    if (tally.end() != goal) {
      walk(place -> place == goal ? 0 : NO_GOAL);
    }
  }

  /** Walks to the nearest cube that can board this disc, if there is a way, and rides it. */
  void ride(int disc) {
    int[] rides = graph.rides(disc);
    if (rideFrom(tally.end(), rides) == Graph.NOWHERE) {
      walk(place -> rideFrom(place, rides) == Graph.NOWHERE ? NO_GOAL : 0);
    }
    int ride = rideFrom(tally.end(), rides);
    if (ride != Graph.NOWHERE) {
      take(ride);
    }
  }

  Tally walked() {
    return tally;
  }

  /** The walk so far with its repairs, if that solves the puzzle. */
  Optional<Route> repaired() {
    Tally repaired = tally.copy();
    int[] total = landings.clone();
    for (int i = growForest() - 1; i >= 0; i--) {
      int place = queue[i];
      int lacking = graph.demand(place).atLeast(total[place]) - total[place];
      if (lacking != 0) {
        if (via[place] == Graph.NOWHERE) {
          return Optional.empty();
        }
        repaired.addEdge(via[place], place, 2 * lacking);
        total[Graph.tail(via[place])] += lacking;
      }
    }
    return graph.mayEndAt(tally.end()) ? repaired.route() : Optional.empty();
  }

  /** Lists all places in {@link #queue}, parents first, with the arc from each one's parent. */
  private int growForest() {
    boolean[] listed = new boolean[graph.places()];
    Arrays.fill(via, Graph.NOWHERE);
    int write = 0;
    for (int place = 0; place < listed.length; place++) {
      if (graph.demand(place).period() == 1 && landings[place] >= graph.demand(place).need()) {
        listed[place] = true;
        queue[write++] = place;
      }
    }
    for (int read = 0, root = listed.length - 1; read < listed.length; read++) {
      if (read == write) {
        while (listed[root]) {
          root--;
        }
        listed[root] = true;
        queue[write++] = root;
      }
      int parent = queue[read];
      for (int arc = 4 * parent; arc < 4 * parent + 4 && repeats(parent); arc++) {
        int child = graph.head(arc);
        if (child != Graph.NOWHERE && !graph.isRide(arc) && !listed[child] && repeats(child)) {
          listed[child] = true;
          via[child] = arc;
          queue[write++] = child;
        }
      }
    }
    return write;
  }

  /**
   * Walks to the nearest other place whose rank is not {@link #NO_GOAL}, and says whether there was
   * one. Of equally near places it takes the lowest rank. It spoils a cube for good only if there
   * is no other way.
   */
  private boolean walk(IntUnaryOperator rank) {
    return walk(rank, false) || walk(rank, true);
  }

  private boolean walk(IntUnaryOperator rank, boolean maySpoil) {
    int from = tally.end();
    Arrays.fill(via, Graph.NOWHERE);
    queue[0] = from;
    int goal = Graph.NOWHERE;
    int best = NO_GOAL;
    for (int read = 0, write = 1; read < write && goal == Graph.NOWHERE; ) {
      for (int levelEnd = write; read < levelEnd; read++) {
        for (int arc = 4 * queue[read]; arc < 4 * queue[read] + 4; arc++) {
          int head = graph.isRide(arc) ? Graph.NOWHERE : graph.head(arc);
          if (head != Graph.NOWHERE
              && head != from
              && via[head] == Graph.NOWHERE
              && (maySpoil || open(head))) {
            via[head] = arc;
            queue[write++] = head;
            int ranked = rank.applyAsInt(head);
            if (ranked < best) {
              best = ranked;
              goal = head;
            }
          }
        }
      }
    }
    if (goal != Graph.NOWHERE) {
      takePath(from, goal);
    }
    return goal != Graph.NOWHERE;
  }

  private static int rideFrom(int place, int[] rides) {
    for (int ride : rides) {
      if (Graph.tail(ride) == place) {
        return ride;
      }
    }
    return Graph.NOWHERE;
  }

  private void takePath(int from, int to) {
    if (to != from) {
      takePath(from, Graph.tail(via[to]));
      take(via[to]);
    }
  }

  private void take(int arc) {
    tally.follow(arc);
    landings[tally.end()]++;
  }

  /** Cubes with few unfinished neighbours go first, or they would be left stranded (Warnsdorff). */
  private int urgency(int place) {
    if (!lacks(place)) {
      return NO_GOAL;
    }
    int neighbours = place == graph.end() ? 8 : 0;
    for (int arc = 4 * place; arc < 4 * place + 4; arc++) {
      neighbours += graph.head(arc) != Graph.NOWHERE && lacks(graph.head(arc)) ? 1 : 0;
    }
    return 4 * neighbours + random.nextInt(6);
  }

  private boolean lacks(int place) {
    return landings[place] < graph.demand(place).need();
  }

  private boolean repeats(int place) {
    return graph.demand(place).period() > 0;
  }

  private boolean open(int place) {
    Demand demand = graph.demand(place);
    return demand.period() > 0 || landings[place] < demand.need();
  }
}
