package hopwise.bench;

import com.google.ortools.Loader;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.LinearExprBuilder;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.IntegerProgram;
import hopwise.qbert.search.model.IntegerProgram.Variable;
import java.util.HashMap;
import java.util.Map;

/** A peer: OR-Tools CP-SAT, on the {@link IntegerProgram} that the service exports. */
final class CpSat {
  private CpSat() {}

  /** Solves on all cores. The time leaves out building the model. */
  static Result solve(Puzzle puzzle, int seconds) {
    Loader.loadNativeLibraries();
    CpModel model = model(new IntegerProgram(puzzle, true));
    CpSolver solver = new CpSolver();
    solver
        .getParameters()
        .setNumWorkers(Runtime.getRuntime().availableProcessors())
        .setLinearizationLevel(2)
        .setMaxTimeInSeconds(seconds);
    long began = System.nanoTime();
    CpSolverStatus status = solver.solve(model);
    double millis = (System.nanoTime() - began) / 1e6;
    int bound = (int) Math.round(solver.bestObjectiveBound());
    return switch (status) {
      case OPTIMAL, FEASIBLE ->
          new Result(bound, (int) Math.round(solver.objectiveValue()), millis);
      case INFEASIBLE -> new Result(Graph.NEVER, Graph.NEVER, millis);
      case UNKNOWN -> new Result(bound, Graph.NEVER, millis);
      default -> throw new IllegalStateException(model.validate());
    };
  }

  private static CpModel model(IntegerProgram program) {
    CpModel model = new CpModel();
    Map<Variable, IntVar> variables = new HashMap<>();
    program
        .variables()
        .forEach(it -> variables.put(it, model.newIntVar(it.least(), it.most(), "")));
    for (IntegerProgram.Constraint row : program.constraints()) {
      LinearExprBuilder sum = LinearExpr.newBuilder();
      row.terms().forEach((variable, times) -> sum.addTerm(variables.get(variable), times));
      model.addLinearConstraint(sum, row.exact() ? row.limit() : Long.MIN_VALUE, row.limit());
    }
    model.minimize(
        LinearExpr.sum(
            program.hops().values().stream().map(variables::get).toArray(IntVar[]::new)));
    return model;
  }
}
