package hopwise.qbert.play;

import static hopwise.qbert.Enemy.Then.CHASE;
import static hopwise.qbert.Enemy.Then.LEAVE;
import static hopwise.qbert.Enemy.Then.REPEAT;
import static hopwise.qbert.play.Plans.ALONE;
import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.assertAllAgree;
import static hopwise.qbert.play.Plans.assertHonest;
import static hopwise.qbert.play.Plans.assertSolves;
import static hopwise.qbert.play.Plans.cutAfter;
import static hopwise.qbert.play.Plans.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Cube;
import hopwise.qbert.Family;
import hopwise.qbert.Hazard;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import hopwise.qbert.search.run.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnemiesTest {
  @Property(seed = "41", tries = 300)
  void everyEngineAgreesWithPlainSearchWithAllFeaturesMixed(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int rows) {
    assertAllAgree(RandomPuzzles.withHazards(seed, RandomPuzzles.anywhere(seed, rows, 3), 1));
  }

  @Property(seed = "44", tries = 300)
  void everyEngineAgreesWithPlainSearchAmongEnemiesThatMove(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 3) int rows,
      @ForAll @IntRange(min = 1, max = 3) int enemies) {
    Puzzle puzzle = RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, rows, 3), enemies);

    puzzle = RandomPuzzles.withWaitsAndCycles(seed, puzzle);
    assertAllAgree(seed % 3 == 0 ? RandomPuzzles.withHazards(seed, puzzle, 1) : puzzle);
  }

  @Property(seed = "45", tries = 60)
  void thePlannerAgreesWithPlainSearchAmongMovingEnemiesOnFourRows(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, 4, 1), 1);

    assertThat(shortest(puzzle)).as("%s", puzzle).isEqualTo(PlainSearch.shortest(puzzle));
  }

  @Property(seed = "42", tries = 150)
  void theSweepAgreesWithPlainSearchOnFourRows(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int enemies) {
    Puzzle puzzle = RandomPuzzles.withHazards(seed, RandomPuzzles.anywhere(seed, 4, 2), enemies);

    assertThat(shortest(puzzle)).as("%s", puzzle).isEqualTo(PlainSearch.shortest(puzzle));
  }

  @Property(seed = "43", tries = 40)
  void aSearchThatIsCutShortSaysNothingFalseAndProvesTheSameRoute(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.withHazards(seed, RandomPuzzles.anywhere(seed, 5, 2), 2);
    if (seed % 2 == 0) {
      puzzle = RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, 4, 2), 1);
    }
    Plan whole = Plans.plan(puzzle);
    OptionalInt optimum = Plans.provedLength(puzzle, whole);

    for (int checks = 0; checks < 1000; checks += 1 + checks / 3) {
      Plan cut = PLANNER.plan(puzzle, Algorithm.AUTO, cutAfter(checks));

      assertHonest(puzzle, cut, optimum);
      if (cut.proved()) {
        assertThat(cut.route())
            .as("after %d checks of %s", checks, puzzle)
            .isEqualTo(whole.route());
      }
    }
  }

  @Test
  void evenASpentBudgetGetsARoute() {
    Puzzle puzzle = RandomPuzzles.withHazards(1, Puzzle.fresh(Rule.TOGGLE, 7), 3);

    assertSolves(puzzle, PLANNER.plan(puzzle, Algorithm.AUTO, cutAfter(0)).route());
  }

  @Test
  void aPyramidTooLargeToProveGetsARouteNearItsBound() {
    Puzzle puzzle = RandomPuzzles.withHazards(1, RandomPuzzles.mixed(3, 24, 0), 30);

    Plan plan = ALONE.plan(puzzle, Algorithm.AUTO, cutAfter(30_000));

    assertSolves(puzzle, plan.route());
    assertThat(2 * plan.length()).isLessThan(3 * plan.lowerBound());
  }

  @ParameterizedTest
  @CsvSource({"TOGGLE, 24", "TWICE_TOGGLE, 12"})
  void aLargePyramidWithASnakeGetsARouteNearItsBound(Rule rule, int rows) {
    Puzzle puzzle =
        PuzzleText.fresh(rule, rows).enemy((rows - 1) + "," + rows / 2, CHASE, 2).build();

    Plan plan = ALONE.plan(puzzle, Algorithm.ASTAR, cutAfter(600));

    assertSolves(puzzle, plan.route());
    assertThat(100 * plan.length()).isLessThan(115 * plan.lowerBound());
  }

  @ParameterizedTest
  @CsvSource({"ONCE, 32", "TWICE, 64", "TOGGLE, 36", "TWICE_TOGGLE, 64", "CYCLE, 65"})
  void theTablesProveTheArcadesPyramidInFewExpansions(Rule rule, int length) {
    Puzzle puzzle = Puzzle.fresh(rule, 7);

    Plan plan = PLANNER.plan(puzzle, Algorithm.ASTAR, Plans.ample());

    assertThat(Plans.provedLength(puzzle, plan)).hasValue(length);
    assertThat(plan.stats().expanded()).isLessThanOrEqualTo(10_000);
  }

  @Test
  void aCornerThatAGuardSealsIsNamedLongBeforeEveryPositionIsTried() {
    Puzzle puzzle = PuzzleText.fresh(Rule.TWICE, 7).enemy("5,0", REPEAT, 1).build();

    Plan plan = ALONE.plan(puzzle, Algorithm.AUTO, cutAfter(300));

    assertThat(plan.status()).isEqualTo(PlanStatus.NO_ROUTE);
    assertThat(plan.reasonCube()).isEqualTo(new Cube(5, 0));
  }

  @Test
  void aTrapIsNamedAmongMoreEnemiesThanCanBeListed() {
    PuzzleText level = PuzzleText.fresh(Rule.TWICE, 7);
    for (int pace : new int[] {7, 11, 13, 17}) {
      level.enemy("6," + pace % 7, CHASE, pace);
    }

    Plan plan = ALONE.plan(level.enemy("5,0", REPEAT, 1).build(), Algorithm.AUTO, cutAfter(300));

    assertThat(plan.status()).isEqualTo(PlanStatus.NO_ROUTE);
    assertThat(plan.reasonCube()).isEqualTo(new Cube(5, 0));
  }

  @Test
  void aLongSearchPastHazardsShowsEachBetterRouteAtOnce() {
    Puzzle puzzle = RandomPuzzles.withHazards(1, Family.SCATTERED.puzzle(Rule.TOGGLE, 24, 1), 1);
    List<Plan> shown = new ArrayList<>();
    AtomicLong checks = new AtomicLong();
    Progress progress = new Progress();
    Budget budget =
        new Budget(
            20_000,
            () -> {
              Optional.ofNullable(progress.best()).ifPresent(shown::add);
              return checks.getAndIncrement();
            });

    Plan plan =
        ALONE.resume(puzzle, Algorithm.AUTO, Plan.unknown(Algorithm.AUTO), budget, progress);

    assertThat(plan.proved()).isFalse();
    assertThat(shown.get(shown.size() - 1).length()).isEqualTo(plan.length());
    assertThat(shown.stream().map(Plan::length).distinct()).hasSizeGreaterThan(3);
    assertThat(3 * plan.length()).isLessThan(2 * shown.get(0).length());
  }

  @Test
  void aCallerThatWantsNoLongRouteIsAnsweredByTheBoundWithoutEnemies() {
    Puzzle puzzle = PuzzleText.fresh(Rule.CYCLE, 7).enemy("6,3", CHASE, 2).build();

    Plan plan = ALONE.between(puzzle, 0, 64, Algorithm.AUTO, cutAfter(300));

    assertThat(plan.lowerBound()).isEqualTo(65);
    assertThat(plan.limit()).isEqualTo(Limit.ENGINE);
  }

  @Test
  void aRouteWaitsOutAnEnemyButNotBeyondTheLongestThatIsSought() {
    PuzzleText waiting = PuzzleText.fresh(Rule.ONCE, 3).enemy("2,2", LEAVE, 1000);
    PuzzleText endless = PuzzleText.fresh(Rule.ONCE, 2).enemy("1,1 1,1 1,1", LEAVE, 1000);

    Plan tooLong = Plans.plan(endless.build());

    assertThat(shortest(waiting.build())).hasValue(1002);
    assertThat(tooLong.status()).isEqualTo(PlanStatus.UNKNOWN);
    assertThat(tooLong.limit()).isEqualTo(Limit.ENGINE);
    assertThat(tooLong.lowerBound()).isBetween(2001, 3001);
  }

  @Test
  void aSearchThatOutgrowsThePoolSaysSoAndGivesItsMemoryBack() {
    MemoryPool pool = new MemoryPool(2 << 20);
    Puzzle puzzle = PuzzleText.fresh(Rule.CYCLE, 7).enemy("6,3", CHASE, 2).build();

    Plan plan = new Planner(pool).plan(puzzle, Algorithm.ASTAR, Plans.ample());

    assertThat(plan.limit()).isEqualTo(Limit.MEMORY);
    assertThat(pool.used()).isZero();
  }

  @Property(seed = "46", tries = 150)
  void aHintWithoutARouteSaysHowLongQbertCanLive(@ForAll long seed) {
    Puzzle puzzle =
        RandomPuzzles.withWaitsAndCycles(
            seed, RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, 3, 1), 3));

    List<Hints.Hint> hints = Hints.of(PLANNER, puzzle, Algorithm.AUTO, Plans.ample()).hops();

    for (Hints.Hint hint : hints) {
      Set<Puzzle> alive = Set.of(Replay.of(puzzle, Route.of(hint.first().hop())).rest());
      int hops = 0;
      for (; hops < Hints.LONG_LIFE && !alive.isEmpty(); hops++) {
        alive =
            alive.stream()
                .flatMap(now -> now.moves().stream().map(hop -> Replay.of(now, Route.of(hop))))
                .filter(Replay::legal)
                .map(Replay::rest)
                .collect(Collectors.toSet());
      }
      assertThat(hint.survives())
          .as("%s", puzzle)
          .isEqualTo(hint.plan().route() == null ? hops : Hints.LONG_LIFE);
    }
    assertThat(hints).isSortedAccordingTo(Comparator.comparingInt(hint -> -hint.survives()));
  }

  @Test
  void anEnemyOnTheOnlyShortWayCostsHops() {
    PuzzleText oneLeft = PuzzleText.of(Rule.ONCE, "1 01");

    assertThat(shortest(oneLeft.build())).hasValue(1);
    assertThat(shortest(oneLeft.avoid(0, 1, 0).build())).hasValue(3);
  }

  @Test
  void enemiesThatLeaveNoCubeAreFoundOutWithoutTryingEveryOpening() {
    Puzzle fresh = Puzzle.fresh(Rule.ONCE, 7);
    Puzzle puzzle =
        fresh.withAvoid(fresh.colours().cubes().stream().map(c -> new Hazard(15, c)).toList());

    Plan plan = ALONE.plan(puzzle, Algorithm.AUTO, cutAfter(2_000));

    assertThat(plan.status()).isEqualTo(PlanStatus.NO_ROUTE);
    assertThat(plan.reason()).contains("meets an enemy");
    assertThat(plan.proof().method()).isEqualTo("SEARCH");
  }

  @Test
  void anEnemyLeavesTheProofThatThereIsNoRouteAsItWas() {
    Set<String> methods = new HashSet<>();
    for (long seed = 0; seed < 300; seed++) {
      Puzzle free = RandomPuzzles.anywhere(seed, 3, 3);
      Plan plan = Plans.plan(free);
      if (plan.status() == PlanStatus.NO_ROUTE) {
        Puzzle guarded = free.withAvoid(List.of(new Hazard(0, free.start())));
        assertThat(Plans.plan(guarded).proof()).as("%s", guarded).isEqualTo(plan.proof());
        methods.add(plan.proof().method());
      }
    }
    assertThat(methods).contains("OBSTACLE", "SEARCH");
  }
}
