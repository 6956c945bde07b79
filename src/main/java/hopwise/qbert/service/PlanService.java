package hopwise.qbert.service;

import static java.util.concurrent.CompletableFuture.completedFuture;

import hopwise.qbert.jobs.Job;
import hopwise.qbert.jobs.Jobs;
import hopwise.qbert.jobs.JobsUnavailableException;
import hopwise.qbert.play.Hints;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.BusyException;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Service;

/**
 * Decides what a request gets: a remembered proof, a share in a search that is under way, a search
 * of its own, or a job. No method waits for a search, and each may throw {@link BusyException}.
 */
@Service
public class PlanService {
  /** The best plan so far, and the job that carries its search on, if one does. */
  public record PlanOrJob(Plan plan, @Nullable Job job) {}

  /** A search for equal queries, which stops when the last of its callers has gone. */
  private record Shared(CompletableFuture<Plan> plan, AtomicInteger callers, Caller all) {
    /** They hold one place in a lane between them, which would otherwise bound nothing. */
    private static final int MOST_CALLERS = 16;

    /** Adds a caller, unless the search has stopped or has its most. */
    boolean join() {
      IntPredicate open = count -> count > 0 && count < MOST_CALLERS;
      return !plan.isDone()
          && open.test(callers.getAndUpdate(count -> open.test(count) ? count + 1 : count));
    }

    /** Takes a caller away, and says whether the search goes on for others. */
    boolean leave() {
      boolean last = callers.decrementAndGet() == 0;
      if (last) {
        all.gone().complete(null);
      }
      return !last;
    }
  }

  private final Lanes lanes;
  private final Searcher searcher;
  private final Jobs jobs;
  private final boolean shares;
  private final Map<Query, Shared> underWay = new ConcurrentHashMap<>();

  PlanService(Lanes lanes, Searcher searcher, Jobs jobs, SearchSettings settings) {
    this.lanes = lanes;
    this.searcher = searcher;
    this.jobs = jobs;
    shares = settings.cacheSize() > 0;
  }

  /**
   * Searches for no longer than the wait, and makes a job of what is left. No job is made for a
   * caller that has gone, unless it can find that job again by its key.
   */
  public CompletableFuture<PlanOrJob> plan(Query query, Duration wait, Caller caller, JobKey key) {
    if (wait.isZero()) {
      return job(query, caller, key)
          .exceptionallyCompose(
              fault -> {
                String why = whyNoJob(fault);
                return search(query.within(wait), caller).thenApply(plan -> withoutJob(plan, why));
              });
    }
    boolean mayOutlastWait = query.timeLimit().compareTo(wait) > 0;
    try {
      return search(query.within(wait), caller)
          .thenCompose(
              plan ->
                  cutShort(plan) && (caller.gone().isDone() ? key.knownToCaller() : mayOutlastWait)
                      ? defer(query, plan, caller, key)
                      : completedFuture(new PlanOrJob(plan, null)));
    } catch (BusyException full) {
      if (!mayOutlastWait || query.looksQuick()) {
        throw full;
      }
      return job(query, caller, key);
    }
  }

  /** Makes a job at once. */
  public CompletableFuture<PlanOrJob> job(Query query, Caller caller, JobKey key) {
    return jobs.submit(query, null, key.value(), caller.client())
        .thenApply(job -> new PlanOrJob(Plan.unknown(query.algorithm()), job));
  }

  public CompletableFuture<Hints> hints(Query query, Caller caller) {
    return run(
        query.looksQuick(), query.timeLimit(), caller, budget -> searcher.hints(query, budget));
  }

  /** Runs any question that never becomes a job. Its budget ends early if the caller goes. */
  public <T> CompletableFuture<T> run(
      boolean looksQuick, Duration time, Caller caller, Function<Budget, T> question) {
    return lanes.start(looksQuick ? lanes.quickHints : lanes.longSearches, caller, time, question);
  }

  /** Only equal queries share a search, so it always has the whole time that each asked for. */
  private CompletableFuture<Plan> search(Query query, Caller caller) {
    Optional<Plan> proof = searcher.recall(query);
    if (proof.isPresent()) {
      return completedFuture(proof.get());
    } else if (!shares) {
      return start(query, caller);
    }
    Caller mine = new Caller(caller.client(), new CompletableFuture<>());
    Shared shared =
        underWay.compute(
            query,
            (same, theirs) ->
                theirs != null && theirs.join()
                    ? theirs
                    : new Shared(start(query, mine), new AtomicInteger(1), mine));
    boolean began = shared.all().equals(mine);
    if (began) {
      var unused = shared.plan().whenComplete((plan, fault) -> underWay.remove(query, shared));
    }
    // A request holds its memory until it is answered, so one that has gone does not await the
    // rest.
    CompletableFuture<Plan> left = new CompletableFuture<>();
    var unused =
        caller
            .gone()
            .thenRun(
                () -> {
                  if (shared.leave()) {
                    left.complete(Plan.unknown(query.algorithm()).stoppedBy(Limit.CANCELLED));
                  }
                });
    return shared.plan().applyToEither(left, plan -> began ? plan : plan.asCached());
  }

  private CompletableFuture<Plan> start(Query query, Caller caller) {
    Lane lane = query.looksQuick() ? lanes.quickPlans : lanes.longSearches;
    return lanes.start(lane, caller, query.timeLimit(), budget -> searcher.plan(query, budget));
  }

  /**
   * Makes a job that goes on from {@code best}, whatever had stopped it, or where none can be made,
   * answers after all.
   */
  private CompletableFuture<PlanOrJob> defer(Query query, Plan best, Caller caller, JobKey key) {
    return jobs.submit(
            query, best.merge(Plan.unknown(query.algorithm())), key.value(), caller.client())
        .thenApply(job -> new PlanOrJob(best, job))
        .exceptionally(fault -> withoutJob(best, whyNoJob(fault)));
  }

  /** Words a full queue or an outage, and throws any other fault on. */
  private static String whyNoJob(Throwable fault) {
    Throwable cause = NestedExceptionUtils.getMostSpecificCause(fault);
    if (cause instanceof BusyException || cause instanceof JobsUnavailableException) {
      return "the wait ended, and no job could carry the search on: " + cause.getMessage();
    }
    throw fault instanceof CompletionException wrapped ? wrapped : new CompletionException(fault);
  }

  private static PlanOrJob withoutJob(Plan best, String why) {
    return new PlanOrJob(best.proved() ? best : best.because(why), null);
  }

  /** Whether the search had more to do when it was stopped. */
  private static boolean cutShort(Plan plan) {
    return !plan.proved() && plan.limit() != Limit.MEMORY && plan.limit() != Limit.ENGINE;
  }
}
