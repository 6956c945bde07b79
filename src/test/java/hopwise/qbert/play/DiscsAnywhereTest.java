package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.ALONE;
import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.play.Plans.assertAllAgree;
import static hopwise.qbert.play.Plans.provedLength;
import static hopwise.qbert.play.Plans.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Plan;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Discs in holes and below the pyramid, which several cubes can board and which land anywhere. */
class DiscsAnywhereTest {
  @Property(seed = "31", tries = 1500)
  void everyEngineAgreesWithPlainSearchOnSmallPyramids(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int rows) {
    assertAllAgree(RandomPuzzles.anywhere(seed, rows, 6));
  }

  @Property(seed = "32", tries = 200)
  void theSweepAgreesWithPlainSearchOnFourRows(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.anywhere(seed, 4, 4);

    assertThat(shortest(puzzle)).as("%s", puzzle).isEqualTo(PlainSearch.shortest(puzzle));
  }

  @Property(seed = "33", tries = 400)
  void theSweepAgreesWithHopByHopSearchOnShortRoutesAcrossLargerPyramids(
      @ForAll long seed, @ForAll @IntRange(min = 4, max = 8) int rows) {
    Puzzle puzzle = RandomPuzzles.walked(seed, RandomPuzzles.anywhere(seed, rows, 8), 30);

    assertThat(shortest(puzzle))
        .isPresent()
        .isEqualTo(provedLength(puzzle, PLANNER.plan(puzzle, Algorithm.ASTAR, ample())));
  }

  @Property(seed = "34", tries = 8)
  void aPyramidTooLargeToProveGetsARouteHoweverManyDiscsItHas(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.walked(seed, RandomPuzzles.anywhere(seed, 24, 120), 1000);

    Plan plan = ALONE.plan(puzzle, Algorithm.AUTO, Plans.cutAfter(5_000));

    Plans.assertSolves(puzzle, plan.route());
  }
}
