package hopwise.qbert.jobs;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.toMap;

import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the jobs that this replica is handed, and keeps their rows up to date meanwhile. */
final class Worker implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Worker.class);

  /** How often progress is saved, which is also how soon a cancel on any replica is noticed. */
  private static final Duration TICK = Duration.ofMillis(200);

  /** What is left for the queue to do with a job. */
  enum Verdict {
    DONE,
    HANDED_BACK,
    /** It is handed back so that another client gets the worker. */
    GAVE_WAY,
    /** Another worker has taken the job over. */
    REPLACED
  }

  private final JobStore store;
  private final JobSearch searcher;
  private final int maxCrashes;
  private final Set<Attempt> attempts = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService watcher =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "job-progress"));
  private volatile boolean stopping;

  Worker(JobStore store, JobSearch searcher, int maxCrashes) {
    this.store = store;
    this.searcher = searcher;
    this.maxCrashes = maxCrashes;
  }

  /** Runs the job on the calling thread, for the part of its budget that is not yet spent. */
  Verdict run(UUID id, Duration spent) {
    if (stopping) {
      return Verdict.HANDED_BACK;
    }
    Optional<Job> started = store.update(id, job -> job.started(maxCrashes));
    if (started.isEmpty() || started.get().state().finished()) {
      return Verdict.DONE;
    }
    Attempt attempt = new Attempt(started.get(), spent);
    return saveEnd(id, search(attempt)).map(job -> verdict(job, attempt)).orElse(Verdict.DONE);
  }

  /** How long each job here has been running. */
  Map<UUID, Duration> ages() {
    return attempts.stream()
        .collect(toMap(attempt -> attempt.job().id(), Attempt::age, (one, twin) -> one));
  }

  void giveWay(UUID id) {
    attempts.stream().filter(attempt -> attempt.job().id().equals(id)).forEach(Attempt::giveWay);
  }

  /** Stops every search, so that its job is handed back with the best that it has found. */
  void stop() {
    stopping = true;
    attempts.forEach(Attempt::stop);
  }

  @Override
  public void close() {
    watcher.shutdown();
  }

  /** Searches, and returns the step that records how the search ended. */
  private UnaryOperator<Job> search(Attempt attempt) {
    attempts.add(attempt);
    Future<?> watch =
        watcher.scheduleWithFixedDelay(
            () -> saveProgress(attempt), TICK.toMillis(), TICK.toMillis(), MILLISECONDS);
    try {
      if (stopping) {
        attempt.stop();
      }
      Plan found = attempt.search(searcher);
      return job -> job.searched(attempt.number(), found);
    } catch (RuntimeException fault) {
      LOG.error("The search for job {} failed", attempt.job().id(), fault);
      return job -> job.failed("the search failed; the cause is in the service's log");
    } finally {
      watch.cancel(false);
      attempts.remove(attempt);
    }
  }

  private void saveProgress(Attempt attempt) {
    try {
      // Under the row's lock, the attempt's end cannot be saved first and then be overwritten.
      Plan found = attempt.soFar();
      Optional<Job> saved =
          store.update(
              attempt.job().id(), job -> attempts.contains(attempt) ? job.improvedBy(found) : job);
      if (saved.isEmpty() || !saved.get().wants(attempt.number())) {
        attempt.stop();
      }
    } catch (RuntimeException outage) {
      LOG.debug("Progress was not saved; the search goes on", outage);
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
          LOG.error("The end of job {} cannot be saved", id, fault);
          store.fail(id, "its result could not be saved; the cause is in the service's log");
          return Optional.empty();
        }
        LOG.debug("The end of job {} was not saved; trying again", id, fault);
        LockSupport.parkNanos(TICK.toNanos());
      }
    }
  }

  private static Verdict verdict(Job job, Attempt attempt) {
    if (job.control().attempt() != attempt.number()) {
      return Verdict.REPLACED;
    }
    Verdict unfinished = attempt.gaveWay() ? Verdict.GAVE_WAY : Verdict.HANDED_BACK;
    return job.state().finished() ? Verdict.DONE : unfinished;
  }
}
