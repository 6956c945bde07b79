package hopwise.qbert.search.astar;

import hopwise.qbert.Puzzle;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Search;
import java.util.function.BiConsumer;

/** Runs a part of A* by itself, in place of the planner's engines. */
final class Spaces {
  private Spaces() {}

  static Plan search(Puzzle puzzle, BiConsumer<Space, Search> work) {
    return Plans.ALONE.run(
        puzzle,
        Plan.unknown(Algorithm.ASTAR),
        Plans.ample(),
        search -> {
          try (Allowance allowance = search.allowance()) {
            work.accept(new Space(puzzle, new Graph(puzzle), allowance), search);
          }
        });
  }
}
