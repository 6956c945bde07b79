package hopwise.qbert.search.lagrangian;

import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.lagrangian.Variable.Kind;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The variables that describe a route with its order forgotten. They are numbered cube by cube, in
 * screen columns from one side to the other, and every diagram and search decides them in that
 * order.
 *
 * <p>A cube's <em>degree</em> is the sum of the variables that touch it. Each landing adds two, one
 * to come and one to go or end, and the start has one more. So the allowed degrees are {@link
 * #leastDegree} plus any multiple of {@link #period}.
 */
public final class Counts {
  /** Edges have values enough to tell whether so many rides can be followed by hops. */
  public static final int RIDES_TOLD_APART = 3;

  private final Graph graph;
  private final List<Variable> variables = new ArrayList<>();

  private Counts(Graph graph, int sign, List<Hop> onwards) {
    this.graph = graph;
    IntStream.range(0, graph.places())
        .filter(graph::reachable)
        .boxed()
        .sorted(Comparator.comparingInt(place -> sign * graph.cube(place).screenColumn()))
        .forEach(place -> addVariables(place, onwards));
  }

  public static Counts fromTheLeft(Graph graph) {
    return new Counts(graph, 1, List.of(Hop.UP_RIGHT, Hop.DOWN_RIGHT));
  }

  public static Counts fromTheRight(Graph graph) {
    return new Counts(graph, -1, List.of(Hop.UP_LEFT, Hop.DOWN_LEFT));
  }

  public Graph graph() {
    return graph;
  }

  public int size() {
    return variables.size();
  }

  public Variable get(int variable) {
    return variables.get(variable);
  }

  /** The length that these values add up to. */
  public int hops(int[] values) {
    return IntStream.range(0, values.length).map(i -> get(i).hops(values[i])).sum();
  }

  /** The route with these values, unless a disc would have to fly backwards or twice. */
  public Optional<Route> route(int[] values) {
    Tally tally = new Tally(graph);
    BitSet ridden = new BitSet();
    for (int i = 0; i < values.length; i++) {
      Variable variable = get(i);
      if (values[i] > 0 && variable.kind() == Kind.EDGE) {
        tally.addEdge(variable.arc(), variable.other(), values[i]);
      } else if (values[i] > 0 && variable.kind() == Kind.END) {
        tally.endAt(variable.place());
      } else if (values[i] > 0 && variable.kind() == Kind.RIDE) {
        if (ridden.get(graph.disc(variable.arc()))) {
          return Optional.empty();
        }
        ridden.set(graph.disc(variable.arc()));
        tally.addRide(variable.arc());
      }
    }
    return tally.route();
  }

  int leastDegree(int place) {
    return 2 * graph.demand(place).need() + (place == graph.start() ? 1 : 0);
  }

  int period(int place) {
    return 2 * graph.demand(place).period();
  }

  private void addVariables(int place, List<Hop> onwards) {
    if (graph.mayEndAt(place)) {
      variables.add(new Variable(Kind.END, place, Graph.NOWHERE, Graph.NOWHERE, 2));
    }
    if (place == graph.discsLandOn() && graph.discCount() > 0) {
      int values = graph.discCount() + 1;
      variables.add(new Variable(Kind.ARRIVALS, place, Graph.NOWHERE, Graph.NOWHERE, values));
    }
    for (int arc = 4 * place; arc < 4 * place + 4; arc++) {
      if (graph.isRide(arc) && graph.head(arc) != Graph.NOWHERE) {
        variables.add(new Variable(Kind.RIDE, place, Graph.NOWHERE, arc, 2));
      }
    }
    for (Hop hop : onwards) {
      int arc = Graph.arc(place, hop);
      int other = graph.neighbour(arc);
      if (other != Graph.NOWHERE) {
        variables.add(new Variable(Kind.EDGE, place, other, arc, mostHops(place, other) + 1));
      }
    }
  }

  /**
   * The largest count that an edge needs. From any larger one, a common multiple of both cubes'
   * periods can be taken away, so no bound is lost by leaving the larger counts out. That leaves
   * the degrees allowed, and the edge in use.
   *
   * <p>It also leaves every flow cut satisfied. With up to three discs, the edge keeps a hop for
   * each. A cut round the start may need one more, but its crossings have the parity of the
   * arrivals and the start, which supplies it. With more discs the edge keeps four, and no cut
   * needs more. The exact sweep has no cuts, and so has a cap of its own in {@code Degrees}.
   */
  private int mostHops(int one, int other) {
    if (period(one) == 0 || period(other) == 0) {
      return IntStream.of(one, other)
          .filter(place -> period(place) == 0)
          .map(this::leastDegree)
          .min()
          .orElseThrow();
    }
    int multiple = period(one);
    while (multiple % period(other) != 0) {
      multiple += period(one);
    }
    int forDegrees = Math.max(leastDegree(one) - period(one), leastDegree(other) - period(other));
    int forRides = Math.min(graph.discCount() - 1, RIDES_TOLD_APART);
    return multiple + Math.max(0, Math.max(forDegrees, forRides));
  }
}
