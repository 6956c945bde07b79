package hopwise.qbert.search;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.run.Algorithm;
import java.time.Duration;

/** A puzzle, the engine to plan it with, and the time that the search may take. */
public record Query(Puzzle puzzle, Algorithm algorithm, Duration timeLimit) {
  /** The same query, with no more time than this. */
  public Query within(Duration most) {
    return timeLimit.compareTo(most) <= 0 ? this : new Query(puzzle, algorithm, most);
  }
}
