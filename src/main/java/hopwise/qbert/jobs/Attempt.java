package hopwise.qbert.jobs;

import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.Objects;

/** One search for a job. It starts from the job's saved plan. */
final class Attempt {
  private final Job job;
  private final Query query;
  private final Budget budget;
  private final long began = System.nanoTime();
  private volatile boolean gaveWay;

  /** Begins the attempt that {@link Job#started} numbered, with the time that is not yet spent. */
  Attempt(Job job, Duration spent) {
    this.job = job;
    query = Objects.requireNonNull(job.query());
    budget = new Budget(query.timeLimit().minus(spent));
  }

  Job job() {
    return job;
  }

  int number() {
    return job.control().attempt();
  }

  Plan search(JobSearch search) {
    return search.resume(query, saved(), budget);
  }

  /** What the search has found so far. Safe from any thread, as is {@link #stop}. */
  Plan soFar() {
    return Objects.requireNonNullElse(budget.soFar(), saved());
  }

  void stop() {
    budget.stop(Limit.CANCELLED);
  }

  /** Stops the search because its worker is another client's due. */
  void giveWay() {
    gaveWay = true;
    stop();
  }

  boolean gaveWay() {
    return gaveWay;
  }

  Duration age() {
    return Duration.ofNanos(System.nanoTime() - began);
  }

  private Plan saved() {
    return Objects.requireNonNullElse(job.best(), Plan.unknown(query.algorithm()));
  }
}
