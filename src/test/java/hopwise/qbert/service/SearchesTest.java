package hopwise.qbert.service;

import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.cutAfter;
import static hopwise.qbert.web.Client.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.capacity.Lanes;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.jobs.Job;
import hopwise.qbert.jobs.JobState;
import hopwise.qbert.jobs.Jobs;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import hopwise.qbert.search.run.Progress;
import hopwise.qbert.service.PlanService.WithJob;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SearchesTest {
  private static final Duration HOUR = Duration.ofHours(1);
  private static final Query ARCADE = new Query(Puzzle.fresh(Rule.TOGGLE, 7), Algorithm.AUTO, HOUR);
  private static final Plan FRESH = Plan.unknown(Algorithm.AUTO);

  /** Each lane has one thread, and all work that checks its budget is long. */
  @AutoClose private final Lanes lanes = new Lanes(1, 1, Duration.ZERO);

  private final MemoryPool pool = new MemoryPool(64 << 20);
  private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  private final Caller caller = new Caller("a", new CompletableFuture<>());
  private final Searches searches = searches(PLANNER, 10);

  @Test
  void onlyProofsAreRememberedAndTheyServeAnyTimeLimit() {
    assertThat(plan(searches, ARCADE.within(Duration.ZERO), FRESH).status())
        .isEqualTo(PlanStatus.FEASIBLE);
    assertThat(searches.recall(ARCADE)).isEmpty();

    Plan proved = plan(searches, ARCADE, FRESH);
    assertThat(searches.recall(ARCADE.within(Duration.ZERO))).contains(proved.asCached());
  }

  @Test
  void everyKindOfQuestionUsesTheRememberedProofsAndIsTimed() {
    for (boolean cached : new boolean[] {false, true}) {
      CompletableFuture<Plan> plan =
          searches.run(
              "review",
              HOUR,
              caller,
              (planner, budget) -> planner.plan(ARCADE.puzzle(), Algorithm.AUTO, budget));
      assertThat(plan.join().stats().cached()).isEqualTo(cached);
    }
    assertThat(meters.get("hopwise.search").tag("kind", "review").timer().count()).isEqualTo(2);
  }

  @Test
  void aResumedSearchAddsToTheSavedWorkAndIsNotRemembered() {
    Plan saved =
        PLANNER
            .plan(ARCADE.puzzle(), Algorithm.AUTO, cutAfter(0))
            .withStats(new Plan.Stats(Algorithm.SWEEP, 1 << 30, Duration.ofDays(1), false));

    Plan plan = plan(searches, ARCADE, saved);

    assertThat(plan.length()).isEqualTo(36).isEqualTo(plan.lowerBound());
    assertThat(plan.stats().expanded()).isGreaterThan(1 << 30);
    assertThat(searches.recall(ARCADE)).isEmpty();
  }

  @Test
  void aCacheOfSizeZeroRemembersNothing() {
    Searches forgetful = searches(PLANNER, 0);
    assertThat(plan(forgetful, ARCADE, FRESH).proved()).isTrue();
    assertThat(forgetful.recall(ARCADE)).isEmpty();
  }

  @Test
  void aSearchThatLeftItsMemoryToAnOlderOneGoesOnWhileItHasTime() {
    Planner crowdedOnce =
        new Planner(pool) {
          @Override
          public Plan resume(
              Puzzle puzzle, Algorithm algorithm, Plan known, Budget budget, Progress progress) {
            return known.equals(FRESH)
                ? known.stoppedBy(Limit.CROWDED)
                : super.resume(puzzle, algorithm, known, budget, progress);
          }
        };

    assertThat(plan(searches(crowdedOnce, 0), ARCADE, FRESH).status())
        .isEqualTo(PlanStatus.OPTIMAL);
  }

  @Test
  void aSearchThatIsMovedAsideWaitsForAThreadAndIsThenProved() {
    holdTheLongLaneUntilTheCallerGoes();
    CompletableFuture<Plan> plan = searches.plan(ARCADE, FRESH, "b").result();
    patiently().until(() -> lanes.size(false) == 2);
    assertThat(plan).isNotDone();

    caller.gone().complete(null);

    assertThat(plan.join().status()).isEqualTo(PlanStatus.OPTIMAL);
    assertThat(searches.recall(ARCADE)).isPresent();
  }

  @Test
  void oneThatGetsNoThreadInTimeAnswersWithWhatItHadFound() {
    holdTheLongLaneUntilTheCallerGoes();

    Plan plan = plan(searches, ARCADE.within(Duration.ofMillis(200)), FRESH);

    assertThat(plan.status()).isEqualTo(PlanStatus.FEASIBLE);
    caller.gone().complete(null);
  }

  @Test
  void aPlanThatBecomesAJobIsSearchedOnceAndItsProofIsRemembered() {
    CompletableFuture<Void> jobRuns = new CompletableFuture<>();
    AtomicInteger starts = new AtomicInteger();
    Planner slow =
        new Planner(pool) {
          @Override
          public Plan resume(
              Puzzle puzzle, Algorithm algorithm, Plan known, Budget budget, Progress progress) {
            starts.incrementAndGet();
            super.resume(puzzle, algorithm, known, cutAfter(0), progress);
            jobRuns.join();
            return super.resume(puzzle, algorithm, known, budget, progress);
          }
        };
    Searches once = searches(slow, 10);
    try (RunningService service = RunningService.start(Map.of())) {
      Jobs jobs = service.bean(Jobs.class);
      Plan inOneGo = PLANNER.plan(ARCADE.puzzle(), Algorithm.AUTO, new Budget(HOUR));

      var reply =
          new PlanService(once, jobs).plan(ARCADE, Duration.ofSeconds(1), caller, JobKey.NONE);
      UUID id = ((WithJob) reply.join()).job().id();
      patiently().until(() -> jobs.find(id).join().orElseThrow().state() == JobState.RUNNING);
      jobRuns.complete(null);
      Job job = jobs.awaitEnd(id, HOUR, caller.gone()).join().orElseThrow();

      assertThat(starts).hasValue(1);
      assertThat(job.best().route()).isEqualTo(inOneGo.route());
      assertThat(job.best().stats().expanded()).isEqualTo(inOneGo.stats().expanded());
      assertThat(once.recall(ARCADE)).isPresent();
    }
  }

  private void holdTheLongLaneUntilTheCallerGoes() {
    var unused =
        searches.run(
            "held",
            HOUR,
            caller,
            (planner, budget) -> {
              budget.check();
              return caller.gone().join();
            });
    patiently().until(() -> lanes.size(false) == 1);
  }

  private Searches searches(Planner planner, int cacheSize) {
    SearchSettings settings = new SearchSettings(HOUR, HOUR, HOUR, HOUR, cacheSize, 1);
    return new Searches(lanes, planner, pool, settings, meters);
  }

  private static Plan plan(Searches searches, Query query, Plan known) {
    return searches.plan(query, known, "a").result().join();
  }
}
