package hopwise.qbert.service;

import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.play.Plans.cutAfter;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import hopwise.qbert.search.run.Progress;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SearcherTest {
  private static final Query ARCADE =
      new Query(Puzzle.fresh(Rule.TOGGLE, 7), Algorithm.AUTO, Duration.ofMinutes(1));
  private static final Plan FRESH = Plan.unknown(Algorithm.AUTO);

  private final Searcher searcher = new Searcher(PLANNER, caching(10), new SimpleMeterRegistry());

  @Test
  void onlyProofsAreRememberedAndTheyServeAnyTimeLimit() {
    assertThat(searcher.resume(ARCADE, FRESH, cutAfter(0), new Progress()).status())
        .isEqualTo(PlanStatus.FEASIBLE);
    assertThat(searcher.recall(ARCADE)).isEmpty();

    Plan proved = searcher.resume(ARCADE, FRESH, ample(), new Progress());
    assertThat(searcher.recall(ARCADE.within(Duration.ZERO))).contains(proved.asCached());
  }

  @Test
  void aResumedSearchAddsToTheSavedWorkAndIsNotRemembered() {
    Plan saved =
        searcher
            .resume(ARCADE, FRESH, cutAfter(0), new Progress())
            .withStats(new Plan.Stats(Algorithm.SWEEP, 1 << 30, Duration.ofDays(1), false));

    Plan plan = searcher.resume(ARCADE, saved, ample(), new Progress());

    assertThat(plan.length()).isEqualTo(36).isEqualTo(plan.lowerBound());
    assertThat(plan.stats().expanded()).isGreaterThan(1 << 30);
    assertThat(searcher.recall(ARCADE)).isEmpty();
  }

  @Test
  void aCacheOfSizeZeroRemembersNothing() {
    Searcher forgetful = new Searcher(PLANNER, caching(0), new SimpleMeterRegistry());
    assertThat(forgetful.resume(ARCADE, FRESH, ample(), new Progress()).proved()).isTrue();
    assertThat(forgetful.recall(ARCADE)).isEmpty();
  }

  @Test
  void aSearchThatLeftItsMemoryToAnOlderOneGoesOnWhileItHasTime() {
    Planner crowdedOnce =
        new Planner(new MemoryPool(64 << 20)) {
          @Override
          public Plan resume(
              Puzzle puzzle, Algorithm algorithm, Plan known, Budget budget, Progress progress) {
            return known.equals(FRESH)
                ? known.stoppedBy(Limit.CROWDED)
                : super.resume(puzzle, algorithm, known, budget, progress);
          }
        };
    Searcher patient = new Searcher(crowdedOnce, caching(0), new SimpleMeterRegistry());

    assertThat(patient.resume(ARCADE, FRESH, ample(), new Progress()).status())
        .isEqualTo(PlanStatus.OPTIMAL);
  }

  private static SearchSettings caching(int plans) {
    Duration time = ARCADE.timeLimit();
    return new SearchSettings(time, time, time, time, plans, 1);
  }
}
