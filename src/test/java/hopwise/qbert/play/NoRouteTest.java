package hopwise.qbert.play;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.PuzzleText;
import hopwise.qbert.Rule;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import org.junit.jupiter.api.Test;

class NoRouteTest {
  @Test
  void namesACubeThatIsCutOff() {
    assertThat(reason(PuzzleText.of(Rule.ONCE, "0 .0 000")))
        .startsWith("the cube at row 2, col 0 needs a landing but is cut off");
  }

  @Test
  void namesAColourThatTheRuleCannotReach() {
    assertThat(reason(PuzzleText.of(Rule.TWICE, "0 02").target("2 21")))
        .isEqualTo(
            "the cube at row 1, col 1 has colour 2, which TWICE never turns into its target colour 1");
  }

  @Test
  void givesTheLandingsThatEvenAndOddRowsCannotBalance() {
    assertThat(reason(PuzzleText.fresh(Rule.CYCLE, 3)))
        .contains("cannot balance", "even rows need 8, 11, 14, … landings", "odd rows 4, 7, 10, …");
  }

  @Test
  void explainsALoneCube() {
    assertThat(reason(PuzzleText.fresh(Rule.ONCE, 1))).contains("cannot hop off it and come back");
  }

  @Test
  void namesAnEndThatALandingWouldSpoil() {
    assertThat(reason(PuzzleText.of(Rule.ONCE, "0 00").target("1 10").end(1, 1)))
        .startsWith("the end cube (row 1, col 1) would lose its target colour");
  }

  @Test
  void namesACubeWhoseNeighboursAllowTooFewLandings() {
    assertThat(reason(PuzzleText.of(Rule.TWICE, "0 00 000").target("2 12 222")))
        .startsWith("the cube at row 2, col 0 needs 2 landings");
  }

  @Test
  void saysSoWhenOnlyTheSearchCouldTell() {
    assertThat(reason(PuzzleText.of(Rule.TWICE, "0 00 000").target("? 11 1?1")))
        .startsWith("every way of hopping was ruled out");
  }

  private static String reason(PuzzleText puzzle) {
    Plan plan = Plans.plan(puzzle.build());
    assertThat(plan.status()).isEqualTo(PlanStatus.NO_ROUTE);
    return plan.reason();
  }
}
