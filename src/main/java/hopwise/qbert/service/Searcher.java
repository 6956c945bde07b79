package hopwise.qbert.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hopwise.qbert.Puzzle;
import hopwise.qbert.jobs.JobSearch;
import hopwise.qbert.play.Footprint;
import hopwise.qbert.play.Hints;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The planner, with its searches timed and its proofs remembered. */
@Component
class Searcher implements JobSearch {
  /** About the memory of a remembered plan without enemies. */
  private static final int BYTES_PER_PLAN = 4000;

  private record Key(Puzzle puzzle, Algorithm algorithm) {}

  private final Planner planner;
  private final MeterRegistry meters;
  private final Cache<Key, Plan> proofs;

  Searcher(Planner planner, SearchSettings settings, MeterRegistry meters) {
    this.planner = planner;
    this.meters = meters;
    proofs =
        Caffeine.newBuilder()
            .maximumWeight(settings.cacheSize())
            .weigher(
                (Key key, Plan plan) ->
                    1
                        + (int)
                                (Footprint.ofEnemiesAsGiven(key.puzzle())
                                    + Footprint.of(plan.route()) / 2)
                            / BYTES_PER_PLAN)
            .executor(Runnable::run)
            .recordStats()
            .build();
    CaffeineCacheMetrics.monitor(meters, proofs, "plans");
  }

  /** An earlier search's proof, which holds under any time limit. */
  Optional<Plan> recall(Query query) {
    return Optional.ofNullable(proofs.getIfPresent(new Key(query.puzzle(), query.algorithm())));
  }

  /**
   * Goes on until the budget ends, also if the search had to leave its memory to an older one. A
   * resumed search may prove another route than a fresh one would, so it is not remembered.
   */
  @Override
  public Plan resume(Query query, Plan known, Budget budget, Progress progress) {
    Key key = new Key(query.puzzle(), query.algorithm());
    // An equal request may have been proved while this one waited for a thread.
    Plan plan = proofs.asMap().get(key);
    if (plan != null) {
      return plan;
    }
    plan = planner.resume(query.puzzle(), query.algorithm(), known, budget, progress);
    if (plan.proved() && known.equals(Plan.unknown(query.algorithm()))) {
      proofs.put(key, plan.asCached());
    }
    while (plan.limit() == Limit.CROWDED && budget.limit() == null) {
      plan = planner.resume(query.puzzle(), query.algorithm(), plan, budget, progress);
    }
    Limit end = budget.limit();
    return timed("plan", end != null && plan.limit() == Limit.CROWDED ? plan.stoppedBy(end) : plan);
  }

  Hints hints(Query query, Budget budget) {
    Hints hints = Hints.of(planner, query.puzzle(), query.algorithm(), budget);
    timed("hints", hints.plan());
    return hints;
  }

  private Plan timed(String kind, Plan plan) {
    String algorithm = plan.stats().algorithm().name();
    meters
        .timer(
            "hopwise.search", "kind", kind, "algorithm", algorithm, "status", plan.status().name())
        .record(plan.stats().time());
    return plan;
  }
}
