package hopwise.qbert.search.bounds;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Search;

/** The bound that every plan starts with. It costs microseconds, and ignores the budget. */
public final class FirstBound {
  private FirstBound() {}

  /** Rules the puzzle out by one of the {@link Obstacles}, or else gives it its {@link Balance}. */
  public static void raise(Puzzle puzzle, Graph graph, Search search) {
    Obstacles.find(puzzle, graph)
        .ifPresentOrElse(search::ruleOut, () -> Balance.raise(graph, search));
  }
}
