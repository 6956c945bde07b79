package hopwise.qbert.search.model;

import hopwise.qbert.Cube;
import hopwise.qbert.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A puzzle without enemies as an integer program whose optimum is the fewest hops. No engine uses
 * it: it is for outside solvers, so that an answer can be checked without trusting the engines.
 *
 * <p>Each arc has a count. Each cube is landed on {@code need + period·laps} times, and is left as
 * often as it is entered, apart from the start and the end. For connectivity, the start sends one
 * unit of flow to each cube that is landed on, along arcs that are taken (Gavish and Graves).
 */
public final class IntegerProgram {
  /** A whole number from {@code least} to {@code most}. */
  public record Variable(String name, int least, int most) {}

  /**
   * The sum of {@code terms} equals {@code limit} if {@code exact}, and otherwise is at most that.
   */
  public record Constraint(String name, Map<Variable, Integer> terms, boolean exact, int limit) {
    Constraint add(int times, Variable variable) {
      terms.merge(variable, times, (one, other) -> one + other == 0 ? null : one + other);
      return this;
    }
  }

  private final Graph graph;
  private final List<Variable> variables = new ArrayList<>();
  private final List<Constraint> constraints = new ArrayList<>();
  private final Map<Integer, Variable> hops = new LinkedHashMap<>();

  /** An edge needs at most three hops each way, and one more for each stretch between rides. */
  private final int mostHops;

  /**
   * With {@code connected} false, the flow is left out. A solution may then have loops that the
   * start never reaches, and the caller must rule those out.
   */
  public IntegerProgram(Puzzle puzzle, boolean connected) {
    graph = new Graph(puzzle);
    mostHops = 4 + graph.discCount();
    Constraint[] landings = new Constraint[graph.places()];
    Constraint[] passes = new Constraint[graph.places()];
    Constraint oneEnd = constraint("one_end", true, 1);
    for (Cube cube : puzzle.colours().cubes()) {
      int place = Graph.place(cube);
      // A cube that cannot reach its target is asked for −1 landings, so the program is infeasible.
      Demand demand = Demand.of(puzzle, cube).orElse(new Demand(-1, 0));
      landings[place] = constraint(name("landings", place), true, demand.need());
      landings[place].add(
          -Math.max(1, demand.period()),
          variable(name("laps", place), 0, demand.period() == 0 ? 0 : mostLandings()));
      passes[place] = constraint(name("leave", place), true, place == graph.start() ? 1 : 0);
      if (graph.mayEndAt(place)) {
        Variable end = variable(name("end", place), 0, 1);
        oneEnd.add(1, end);
        passes[place].add(1, end);
      }
    }
    for (int arc = 0; arc < 4 * graph.places(); arc++) {
      if (graph.head(arc) != Graph.NOWHERE) {
        Variable count = variable(arcName("hops", arc), 0, graph.isRide(arc) ? 1 : mostHops);
        hops.put(arc, count);
        landings[graph.head(arc)].add(1, count);
        passes[Graph.tail(arc)].add(1, count);
        passes[graph.head(arc)].add(-1, count);
      }
    }
    for (int disc = 0; disc < graph.discCount(); disc++) {
      Constraint once = constraint("disc_" + disc, false, 1);
      Arrays.stream(graph.rides(disc)).mapToObj(hops::get).forEach(ride -> once.add(1, ride));
    }
    if (connected) {
      connect();
    }
  }

  public List<Variable> variables() {
    return List.copyOf(variables);
  }

  public List<Constraint> constraints() {
    return List.copyOf(constraints);
  }

  /** Each arc's count, in order of arc. Their sum is to be minimised. */
  public Map<Integer, Variable> hops() {
    return new LinkedHashMap<>(hops);
  }

  private void connect() {
    Constraint[] visits = new Constraint[graph.places()];
    Constraint[] receipts = new Constraint[graph.places()];
    for (int place = 0; place < graph.places(); place++) {
      if (graph.reachable(place) && place != graph.start()) {
        Variable seen = variable(name("seen", place), Math.min(1, graph.demand(place).need()), 1);
        visits[place] = constraint(name("visit", place), false, 0).add(-mostLandings(), seen);
        receipts[place] = constraint(name("receive", place), true, 0).add(-1, seen);
      }
    }
    int mostFlow = Math.max(1, graph.places() - 1);
    hops.forEach(
        (arc, count) -> {
          Variable flow = variable(arcName("flow", arc), 0, mostFlow);
          constraint(arcName("carry", arc), false, 0).add(1, flow).add(-mostFlow, count);
          if (graph.head(arc) != graph.start()) {
            visits[graph.head(arc)].add(1, count);
            receipts[graph.head(arc)].add(1, flow);
          }
          if (Graph.tail(arc) != graph.start()) {
            receipts[Graph.tail(arc)].add(-1, flow);
          }
        });
  }

  private int mostLandings() {
    return 4 * mostHops + graph.discCount();
  }

  private Variable variable(String name, int least, int most) {
    variables.add(new Variable(name, least, most));
    return variables.get(variables.size() - 1);
  }

  private Constraint constraint(String name, boolean exact, int limit) {
    constraints.add(new Constraint(name, new LinkedHashMap<>(), exact, limit));
    return constraints.get(constraints.size() - 1);
  }

  private String name(String kind, int place) {
    return kind + "_" + graph.cube(place).row() + "_" + graph.cube(place).col();
  }

  private String arcName(String kind, int arc) {
    return name(kind, Graph.tail(arc)) + "_" + Graph.hop(arc).notation();
  }
}
