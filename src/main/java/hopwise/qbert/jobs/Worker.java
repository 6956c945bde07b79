package hopwise.qbert.jobs;

import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Runs the jobs that this replica is handed, and keeps their rows up to date meanwhile. */
@Component
final class Worker {
  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
  private static final Duration RETRY = Duration.ofMillis(200);

  /** What is left for the queue to do with a job. */
  enum Verdict {
    DONE,
    HANDED_BACK,
    /** Another worker has taken the job over. */
    REPLACED
  }

  private record Running(Job job, Progress progress) {}

  private final JobStore store;
  private final JobSearch searcher;
  private final int maxCrashes;

  /** Each search's budget, and its job as it was when the search began. */
  private final Map<Budget, Running> searches = new ConcurrentHashMap<>();

  private volatile boolean stopping;

  Worker(JobStore store, JobSearch searcher, JobSettings settings) {
    this.store = store;
    this.searcher = searcher;
    maxCrashes = settings.maxCrashes();
  }

  /**
   * Runs the job on the calling thread, for what is left of its time limit. If that is more than
   * {@code most} and the search needs it, the job is handed back.
   */
  Verdict run(UUID id, Duration most) {
    if (stopping) {
      return Verdict.HANDED_BACK;
    }
    Job job = store.update(id, waiting -> waiting.started(maxCrashes)).orElse(null);
    if (job == null || job.state().finished()) {
      return Verdict.DONE;
    }
    Job after = saveEnd(id, search(job, most)).orElse(null);
    if (after != null && after.control().attempt() != job.control().attempt()) {
      return Verdict.REPLACED;
    }
    return after == null || after.state().finished() ? Verdict.DONE : Verdict.HANDED_BACK;
  }

  boolean isRunning(UUID id) {
    return searches.values().stream().anyMatch(running -> running.job.id().equals(id));
  }

  /** Saves what each search has found, and stops those whose jobs were cancelled or deleted. */
  void saveProgress() {
    searches.forEach(
        (budget, running) -> {
          Job job = running.job;
          Plan found = running.progress.best();
          // Under the row's lock, the search's end cannot be saved first and then be overwritten.
          UnaryOperator<Job> step =
              now -> found != null && searches.containsKey(budget) ? now.improvedBy(found) : now;
          if (store.update(job.id(), step).filter(now -> now.wants(attempt(job))).isEmpty()) {
            budget.ticket().stop(Limit.CANCELLED);
          }
        });
  }

  /** Stops every search, so that its job is handed back with the best that it has found. */
  void stop() {
    stopping = true;
    searches.keySet().forEach(budget -> budget.ticket().stop(Limit.CANCELLED));
  }

  /** Searches, and returns the step that records how the search ended. */
  private UnaryOperator<Job> search(Job job, Duration most) {
    Query query = Objects.requireNonNull(job.query());
    Duration left = query.timeLimit().minus(job.searchTime());
    boolean whole = left.compareTo(most) <= 0;
    Budget budget = new Budget(whole ? left : most);
    Progress progress = new Progress();
    searches.put(budget, new Running(job, progress));
    try {
      if (stopping) {
        budget.ticket().stop(Limit.CANCELLED);
      }
      Plan known = Objects.requireNonNullElse(job.best(), Plan.unknown(query.algorithm()));
      Plan found = searcher.resume(query, known, budget, progress);
      Plan end = !whole && found.limit() == Limit.TIME ? found.stoppedBy(Limit.CANCELLED) : found;
      return now -> now.searched(attempt(job), end);
    } catch (RuntimeException fault) {
      LOG.error("The search for job {} failed", Job.masked(job.id()), fault);
      return now -> now.failed("the search failed; the cause is in the service's log");
    } finally {
      searches.remove(budget);
    }
  }

  /**
   * Outwaits a database outage, so that a finished search is not done again. Any other fault would
   * only come again, so it fails the job.
   */
  private Optional<Job> saveEnd(UUID id, UnaryOperator<Job> end) {
    while (true) {
      try {
        return store.update(id, end);
      } catch (RuntimeException fault) {
        if (stopping || fault instanceof JobsUnavailableException) {
          throw fault;
        } else if (!Database.isOutage(fault)) {
          LOG.error("The end of job {} cannot be saved", Job.masked(id), fault);
          store.fail(id, "its result could not be saved; the cause is in the service's log");
          return Optional.empty();
        }
        LockSupport.parkNanos(RETRY.toNanos());
      }
    }
  }

  private static int attempt(Job job) {
    return job.control().attempt();
  }
}
