package hopwise.qbert.jobs;

import hopwise.capacity.Refusal;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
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

/**
 * Runs the jobs that the {@link JobQueue} gives this replica. It starts or adopts a job's search,
 * saves its progress while it runs, and stores how it ended.
 */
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

  private final JobStore store;
  private final JobSearch.Starter starter;
  private final Handovers handovers;
  private final int maxCrashes;

  /** Each search under way, and its job as it was when the search began. */
  private final Map<JobSearch, Job> searches = new ConcurrentHashMap<>();

  private volatile boolean stopping;

  Worker(JobStore store, JobSearch.Starter starter, Handovers handovers, JobSettings settings) {
    this.store = store;
    this.starter = starter;
    this.handovers = handovers;
    maxCrashes = settings.maxCrashes();
  }

  /** Runs the job for what is left of its time limit, and returns when that search has ended. */
  Verdict run(UUID id) {
    if (stopping) {
      return Verdict.HANDED_BACK;
    }
    Optional<JobSearch> underWay = handovers.take(id);
    try {
      underWay.ifPresent(JobSearch::adopt);
      Job job = store.update(id, waiting -> waiting.started(maxCrashes)).orElse(null);
      if (job == null || job.state().finished()) {
        return Verdict.DONE;
      }
      JobSearch search = underWay.orElseGet(() -> start(job, job.timeLeft()));
      Job after = saveEnd(id, awaitEnd(job, search)).orElse(null);
      if (after != null && attempt(after) != attempt(job)) {
        return Verdict.REPLACED;
      }
      return after == null || after.state().finished() ? Verdict.DONE : Verdict.HANDED_BACK;
    } finally {
      // If the job was cancelled or could not be read, nothing else would stop this search.
      underWay.ifPresent(search -> search.stop(Limit.CANCELLED));
    }
  }

  /**
   * Searches a waiting job for at most {@code time}, and says whether that has ended it. The job
   * stays in the queue meanwhile, so a kill during this search changes nothing.
   */
  boolean tryOut(Job job, Duration time) {
    boolean whole = job.timeLeft().compareTo(time) <= 0;
    Plan found = start(job, whole ? job.timeLeft() : time).result().join();
    Plan end = !whole && found.limit() == Limit.TIME ? found.stoppedBy(Limit.CANCELLED) : found;
    return store
        .update(job.id(), now -> now.searched(Job.NO_ATTEMPT, end))
        .filter(now -> now.state().finished())
        .isPresent();
  }

  boolean isRunning(UUID id) {
    return searches.values().stream().anyMatch(job -> job.id().equals(id));
  }

  /** Saves what each search has found, and stops those whose jobs were cancelled or deleted. */
  void saveProgress() {
    searches.forEach(
        (search, job) -> {
          Plan found = search.best();
          // Under the row's lock, the search's end cannot be saved first and then be overwritten.
          UnaryOperator<Job> step =
              now -> found != null && searches.containsKey(search) ? now.improvedBy(found) : now;
          if (store.update(job.id(), step).filter(now -> now.wants(attempt(job))).isEmpty()) {
            search.stop(Limit.CANCELLED);
          }
        });
  }

  /** Stops every search, so that its job is handed back with the best that it has found. */
  void stop() {
    stopping = true;
    searches.keySet().forEach(search -> search.stop(Limit.CANCELLED));
  }

  private JobSearch start(Job job, Duration time) {
    Query query = Objects.requireNonNull(job.query());
    Plan known = Objects.requireNonNullElse(job.best(), Plan.unknown(query.algorithm()));
    return starter.start(query.within(time), known);
  }

  /** Waits for the search, and returns the step that records how it ended. */
  private UnaryOperator<Job> awaitEnd(Job job, JobSearch search) {
    searches.put(search, job);
    try {
      if (stopping) {
        search.stop(Limit.CANCELLED);
      }
      Plan found = search.result().join();
      return now -> now.searched(attempt(job), found);
    } catch (RuntimeException fault) {
      LOG.error("The search for job {} failed", Job.masked(job.id()), fault);
      return now -> now.failed("the search failed; the cause is in the service's log");
    } finally {
      searches.remove(search);
    }
  }

  /**
   * Tries again until a database outage is over, so that a finished search is not done again. Any
   * other fault would only come again, so it fails the job.
   */
  private Optional<Job> saveEnd(UUID id, UnaryOperator<Job> end) {
    while (true) {
      try {
        return store.update(id, end);
      } catch (RuntimeException fault) {
        if (stopping || fault instanceof Refusal.Unavailable) {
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
