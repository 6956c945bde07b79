package hopwise.qbert.search.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import hopwise.qbert.search.model.Graph;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CostTableTest {
  /** The slow twin tracks the end by itself, and so also checks the parity that stands for it. */
  @Property(seed = "23", tries = 150)
  void theTableHoldsTheCheapestSeriesOfChoices(@ForAll long seed) {
    CountSearch counts = Sweeps.counts(RandomPuzzles.anywhere(seed, 3, 2));

    assertThat(counts.table.at(0, 0)).isEqualTo(cheapest(counts.transitions, 0, 0, 0));
  }

  @Test
  void islandsMakeTheTableLowerThanTheShortestRoute() {
    CountSearch counts = Sweeps.counts(Puzzle.fresh(Rule.TOGGLE, 7));

    assertThat(counts.table.at(0, 0)).isEqualTo(32);
    assertThat(counts.within(35)).isEqualTo(36);
    assertThat(counts.within(36)).isEqualTo(36);
  }

  private static int cheapest(Transitions[] transitions, int stage, int state, int ended) {
    if (stage == transitions.length) {
      return ended == 1 ? 0 : Graph.NEVER;
    }
    Transitions here = transitions[stage];
    int stateCase = here.caseOf(state);
    int best = Graph.NEVER;
    for (int t = here.first(stateCase); t < here.limit(stateCase, ended); t++) {
      int next = here.base(state) + here.successor[t];
      int nowEnded = ended | here.choice(t).end();
      best = Math.min(best, here.cost[t] + cheapest(transitions, stage + 1, next, nowEnded));
    }
    return best;
  }
}
