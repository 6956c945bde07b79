package hopwise.qbert.play.count;

import static hopwise.qbert.play.Plans.PLANNER;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Cube;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hazard;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionsTest {
  private static final Puzzle ARCADE = Puzzle.fresh(Rule.TOGGLE, 7);

  @Property(seed = "1", tries = 200)
  void countsAsPlainSearchDoesAndListsDifferentShortestRoutes(
      @ForAll long seed, @ForAll @IntRange(max = 20) int most) {
    Puzzle puzzle = Games.small(seed);

    Solutions solutions = solutions(puzzle, most, Plans.ample());

    assertThat(solutions.limit()).isNull();
    assertThat(solutions.count()).as("%s", puzzle).isEqualTo(Games.count(puzzle));
    assertThat(solutions.routes())
        .doesNotHaveDuplicates()
        .hasSize(solutions.count().min(BigInteger.valueOf(most)).intValue())
        .allSatisfy(route -> Plans.assertSolves(puzzle, route))
        .allMatch(route -> route.length() == solutions.plan().length());
  }

  @Property(seed = "2", tries = 50)
  void countsRoutesThatWaitAmongEnemies(@ForAll long seed) {
    Puzzle puzzle = Games.amongEnemies(seed).withWaiting(true);

    Solutions solutions = solutions(puzzle, 0, Plans.ample());

    assertThat(solutions.limit()).isNull();
    assertThat(solutions.count()).as("%s", puzzle).isEqualTo(Games.count(puzzle));
  }

  @ParameterizedTest
  @CsvSource({"ONCE, 5, 368", "TOGGLE, 5, 2304", "TOGGLE, 7, 12704"})
  void freshPyramidsHaveTheirKnownCounts(Rule rule, int rows, BigInteger count) {
    Puzzle puzzle = Puzzle.fresh(rule, rows);

    Solutions solutions = solutions(puzzle, 3, Plans.ample());

    assertThat(solutions.count()).isEqualTo(count);
    assertThat(solutions.routes()).first().isEqualTo(Plans.plan(puzzle).route());
  }

  /** The two sides of the apex are mirror images, so an enemy on one of them halves the count. */
  @Test
  void theCountGoesOnFromWhereTheEnemiesEnd() {
    Puzzle puzzle = ARCADE.withAvoid(List.of(new Hazard(0, new Cube(1, 0))));

    assertThat(solutions(puzzle, 0, Plans.ample()).count()).isEqualTo(12_704 / 2);
  }

  /** Q*bert must hop to and fro until the guard leaves, and then has one way to finish. */
  @Test
  void aRouteOfNearlyTwoThousandHopsIsCountedAndListed() {
    Puzzle puzzle =
        PuzzleText.of(Rule.ONCE, "0 00").enemy("1,1 1,1", Enemy.Then.LEAVE, 990).build();

    Solutions solutions = solutions(puzzle, 5, Plans.ample());

    assertThat(solutions.count()).isEqualTo(1);
    assertThat(solutions.routes()).singleElement().extracting(Route::length).isEqualTo(1981);
  }

  @Test
  void anEndgameOnTheLargestPyramidIsCountedThoughItsFrontierIsTooWide() {
    List<String> rows = new ArrayList<>(Pyramid.filled(24, 1).rows());
    rows.set(4, "11011");
    Puzzle puzzle = PuzzleText.of(Rule.ONCE, String.join(" ", rows)).build();

    assertThat(solutions(puzzle, 1, Plans.ample()).count()).isEqualTo(6);
  }

  @Property(seed = "2", tries = 30)
  void aSearchCutShortGivesALowerBoundAndTheFirstOfTheSameRoutes(
      @ForAll @IntRange(max = 600) int checks) {
    Puzzle puzzle = Puzzle.fresh(Rule.TOGGLE, 5);
    List<Route> all = solutions(puzzle, 20, Plans.ample()).routes();

    Solutions cut = solutions(puzzle, 20, Plans.cutAfter(checks));

    assertThat(cut.routes()).isEqualTo(all.subList(0, cut.routes().size()));
    assertThat(cut.count().intValue())
        .isBetween(cut.limit() == null ? 2304 : Math.max(1, cut.routes().size()), 2304);
  }

  @Test
  void aCountThatOutgrowsThePoolSaysSoAndGivesItsMemoryBack() {
    MemoryPool pool = new MemoryPool(2 << 20);

    Solutions solutions =
        Solutions.of(
            new Planner(pool), Games.query(Puzzle.fresh(Rule.TWICE, 6)), 10, Plans.ample());

    assertThat(solutions.limit()).isEqualTo(Limit.MEMORY);
    assertThat(solutions.count()).isGreaterThan(BigInteger.TEN);
    assertThat(pool.used()).isZero();
  }

  private static Solutions solutions(Puzzle puzzle, int most, Budget budget) {
    return Solutions.of(PLANNER, Games.query(puzzle), most, budget);
  }
}
