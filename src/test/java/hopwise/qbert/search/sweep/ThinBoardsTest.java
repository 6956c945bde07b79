package hopwise.qbert.search.sweep;

import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.play.Plans.provedLength;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.search.run.Algorithm;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Few cubes in a tall triangle: the widest frontiers that plain search can still check. */
class ThinBoardsTest {
  @Property(seed = "24", tries = 300)
  void theSweepAgreesWithPlainSearch(
      @ForAll long seed, @ForAll @IntRange(min = 6, max = 24) int rows) {
    Puzzle puzzle = RandomPuzzles.thin(seed, rows);

    assertThat(provedLength(puzzle, PLANNER.plan(puzzle, Algorithm.SWEEP, ample())))
        .as("%s", puzzle)
        .isEqualTo(PlainSearch.shortest(puzzle));
  }
}
