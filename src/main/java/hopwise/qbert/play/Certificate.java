package hopwise.qbert.play;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.lagrangian.Evidence;
import hopwise.qbert.search.lagrangian.Lagrangian;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Plan;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A route, and evidence for a lower bound that {@code src/checker/Check.java} can confirm without
 * trusting any engine. For puzzles without enemies.
 */
public record Certificate(Puzzle puzzle, @Nullable Route route, Evidence evidence) {
  /**
   * Plans for half the budget at most. Other engines' proofs leave no evidence, so the priced bands
   * then work the bound out afresh, and the certificate has the bound that they reach.
   */
  public static Certificate of(Planner planner, Puzzle puzzle, Algorithm algorithm, Budget budget) {
    Graph graph = new Graph(puzzle);
    if (Obstacles.unreachableColour(puzzle).isPresent() || isOutOfReach(puzzle, graph)) {
      return new Certificate(puzzle, null, new Evidence(Graph.NEVER, Disc.Side.LEFT, List.of()));
    }
    Route route = planner.plan(puzzle, algorithm, budget.share(2)).route();
    // A search that must give up its memory starts again, so a later bound may be lower.
    Evidence[] best = {new Evidence(0, Disc.Side.LEFT, List.of())};
    Consumer<Evidence> keep = found -> best[0] = found.bound() > best[0].bound() ? found : best[0];
    Plan plan =
        planner.run(
            puzzle,
            Plan.unknown(algorithm).withRoute(route),
            budget,
            search -> Lagrangian.prove(graph, search, planner.crew(), keep));
    return new Certificate(puzzle, plan.route(), best[0]);
  }

  /**
   * Whether a cube that a route must visit is cut off. The bands would overlook it, and the checker
   * sees it without evidence.
   */
  private static boolean isOutOfReach(Puzzle puzzle, Graph graph) {
    Stream<Cube> needed =
        puzzle.colours().cubes().stream()
            .filter(
                cube -> cube.equals(puzzle.end()) || graph.demand(Graph.place(cube)).need() > 0);
    return !needed.map(Graph::place).allMatch(graph::reachable);
  }
}
