package hopwise.qbert.search.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import org.junit.jupiter.api.Test;

/** The example in {@code docs/algorithms.md}, one stage at a time. */
class WorkedExampleTest {
  private final CountSearch counts = Sweeps.counts(Puzzle.fresh(Rule.TOGGLE, 4));
  private int stage;
  private int state;
  private int grouping = counts.groupings.initial()[0];

  @Test
  void theStatesHaveTheNumbersThatTheManualGives() {
    retire(1, 0, 1);
    retire(0, 1, 0);
    retire(2, 4, 0);

    assertThat(state).isEqualTo(24);
    assertThat(counts.groupings.after(stage, grouping, Contacts.of(false, false, false)))
        .isEqualTo(Groupings.BROKEN);

    retire(1, 0, 0);

    assertThat(state).isEqualTo(9);
    assertThat(grouping).isNotEqualTo(Groupings.BROKEN);
  }

  private void retire(int up, int down, int end) {
    Transitions transitions = counts.transitions[stage];
    for (int t = transitions.first(transitions.caseOf(state));
        t < transitions.limit(transitions.caseOf(state), 0);
        t++) {
      Choice choice = transitions.choice(t);
      if (choice.up() == up && choice.down() == down && choice.end() == end) {
        state = transitions.base(state) + transitions.successor[t];
        grouping = counts.groupings.after(stage++, grouping, choice.contacts());
        return;
      }
    }
    throw new AssertionError("stage " + stage + " has no such choice");
  }
}
