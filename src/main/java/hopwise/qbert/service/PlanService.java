package hopwise.qbert.service;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import hopwise.capacity.Refusal;
import hopwise.qbert.jobs.Job;
import hopwise.qbert.jobs.JobSearch;
import hopwise.qbert.jobs.Jobs;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Service;

/**
 * Decides what a request for a plan gets: the job that its key names, a remembered proof, the
 * result of a search, or a job that carries that search on. No method blocks.
 */
@Service
public class PlanService {
  /** What a request for a plan gets. */
  public sealed interface Reply {}

  public record WithPlan(Plan plan) implements Reply {}

  public record WithJob(Job job) implements Reply {}

  /** A database that is frozen must not hold up a plan that may never need it. */
  private static final Duration LONGEST_LOOKUP = Duration.ofSeconds(1);

  private final Searches searches;
  private final Jobs jobs;

  PlanService(Searches searches, Jobs jobs) {
    this.searches = searches;
    this.jobs = jobs;
  }

  /**
   * Answers within the wait, and makes a job of a search that has not ended by then. No job is made
   * for a caller that has gone, unless it can find that job again by its key.
   */
  public CompletableFuture<Reply> plan(Query query, Duration wait, Caller caller, JobKey key) {
    if (wait.isZero()) {
      return job(query, caller, key)
          .exceptionallyCompose(
              fault -> withoutJob(start(query.within(wait), caller), whyNoJob(fault)));
    }
    return earlierJob(query, key)
        .thenCompose(
            job ->
                job.<Reply>map(WithJob::new)
                    .or(() -> searches.recall(query).map(WithPlan::new))
                    .map(CompletableFuture::completedFuture)
                    .orElseGet(() -> search(query, wait, caller, key)));
  }

  /** Makes a job at once. */
  public CompletableFuture<Reply> job(Query query, Caller caller, JobKey key) {
    return jobs.submit(query, null, key.value(), caller.client()).<Reply>thenApply(WithJob::new);
  }

  /** The job that the caller's own key names, if it has this query and the store can be read. */
  private CompletableFuture<Optional<Job>> earlierJob(Query query, JobKey key) {
    if (key.value() == null || !key.knownToCaller()) {
      return completedFuture(Optional.empty());
    }
    return jobs.findByKey(key.value())
        .orTimeout(LONGEST_LOOKUP.toNanos(), NANOSECONDS)
        .handle((job, fault) -> fault == null ? job : Optional.<Job>empty())
        .thenApply(job -> job.filter(found -> query.equals(found.query())));
  }

  /** The search has its whole time limit from the start, so the wait does not change its course. */
  private CompletableFuture<Reply> search(Query query, Duration wait, Caller caller, JobKey key) {
    JobSearch search = start(query, caller);
    boolean mayOutlastWait = query.timeLimit().compareTo(wait) > 0;
    CompletableFuture<Boolean> ended = search.result().handle((plan, fault) -> true);
    var unused = caller.gone().thenRun(() -> ended.complete(false));
    if (mayOutlastWait) {
      unused = ended.completeOnTimeout(false, wait.toNanos(), NANOSECONDS).thenRun(() -> {});
    }
    return ended.thenCompose(
        hasEnded -> {
          boolean gone = caller.gone().isDone();
          boolean wantsJob = gone ? key.knownToCaller() : mayOutlastWait;
          Plan best = search.best();
          if (!hasEnded && wantsJob && best != null && jobs.hasFreeWorker()) {
            return jobs.carryOn(search, query, best, key.value(), caller.client())
                .<Reply>thenApply(WithJob::new)
                .exceptionallyCompose(
                    fault -> {
                      search.stop(Limit.TIME);
                      return withoutJob(search, whyNoJob(fault));
                    });
          }
          search.stop(gone ? Limit.CANCELLED : Limit.TIME);
          return search
              .result()
              .thenCompose(
                  plan ->
                      wantsJob && cutShort(plan)
                          ? queue(search, query, plan, caller, key)
                          : completedFuture(new WithPlan(plan)));
        });
  }

  private JobSearch start(Query query, Caller caller) {
    return searches.plan(query, Plan.unknown(query.algorithm()), caller.client());
  }

  /** Makes a job that will start from the plan with which a search has ended. */
  private CompletableFuture<Reply> queue(
      JobSearch ended, Query query, Plan best, Caller caller, JobKey key) {
    Plan unstopped = best.merge(Plan.unknown(query.algorithm()));
    return jobs.submit(query, unstopped, key.value(), caller.client())
        .<Reply>thenApply(WithJob::new)
        .exceptionallyCompose(fault -> withoutJob(ended, whyNoJob(fault)));
  }

  /** The message for a full queue or an outage. Any other fault is thrown again. */
  private static String whyNoJob(Throwable fault) {
    Throwable cause = NestedExceptionUtils.getMostSpecificCause(fault);
    if (cause instanceof Refusal.Busy || cause instanceof Refusal.Unavailable) {
      return "the wait ended, and no job could carry the search on: " + cause.getMessage();
    }
    throw fault instanceof CompletionException wrapped ? wrapped : new CompletionException(fault);
  }

  private static CompletableFuture<Reply> withoutJob(JobSearch search, String why) {
    return search
        .result()
        .thenApply(best -> new WithPlan(best.proved() ? best : best.because(why)));
  }

  /** Whether the search had more to do when it was stopped. */
  private static boolean cutShort(Plan plan) {
    return !plan.proved() && plan.limit() != Limit.MEMORY && plan.limit() != Limit.ENGINE;
  }
}
