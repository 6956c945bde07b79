package hopwise.qbert.search.sweep;

import static hopwise.qbert.play.Plans.assertSolves;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.search.model.Graph;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class FlowSearchTest {
  @Test
  void whereTheShortestCountsCannotBeWalkedItFindsTheShortestRoute() {
    int needed = 0;
    for (int seed = 0; seed < 1500; seed++) {
      Puzzle puzzle = RandomPuzzles.ridge(seed);
      CountSearch counts = Sweeps.counts(puzzle);
      int hops = 0;
      while (hops < Graph.NEVER && counts.within(hops) > hops) {
        hops = counts.within(hops);
      }
      if (hops < Graph.NEVER && counts.found().route().isEmpty()) {
        needed++;
        assertShortest(puzzle, new FlowSearch(counts, Sweeps.search(puzzle).allowance()));
      }
    }
    assertThat(needed).isGreaterThan(10);
  }

  private static void assertShortest(Puzzle puzzle, FlowSearch flows) {
    OptionalInt optimum = PlainSearch.shortest(puzzle);
    int tooFew = optimum.orElse(60) - 1;

    assertThat(flows.within(tooFew)).as("%s", puzzle).isGreaterThan(tooFew);
    if (optimum.isPresent()) {
      assertThat(flows.within(tooFew + 1)).as("%s", puzzle).isEqualTo(tooFew + 1);
      assertSolves(puzzle, flows.found().route().orElseThrow());
    }
  }
}
