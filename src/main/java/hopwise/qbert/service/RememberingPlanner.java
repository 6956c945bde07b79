package hopwise.qbert.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hopwise.capacity.HeapSize;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.cache.CaffeineCacheMetrics;
import java.util.Optional;

/**
 * A planner that remembers another planner's proofs. A proof holds under any time limit, so it
 * serves every later request that needs a plan for the same position and algorithm.
 */
final class RememberingPlanner extends Planner {
  /** A plan that takes more than this counts as several. One without enemies takes less. */
  private static final int BYTES_PER_PLAN = 4000;

  private record Key(Puzzle puzzle, Algorithm algorithm) {}

  private final Planner searcher;
  private final Cache<Key, Plan> proofs;

  RememberingPlanner(Planner searcher, MemoryPool pool, int mostPlans, MeterRegistry meters) {
    super(pool, searcher.crew());
    this.searcher = searcher;
    proofs =
        Caffeine.newBuilder()
            .maximumWeight(mostPlans)
            .weigher(RememberingPlanner::weight)
            .executor(Runnable::run)
            .recordStats()
            .build();
    CaffeineCacheMetrics.monitor(meters, proofs, "plans");
  }

  /** A remembered proof. A miss is not counted, since the search that follows counts it. */
  Optional<Plan> recall(Puzzle puzzle, Algorithm algorithm) {
    Key key = new Key(puzzle, algorithm);
    return Optional.ofNullable(proofs.asMap().containsKey(key) ? proofs.getIfPresent(key) : null);
  }

  /**
   * A search that starts from a known route may prove another route than a fresh search would. Only
   * the fresh one is remembered, so an answer never depends on what was asked before.
   */
  @Override
  public Plan resume(
      Puzzle puzzle, Algorithm algorithm, Plan known, Budget budget, Progress progress) {
    Key key = new Key(puzzle, algorithm);
    Plan plan = proofs.getIfPresent(key);
    if (plan == null) {
      plan = searcher.resume(puzzle, algorithm, known, budget, progress);
      if (plan.proved() && known.equals(Plan.unknown(algorithm))) {
        proofs.put(key, plan.asCached());
      }
    }
    return plan;
  }

  private static int weight(Key key, Plan plan) {
    return 1 + (int) (HeapSize.of(key, plan) / BYTES_PER_PLAN);
  }
}
