package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.play.Plans.assertHonest;
import static hopwise.qbert.play.Plans.cutAfter;
import static hopwise.qbert.play.Plans.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import hopwise.qbert.search.run.Progress;
import java.util.OptionalInt;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BudgetTest {
  private static final Puzzle ARCADE = Puzzle.fresh(Rule.TOGGLE, 7);

  @Property(seed = "7", tries = 800)
  void whereverTheBudgetIsCutTheOptimumLiesBetweenBoundAndLength(
      @ForAll long seed,
      @ForAll @IntRange(min = 3, max = 8) int rows,
      @ForAll Algorithm engine,
      @ForAll @IntRange(max = 150) int checks) {
    Puzzle puzzle = RandomPuzzles.mixed(seed, rows, 4);

    assertHonest(puzzle, PLANNER.plan(puzzle, engine, cutAfter(checks)), shortest(puzzle));
  }

  @Property(seed = "8", tries = 150)
  void howeverLittleMemoryThereIsTheAnswerIsHonestAndAllIsGivenBack(
      @ForAll long seed, @ForAll Algorithm engine, @ForAll @IntRange(max = 3000) int kibibytes) {
    Puzzle puzzle = RandomPuzzles.mixed(seed, 9, 3);
    MemoryPool pool = new MemoryPool(1024L * kibibytes);

    assertHonest(puzzle, new Planner(pool).plan(puzzle, engine, cutAfter(3000)), shortest(puzzle));
    assertThat(pool.used()).isZero();
  }

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void aTimedOutSearchStillHasARoute(Algorithm engine) {
    Plan plan = PLANNER.plan(ARCADE, engine, cutAfter(0));

    assertHonest(ARCADE, plan, OptionalInt.of(36));
    assertThat(plan.limit()).isEqualTo(Limit.TIME);
  }

  @Test
  void aCancelledSearchSaysSoAndReportsItsProgress() {
    Budget budget = ample();
    budget.ticket().stop(Limit.CANCELLED);

    Progress progress = new Progress();
    Plan plan =
        PLANNER.resume(
            ARCADE, Algorithm.DIJKSTRA, Plan.unknown(Algorithm.DIJKSTRA), budget, progress);

    assertThat(plan.reason()).startsWith("the search was cancelled");
    assertThat(progress.best().lowerBound()).isEqualTo(32);
    assertThat(progress.best().route()).isEqualTo(plan.route());
  }

  @Test
  void anEngineThatCannotHoldThePuzzleSaysSo() {
    Plan plan = new Planner(new MemoryPool(4 << 20)).plan(ARCADE, Algorithm.DIJKSTRA, ample());

    assertThat(plan.reason()).startsWith("the search outgrew its memory allowance");
  }

  @Test
  void aSearchGoesOnFromTheRouteAndBoundThatItIsGiven() {
    Plan saved =
        Plan.unknown(Algorithm.DIJKSTRA).withRoute(Plans.plan(ARCADE).route()).withBound(35, null);
    Plan plan = PLANNER.resume(ARCADE, Algorithm.DIJKSTRA, saved, cutAfter(0));
    assertThat(plan.route()).isEqualTo(saved.route());
    assertThat(plan.lowerBound()).isEqualTo(35);
    // With both ends known, an engine that could never finish this pyramid has nothing to do.
    Plan done = PLANNER.resume(ARCADE, Algorithm.DIJKSTRA, saved.withBound(36, null), ample());
    assertThat(done.status()).isEqualTo(PlanStatus.OPTIMAL);
    assertThat(done.stats().expanded()).isZero();
  }
}
