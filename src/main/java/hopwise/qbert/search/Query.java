package hopwise.qbert.search;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.sweep.SweepSize;
import java.time.Duration;

/** A puzzle, the engine to plan it with, and the time that the search may take. */
public record Query(Puzzle puzzle, Algorithm algorithm, Duration timeLimit) {
  /**
   * The arcade's pyramid is quick for the sweep whatever is on it, so it is not worth measuring.
   */
  private static final int ARCADE_CUBES = 28;

  private static final int QUICK_CUBES_HOP_BY_HOP = 10;

  /** The same query, with no more time than this. */
  public Query within(Duration most) {
    return timeLimit.compareTo(most) <= 0 ? this : new Query(puzzle, algorithm, most);
  }

  /** Whether puzzles of this size take this engine milliseconds. Only a guess about this one. */
  public boolean looksQuick() {
    int cubes = puzzle.colours().cubes().size();
    return switch (algorithm) {
      case AUTO, SWEEP, GREEDY ->
          cubes <= ARCADE_CUBES
              || (puzzle.enemies().isEmpty() && SweepSize.of(new Graph(puzzle)).looksQuick());
      case ASTAR -> cubes <= ARCADE_CUBES;
      case ASTAR_NEAREST, ASTAR_COUNT, DIJKSTRA -> cubes <= QUICK_CUBES_HOP_BY_HOP;
    };
  }
}
