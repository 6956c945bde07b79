package hopwise.qbert.search.lagrangian;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc.Side;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.lagrangian.Variable.Kind;
import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The variables that describe a route with its order forgotten. They are numbered cube by cube, in
 * screen columns from one side to the other, and every diagram and search decides them in that
 * order.
 */
final class Counts {
  /**
   * The most arrivals for which a flow {@link Cut} asks for a way out each. A higher number would
   * need more values on every edge, and so larger diagrams. Certificates depend on it: the checker
   * has the same number.
   */
  static final int RIDES_TOLD_APART = 3;

  private final Graph graph;
  private final Side from;
  private final List<Variable> variables = new ArrayList<>();

  Counts(Graph graph, Side from) {
    this.graph = graph;
    this.from = from;
    int sign = from == Side.LEFT ? 1 : -1;
    List<Hop> onwards =
        sign > 0 ? List.of(Hop.UP_RIGHT, Hop.DOWN_RIGHT) : List.of(Hop.UP_LEFT, Hop.DOWN_LEFT);
    IntStream.range(0, graph.places())
        .filter(graph::reachable)
        .boxed()
        .sorted(Comparator.comparingInt(place -> sign * graph.cube(place).screenColumn()))
        .forEach(place -> addVariables(place, onwards));
  }

  Side from() {
    return from;
  }

  Graph graph() {
    return graph;
  }

  int size() {
    return variables.size();
  }

  Variable get(int variable) {
    return variables.get(variable);
  }

  /** The length that these values add up to. */
  int hops(int[] values) {
    return IntStream.range(0, values.length).map(i -> get(i).hops(values[i])).sum();
  }

  /** The route that has these values, or empty if a disc would have to fly backwards or twice. */
  Optional<Route> route(int[] values) {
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

  List<Cube> cubes(IntPredicate places) {
    return IntStream.range(0, graph.places()).filter(places).mapToObj(graph::cube).toList();
  }

  Degrees degrees(int place) {
    return Degrees.of(graph.demand(place), place == graph.start());
  }

  /** Adds a cube's end, arrivals and rides, and then its edges to the next screen column. */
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
   * The cap on an edge. {@link Degrees#mostHops} explains why taking a stride off an edge above its
   * cap keeps the degrees and connections. It must also keep every flow cut satisfied, and so it
   * leaves the edge {@code kept} hops.
   *
   * <p>No flow cut needs more than four ways out, so four hops are always enough. With up to three
   * discs, the edge keeps one hop for each, which gives every arrival its way out. A cut round the
   * start needs one more. But the degrees inside it add up to an odd number, so its ways out cannot
   * equal its arrivals, and there is one more.
   */
  private int mostHops(int one, int other) {
    int kept = Math.max(1, Math.min(graph.discCount(), RIDES_TOLD_APART + 1));
    return degrees(one).mostHops(degrees(other), kept);
  }
}
