package hopwise.qbert.search.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.greedy.Greedy;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Search;
import org.junit.jupiter.api.Test;

class WindowSearchTest {
  /** The search replays every route that it is offered, so a wrong window would throw. */
  @Test
  void aloneItRemovesMostOfWhatGreedyToursWaste() {
    int wasted = 0;
    int left = 0;
    for (int seed = 0; seed < 30; seed++) {
      Puzzle puzzle = RandomPuzzles.mixed(seed, 8, 4);
      Graph graph = new Graph(puzzle);
      Search search = Sweeps.search(puzzle);
      int optimum = Plans.plan(puzzle).length();
      if (optimum < Graph.NEVER) {
        search.raise(optimum);
        new Greedy(graph, search).firstTours();
      }
      if (search.best() != null) {
        wasted += search.bestLength() - optimum;
        new WindowSearch(graph, search.best(), search).shorten(20_000);
        left += search.bestLength() - optimum;
      }
    }
    assertThat(wasted).isGreaterThan(100);
    assertThat(left).isLessThan(wasted / 4);
  }
}
