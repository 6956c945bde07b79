package hopwise.qbert.search.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import org.junit.jupiter.api.Test;

/** The example in {@code docs/algorithms.md}, step by step. */
class WorkedExampleTest {
  private final CountSearch counts = Sweeps.counts(Puzzle.fresh(Rule.TOGGLE, 4));
  private int step;
  private int state;
  private int pattern = counts.links.initial()[0];

  @Test
  void theStatesHaveTheNumbersThatTheManualGives() {
    retire(1, 0, 1);
    retire(0, 1, 0);
    retire(2, 4, 0);

    assertThat(state).isEqualTo(24);
    assertThat(counts.links.after(step, pattern, Links.shape(false, false, false)))
        .isEqualTo(Links.BROKEN);

    retire(1, 0, 0);

    assertThat(state).isEqualTo(9);
    assertThat(pattern).isNotEqualTo(Links.BROKEN);
  }

  private void retire(int up, int down, int end) {
    Moves moves = counts.moves[step];
    for (int m = moves.first(moves.caseOf(state)); m < moves.limit(moves.caseOf(state), 0); m++) {
      Choice choice = moves.choice(m);
      if (choice.up() == up && choice.down() == down && choice.end() == end) {
        state = moves.base(state) + moves.successor[m];
        pattern = counts.links.after(step++, pattern, choice.shape());
        return;
      }
    }
    throw new AssertionError("step " + step + " has no such choice");
  }
}
