package hopwise.qbert.service;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import hopwise.capacity.Lanes;
import hopwise.qbert.jobs.Job;
import hopwise.qbert.jobs.Jobs;
import hopwise.qbert.jobs.JobsUnavailableException;
import hopwise.qbert.play.Hints;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.BusyException;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.stereotype.Service;

/** Decides what a request gets: a remembered proof, a search in a lane, or a job. Never blocks. */
@Service
public class PlanService implements ApplicationListener<ContextClosedEvent> {
  /** The best plan so far, and the job that carries its search on, if one does. */
  public record PlanOrJob(Plan plan, @Nullable Job job) {}

  private static final Duration SHUTDOWN_GRACE = Duration.ofSeconds(5);

  private final Lanes lanes;
  private final Searcher searcher;
  private final Jobs jobs;
  private final Map<Budget, CompletableFuture<Limit>> underWay = new ConcurrentHashMap<>();

  PlanService(Lanes lanes, Searcher searcher, Jobs jobs) {
    this.lanes = lanes;
    this.searcher = searcher;
    this.jobs = jobs;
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
    return search(query.within(wait), caller)
        .thenCompose(
            plan ->
                cutShort(plan) && (caller.gone().isDone() ? key.knownToCaller() : mayOutlastWait)
                    ? defer(query, plan, caller, key)
                    : completedFuture(new PlanOrJob(plan, null)));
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

  /**
   * Runs any question that searches. Its wait for a thread counts as part of its time, and its
   * budget ends early if the caller goes.
   */
  public <T> CompletableFuture<T> run(
      boolean looksQuick, Duration time, Caller caller, Function<Budget, T> question) {
    Budget budget = new Budget(time);
    CompletableFuture<Limit> end = new CompletableFuture<>();
    underWay.put(budget, end);
    var unused = caller.gone().thenRun(() -> end.complete(Limit.CANCELLED));
    CompletableFuture<Void> timeUp =
        end.completeOnTimeout(Limit.TIME, time.toNanos(), NANOSECONDS)
            .thenAccept(budget.ticket()::stop);
    Supplier<T> work = () -> question.apply(budget);
    CompletableFuture<T> answer =
        looksQuick
            ? lanes.runQuick(caller.client(), work, () -> budget.ticket().stop(Limit.CROWDED))
            : lanes.runLong(caller.client(), work, timeUp);
    return answer.whenComplete((result, fault) -> underWay.remove(budget).cancel(false));
  }

  /** A search that outlasts the grace still answers, with its best or as a job, before the end. */
  @Override
  public void onApplicationEvent(ContextClosedEvent closing) {
    CompletableFuture.delayedExecutor(SHUTDOWN_GRACE.toNanos(), NANOSECONDS)
        .execute(() -> underWay.values().forEach(end -> end.complete(Limit.CANCELLED)));
  }

  private CompletableFuture<Plan> search(Query query, Caller caller) {
    return searcher
        .recall(query)
        .map(CompletableFuture::completedFuture)
        .orElseGet(
            () ->
                run(
                    query.looksQuick(),
                    query.timeLimit(),
                    caller,
                    budget ->
                        searcher.resume(
                            query, Plan.unknown(query.algorithm()), budget, new Progress())));
  }

  /**
   * Makes a job that starts from {@code best}, whatever had stopped it, or where none can be made,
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
