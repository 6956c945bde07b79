package hopwise.qbert.search.sweep;

import hopwise.qbert.Puzzle;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Search;
import java.util.List;

/** The sweep's parts for a whole puzzle, each with a pool of its own and ample time. */
final class Sweeps {
  private Sweeps() {}

  static Search search(Puzzle puzzle) {
    return new Search(
        puzzle, Plan.unknown(Algorithm.SWEEP), Plans.ample(), new MemoryPool(400 << 20));
  }

  static List<Stage> stages(Puzzle puzzle) {
    return Schedule.of(Window.whole(new Graph(puzzle)), Direction.RIGHTWARDS);
  }

  static CountSearch counts(Puzzle puzzle) {
    return counts(puzzle, Direction.RIGHTWARDS);
  }

  static CountSearch counts(Puzzle puzzle, Direction direction) {
    Graph graph = new Graph(puzzle);
    List<Stage> stages = Schedule.of(Window.whole(graph), direction);
    Search search = search(puzzle);
    CountSearch counts = new CountSearch(graph, stages, null, search, search.allowance());
    counts.grant(Long.MAX_VALUE);
    return counts;
  }
}
