package hopwise.qbert.service;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import hopwise.capacity.Lanes;
import hopwise.capacity.Refusal;
import hopwise.qbert.jobs.JobSearch;
import hopwise.qbert.play.Hints;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.stereotype.Service;

/**
 * The one way in for everything that searches. It gives the work a thread in the {@link Lanes}, a
 * budget, and a planner that remembers proofs, and it times the work for the metrics. No method
 * blocks.
 */
@Service
public class Searches implements JobSearch.Starter, ApplicationListener<ContextClosedEvent> {
  private static final Duration SHUTDOWN_GRACE = Duration.ofSeconds(5);

  /** The value of the tags {@code algorithm} and {@code status} for an answer that is no plan. */
  private static final String NO_PLAN = "NONE";

  private final Lanes lanes;
  private final RememberingPlanner planner;
  private final MeterRegistry meters;

  /** The work that requests are waiting for. */
  private final Set<Inquiry<?>> awaited = ConcurrentHashMap.newKeySet();

  Searches(
      Lanes lanes,
      Planner planner,
      MemoryPool pool,
      SearchSettings settings,
      MeterRegistry meters) {
    this.lanes = lanes;
    this.planner = new RememberingPlanner(planner, pool, settings.cacheSize(), meters);
    this.meters = meters;
  }

  /**
   * Answers a question that searches.
   *
   * @param kind names the question in the metrics
   * @param time the budget, which starts now, and ends early if the caller goes
   * @param question must have no side effects, since it runs again if it was moved aside
   */
  public <T> CompletableFuture<T> run(
      String kind, Duration time, Caller caller, BiFunction<Planner, Budget, T> question) {
    return run(kind, time, caller, question, answer -> null);
  }

  public CompletableFuture<Hints> hints(Query query, Caller caller) {
    return run(
        "hints",
        query.timeLimit(),
        caller,
        (planner, budget) -> Hints.of(planner, query.puzzle(), query.algorithm(), budget),
        Hints::plan);
  }

  @Override
  public JobSearch start(Query query, Plan known) {
    JobSearch search = plan(query, known, "");
    search.adopt();
    return search;
  }

  /**
   * At shutdown, searches get a few seconds to finish. Those that do not are then stopped, so that
   * each still answers with its best route or a job.
   */
  @Override
  public void onApplicationEvent(ContextClosedEvent closing) {
    CompletableFuture.delayedExecutor(SHUTDOWN_GRACE.toNanos(), NANOSECONDS)
        .execute(() -> awaited.forEach(inquiry -> inquiry.stop(Limit.CANCELLED)));
  }

  /** An earlier search's proof for this query. */
  Optional<Plan> recall(Query query) {
    return planner.recall(query.puzzle(), query.algorithm());
  }

  /** Starts a search for the query's whole time limit, which a job may take over. */
  JobSearch plan(Query query, Plan known, String client) {
    Progress progress = new Progress();
    Inquiry<Plan> inquiry =
        begin(
            "plan",
            query.timeLimit(),
            client,
            budget -> searchUntilEnd(query, known, budget, progress),
            plan -> plan);
    return new PlanSearch(inquiry, progress);
  }

  private <T> CompletableFuture<T> run(
      String kind,
      Duration time,
      Caller caller,
      BiFunction<Planner, Budget, T> question,
      Function<T, @Nullable Plan> planIn) {
    Inquiry<T> inquiry =
        begin(kind, time, caller.client(), budget -> answer(question, budget), planIn);
    var unused = caller.gone().thenRun(() -> inquiry.stop(Limit.CANCELLED));
    return inquiry.answer();
  }

  /** If a limit ends a question before it has any answer, the client gets 503 and may try again. */
  private <T> T answer(BiFunction<Planner, Budget, T> question, Budget budget) {
    try {
      return question.apply(planner, budget);
    } catch (LimitReached reached) {
      throw new Refusal.Busy(reached.limit().words());
    }
  }

  private <T> Inquiry<T> begin(
      String kind,
      Duration time,
      String client,
      Function<Budget, T> work,
      Function<T, @Nullable Plan> planIn) {
    long deadline = System.nanoTime() + time.toNanos();
    Inquiry<T> inquiry =
        new Inquiry<>(
            lanes,
            client,
            ticket -> {
              long began = System.nanoTime();
              T answer = work.apply(new Budget(ticket, Duration.ofNanos(deadline - began)));
              if (ticket.stopped() != Limit.CROWDED) {
                record(kind, planIn.apply(answer), System.nanoTime() - began);
              }
              return answer;
            });
    awaited.add(inquiry);
    // Work that is paused or waits for a thread cannot see that its time is up, so it is told.
    var unused =
        inquiry
            .answer()
            .copy()
            .orTimeout(time.toNanos(), NANOSECONDS)
            .whenComplete((answer, timeout) -> inquiry.stop(Limit.TIME));
    unused = inquiry.answer().whenComplete((answer, fault) -> awaited.remove(inquiry));
    return inquiry;
  }

  /** Goes on until the budget ends, also if the search had to leave its memory to an older one. */
  private Plan searchUntilEnd(Query query, Plan known, Budget budget, Progress progress) {
    Plan plan = known;
    do {
      plan = planner.resume(query.puzzle(), query.algorithm(), plan, budget, progress);
    } while (plan.limit() == Limit.CROWDED && budget.limit() == null);
    Limit end = budget.limit();
    return end != null && plan.limit() == Limit.CROWDED ? plan.stoppedBy(end) : plan;
  }

  private void record(String kind, @Nullable Plan plan, long nanos) {
    String algorithm = plan == null ? NO_PLAN : plan.stats().algorithm().name();
    String status = plan == null ? NO_PLAN : plan.status().name();
    meters
        .timer("hopwise.search", "kind", kind, "algorithm", algorithm, "status", status)
        .record(nanos, NANOSECONDS);
  }

  private final class PlanSearch implements JobSearch {
    private final Inquiry<Plan> inquiry;
    private final Progress progress;

    PlanSearch(Inquiry<Plan> inquiry, Progress progress) {
      this.inquiry = inquiry;
      this.progress = progress;
    }

    /** A second run that was cut short may have found less than the first, so both count. */
    @Override
    public CompletableFuture<Plan> result() {
      return inquiry
          .answer()
          .thenApply(
              last -> {
                Plan best = progress.best();
                return best == null || last.proved() ? last : best.merge(last);
              });
    }

    @Override
    public @Nullable Plan best() {
      return progress.best();
    }

    @Override
    public void stop(Limit cause) {
      inquiry.stop(cause);
    }

    @Override
    public void adopt() {
      awaited.remove(inquiry);
      inquiry.detach();
    }
  }
}
