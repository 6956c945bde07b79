package hopwise.bench;

import com.google.ortools.Loader;
import com.google.ortools.graph.MaxFlow;
import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPSolver.ResultStatus;
import com.google.ortools.linearsolver.MPSolverParameters;
import com.google.ortools.linearsolver.MPVariable;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.IntegerProgram;
import hopwise.qbert.search.model.IntegerProgram.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A peer: SCIP in OR-Tools, on the {@link IntegerProgram} with cuts in place of its flow. A cut
 * says that some hop enters a set of cubes. It first gets the cuts that the linear relaxation
 * violates, and then one for each island of a solution, solving again until there is none.
 */
final class Scip {
  private static final int UNIT = 10_000;
  private static final int NEARLY_A_UNIT = 9_900;

  private final Graph graph;
  private final MPSolver solver;
  private final Map<Integer, MPVariable> hops = new LinkedHashMap<>();

  private Scip(Puzzle puzzle, String engine) {
    graph = new Graph(puzzle);
    solver = MPSolver.createSolver(engine);
    IntegerProgram program = new IntegerProgram(puzzle, false);
    Map<Variable, MPVariable> variables = new HashMap<>();
    boolean whole = engine.equals("SCIP");
    program
        .variables()
        .forEach(it -> variables.put(it, solver.makeVar(it.least(), it.most(), whole, "")));
    for (IntegerProgram.Constraint row : program.constraints()) {
      MPConstraint sum =
          solver.makeConstraint(row.exact() ? row.limit() : -MPSolver.infinity(), row.limit());
      row.terms().forEach((variable, times) -> sum.setCoefficient(variables.get(variable), times));
    }
    program.hops().forEach((arc, count) -> hops.put(arc, variables.get(count)));
    hops.values().forEach(count -> solver.objective().setCoefficient(count, 1));
  }

  /** Solves on one core, which is all that SCIP uses. The time leaves out building the models. */
  static Result solve(Puzzle puzzle, int seconds) {
    Loader.loadNativeLibraries();
    Scip relaxed = new Scip(puzzle, "GLOP");
    Scip whole = new Scip(puzzle, "SCIP");
    long began = System.nanoTime();
    long deadline = began + seconds * 1_000_000_000L;
    int bound = 0;
    int length = Graph.NEVER;
    for (Scip stage : List.of(relaxed, whole)) {
      for (boolean cutsAdded = true; cutsAdded && System.nanoTime() < deadline; ) {
        ResultStatus status = stage.solveUntil(deadline);
        if (status != ResultStatus.OPTIMAL
            && (stage == relaxed || status != ResultStatus.FEASIBLE)) {
          bound = status == ResultStatus.INFEASIBLE ? Graph.NEVER : bound;
          break;
        }
        double value = stage.solver.objective().value();
        double least = stage == whole ? stage.solver.objective().bestBound() : value;
        bound = Math.max(bound, (int) Math.ceil(least - 1e-4));
        List<BitSet> cuts = stage.violatedCuts();
        cutsAdded = !cuts.isEmpty();
        length = stage == whole && !cutsAdded ? (int) Math.round(value) : length;
        cuts.forEach(relaxed::addCut);
        cuts.forEach(whole::addCut);
      }
    }
    Result result = new Result(bound, length, (System.nanoTime() - began) / 1e6);
    relaxed.solver.delete();
    whole.solver.delete();
    return result;
  }

  private ResultStatus solveUntil(long deadline) {
    solver.setTimeLimit(Math.max(1, (deadline - System.nanoTime()) / 1_000_000));
    MPSolverParameters exact = new MPSolverParameters();
    exact.setDoubleParam(MPSolverParameters.DoubleParam.RELATIVE_MIP_GAP, 0);
    return solver.solve(exact);
  }

  /** For each needed cube that less than one hop reaches, the smallest set that shuts it off. */
  private List<BitSet> violatedCuts() {
    Map<Integer, Long> taken = new HashMap<>();
    hops.forEach((arc, count) -> taken.put(arc, Math.round(UNIT * count.solutionValue())));
    taken.values().removeIf(amount -> amount <= 0);
    MaxFlow network = new MaxFlow();
    taken.forEach(
        (arc, amount) -> network.addArcWithCapacity(Graph.tail(arc), graph.head(arc), amount));
    network.addArcWithCapacity(graph.places(), graph.start(), UNIT);
    List<BitSet> cuts = new ArrayList<>();
    BitSet covered = new BitSet();
    for (int place = 0; place < graph.places(); place++) {
      if (graph.demand(place).need() > 0 && !covered.get(place)) {
        network.solve(graph.places(), place);
        if (network.getOptimalFlow() < NEARLY_A_UNIT) {
          cuts.add(sinkSide(network, place));
          covered.or(cuts.get(cuts.size() - 1));
        }
      }
    }
    network.delete();
    return cuts;
  }

  /** The cubes from which more could still flow to the sink. */
  private static BitSet sinkSide(MaxFlow network, int sink) {
    BitSet side = new BitSet();
    side.set(sink);
    for (int before = 0; side.cardinality() > before; ) {
      before = side.cardinality();
      for (int arc = 0; arc < network.getNumArcs(); arc++) {
        int tail = network.getTail(arc);
        int head = network.getHead(arc);
        if (side.get(head) && !side.get(tail) && network.getFlow(arc) < network.getCapacity(arc)) {
          side.set(tail);
        } else if (side.get(tail) && !side.get(head) && network.getFlow(arc) > 0) {
          side.set(head);
        }
      }
    }
    return side;
  }

  private void addCut(BitSet cubes) {
    MPConstraint entered = solver.makeConstraint(1, MPSolver.infinity());
    hops.forEach(
        (arc, count) -> {
          if (cubes.get(graph.head(arc)) && !cubes.get(Graph.tail(arc))) {
            entered.setCoefficient(count, 1);
          }
        });
  }
}
