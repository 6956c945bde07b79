package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.play.Plans.assertAllAgree;
import static hopwise.qbert.play.Plans.provedLength;
import static hopwise.qbert.play.Plans.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The engines against plain search where it can go, and against their own symmetries beyond. */
class ExactnessTest {
  @Property(seed = "1", tries = 2000)
  void everyEngineAgreesWithPlainSearchOnSmallPyramidsFullOfDiscs(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int rows) {
    assertAllAgree(RandomPuzzles.mixed(seed, rows, 6));
  }

  @Property(seed = "2", tries = 60)
  void everyEngineAgreesWithPlainSearchOnFourRows(@ForAll long seed) {
    assertAllAgree(RandomPuzzles.mixed(seed, 4, 2));
  }

  @Property(seed = "3", tries = 60)
  void theSweepAgreesWithPlainSearchOnFiveRowsOfTwoColours(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.mixed(seed, 5, 3);
    Assume.that(puzzle.rule().highestColour() == 1);

    assertThat(shortest(puzzle)).isEqualTo(PlainSearch.shortest(puzzle));
  }

  @Property(seed = "4", tries = 600)
  void theSweepAgreesWithHopByHopSearchOnShortRoutesAcrossLargerPyramids(
      @ForAll long seed, @ForAll @IntRange(min = 4, max = 9) int rows) {
    Puzzle puzzle = RandomPuzzles.walked(seed, rows, 2 * rows, 24);

    assertThat(shortest(puzzle))
        .isPresent()
        .isEqualTo(provedLength(puzzle, PLANNER.plan(puzzle, Algorithm.ASTAR, ample())));
  }

  @Property(seed = "5", tries = 400)
  void mirrorImagesHaveEqualLengths(
      @ForAll long seed, @ForAll @IntRange(min = 4, max = 8) int rows) {
    Puzzle puzzle = RandomPuzzles.mixed(seed, rows, 7);

    assertThat(shortest(RandomPuzzles.mirrored(puzzle))).isEqualTo(shortest(puzzle));
  }

  @Property(seed = "6", tries = 400)
  void afterTheFirstHopOfAnOptimalRouteTheRestIsOneShorter(
      @ForAll long seed, @ForAll @IntRange(min = 4, max = 8) int rows) {
    Puzzle puzzle = RandomPuzzles.mixed(seed, rows, 7);
    Plan plan = Plans.plan(puzzle);
    Assume.that(plan.status() == PlanStatus.OPTIMAL && !puzzle.solved());
    Route route = plan.route();

    Puzzle rest = Replay.of(puzzle, new Route(route.hops().subList(0, 1))).rest();

    assertThat(shortest(rest)).hasValue(route.length() - 1);
  }
}
