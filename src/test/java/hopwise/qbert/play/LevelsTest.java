package hopwise.qbert.play;

import static hopwise.qbert.Enemy.Then.CHASE;
import static hopwise.qbert.Enemy.Then.LEAVE;
import static hopwise.qbert.Enemy.Then.REPEAT;
import static hopwise.qbert.play.Plans.ALONE;
import static hopwise.qbert.play.Plans.cutAfter;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Cube;
import hopwise.qbert.Hazard;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.Rule;
import hopwise.qbert.search.enemies.Survival;
import hopwise.qbert.search.enemies.Threat;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Levels as a designer draws them: each is settled in little work, and a reason helps to mend it.
 */
class LevelsTest {
  private final PuzzleText arcade = PuzzleText.fresh(Rule.TOGGLE, 7);

  @Test
  void aGuardWhoseRhythmLeavesNoRouteIsFoundOutAndWaitingIsSuggested() {
    Plan plan = quickly(arcade.enemy("3,1 4,2", REPEAT, 2));

    assertThat(plan.status()).isEqualTo(PlanStatus.NO_ROUTE);
    assertThat(plan.reason()).contains("enemy 0", "rhythm", "with mayWait there is a route");
    assertThat(plan.reasonCube()).isNull();
  }

  @Test
  void withWaitingThatGuardCostsOneMove() {
    Puzzle puzzle = arcade.enemy("3,1 4,2", REPEAT, 2).mayWait().build();

    assertThat(Plans.shortest(puzzle)).hasValue(37);
  }

  @Test
  void aCubeThatIsBlockedForLongRaisesTheBound() {
    Plan plan = quickly(PuzzleText.fresh(Rule.ONCE, 7).enemy("6,6", LEAVE, 60));

    assertThat(plan.status()).isEqualTo(PlanStatus.OPTIMAL);
    assertThat(plan.length()).isEqualTo(62);
  }

  @Test
  void whenQbertIsBoxedInHisOwnCubeIsNamed() {
    Plan plan = quickly(arcade.start(2, 0).avoid(0, 1, 0).avoid(0, 3, 0).avoid(0, 3, 1));

    assertThat(plan.reason()).contains("boxed in");
    assertThat(plan.reasonCube()).isEqualTo(new Cube(2, 0));
  }

  @Test
  void theCubeThatBarsTheWayIsNamedAndNotOneBehindIt() {
    Plan plan =
        quickly(
            PuzzleText.of(Rule.ONCE, "0 0. 0.. 00.. 000..").start(4, 0).enemy("2,0", REPEAT, 1));

    assertThat(plan.reasonCube()).isEqualTo(new Cube(2, 0));
    assertThat(plan.reason()).doesNotContain("mayWait");
  }

  @Test
  void theOneEnemyThatIsEnoughIsNamed() {
    Plan plan =
        quickly(arcade.enemy("6,3", CHASE, 4).enemy("5,0", REPEAT, 1).enemy("2,2", LEAVE, 3));

    assertThat(plan.reason()).startsWith("enemy 1 alone leaves no route");
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "ASTAR"})
  void noEnemyIsBlamedForALevelThatIsImpossibleWithoutIt(Algorithm algorithm) {
    Puzzle puzzle =
        PuzzleText.fresh(Rule.TWICE, 7)
            .target("2 11 121 1211 11122 212112 2112122")
            .enemy("4,1 2,2", REPEAT, 2)
            .build();

    Plan plan = ALONE.plan(puzzle, algorithm, Plans.ample());

    assertThat(plan.status()).isEqualTo(PlanStatus.NO_ROUTE);
    assertThat(plan.reason()).doesNotContain("enemy");
  }

  @Property(seed = "1", tries = 400)
  void whatAReasonSaysOfOneEnemyAndOfWaitingIsTrue(@ForAll long seed) {
    Puzzle puzzle = Games.amongEnemies(seed);
    String reason = Objects.requireNonNullElse(Plans.plan(puzzle).reason(), "");

    for (Threat threat : Threat.allOf(puzzle)) {
      if (reason.startsWith(threat.name())) {
        assertThat(PlainSearch.shortest(threat.alone())).as("%s", puzzle).isEmpty();
        assertThat(PlainSearch.shortest(puzzle.withoutEnemies())).as("%s", puzzle).isPresent();
      }
    }
    if (reason.contains("mayWait")) {
      assertThat(PlainSearch.shortest(puzzle.withWaiting(true))).as("%s", puzzle).isPresent();
    }
  }

  /** A beam that leaves a corner for last takes 132 hops here. */
  @Test
  void aHardLevelWithASnakeSoonGetsARouteNearItsBound() {
    Puzzle puzzle =
        PuzzleText.of(Rule.CYCLE, "0 01 001 0001 00010 000010 0000000")
            .target("2 22 222 2222 22222 222222 2222222")
            .start(5, 4)
            .enemy("3,1", CHASE, 2)
            .enemy("-1,0 0,0 1,1 2,1 3,2 4,3 5,3 6,3", LEAVE, 8, 2)
            .build();

    Plan plan = ALONE.plan(puzzle, Algorithm.AUTO, cutAfter(1_500));

    assertThat(plan.length()).isLessThanOrEqualTo(plan.lowerBound() + 12);
  }

  @Test
  void aRouteThatIsTooLongToLookForIsNoLackOfMemory() {
    Puzzle puzzle = PuzzleText.fresh(Rule.ONCE, 2).enemy("1,1 1,1 1,1", LEAVE, 1000).build();

    assertThat(ALONE.plan(puzzle, Algorithm.ASTAR, Plans.ample()).limit()).isEqualTo(Limit.ENGINE);
  }

  @Test
  void theSearchForALongLifeEndsWithItsBudget() {
    PuzzleText crowd = PuzzleText.fresh(Rule.TOGGLE, 24).start(12, 6);
    IntStream.range(0, 8).forEach(i -> crowd.enemy("23," + 3 * i, CHASE, 1 + i % 3));
    Puzzle free = crowd.build();
    Puzzle doomed =
        free.withAvoid(free.colours().cubes().stream().map(it -> new Hazard(15, it)).toList());
    AtomicLong checks = new AtomicLong();

    try (Allowance allowance = ALONE.allowance(Plans.ample())) {
      int life = Survival.of(doomed, 16, new Budget(3, checks::getAndIncrement), allowance);

      assertThat(life).isEqualTo(15);
      assertThat(checks).hasValueBetween(3, 5);
    }
  }

  private static Plan quickly(PuzzleText level) {
    return ALONE.plan(level.build(), Algorithm.AUTO, cutAfter(400));
  }
}
