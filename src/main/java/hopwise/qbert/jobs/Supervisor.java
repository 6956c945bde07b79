package hopwise.qbert.jobs;

import static java.util.concurrent.Executors.newFixedThreadPool;

import hopwise.capacity.Refusal;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.jobs.database.H2Import;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/**
 * Stands between requests and the job database, and knows whether that database is up.
 *
 * <p>Work goes in from the server's threads, and runs on threads of this class, so a frozen
 * database cannot hold the server up. Out comes its result, or {@link Refusal.Unavailable} if the
 * database is to blame. A check every second finds outages and their ends. During one, work is
 * refused at once and the queue starts no jobs.
 *
 * <p>If the database refuses the service, as for a wrong password, the service does not start. If
 * it only cannot be reached, the service starts and waits for it.
 */
@Component
class Supervisor {
  private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);

  /** How long the database is reported as down after it has refused a new job. */
  private static final Duration DOUBT = Duration.ofMinutes(1);

  private final Database database;
  private final JobStore store;
  private final JobQueue queue;
  private final ApplicationEventPublisher events;
  private final ExecutorService calls = newFixedThreadPool(3, named("job-call"));

  /** New jobs are stored one at a time, so that two cannot both take the last of the room. */
  private final ExecutorService submits = newFixedThreadPool(1, named("job-submit"));

  private volatile boolean opened;
  private volatile boolean up = true;
  private volatile Instant doubtUntil = Instant.MIN;
  private volatile double queuedJobs = Double.NaN;
  private volatile double runningJobs = Double.NaN;
  private ReadinessState readiness = ReadinessState.ACCEPTING_TRAFFIC;

  Supervisor(
      Database database,
      JobStore store,
      JobQueue queue,
      ApplicationEventPublisher events,
      MeterRegistry meters) {
    this.database = database;
    this.store = store;
    this.queue = queue;
    this.events = events;
    Gauge.builder("hopwise.jobs.database.up", () -> up && Instant.now().isAfter(doubtUntil) ? 1 : 0)
        .register(meters);
    Gauge.builder("hopwise.jobs.queued", () -> queuedJobs).register(meters);
    Gauge.builder("hopwise.jobs.running", () -> runningJobs).register(meters);
  }

  /** Does work on the database, or fails with {@link Refusal.Unavailable}. */
  <T> CompletableFuture<T> call(Supplier<T> work) {
    return CompletableFuture.supplyAsync(() -> run(work), calls);
  }

  /**
   * Like {@link #call}, for a new job. A full disk passes the check, which stores nothing. So a job
   * that cannot be stored also marks the database as down in the metrics.
   */
  CompletableFuture<Job> submit(Supplier<Job> work) {
    return CompletableFuture.supplyAsync(() -> run(work), submits)
        .whenComplete(
            (job, fault) -> {
              if (fault == null || fault.getCause() instanceof Refusal.Unavailable) {
                doubtUntil = fault == null ? Instant.MIN : Instant.now().plus(DOUBT);
              }
            });
  }

  /**
   * Opens the database, or throws. The embedded one is known to be usable, since it is locked
   * already, so it is opened at its first use unless it has jobs to import.
   */
  void start() {
    if (!database.isEmbedded() || H2Import.isDue(database)) {
      try {
        open();
      } catch (RuntimeException fault) {
        if (!database.isOutOfReach(fault)) {
          throw database.refusal(fault);
        }
        goDown(fault);
      }
    }
  }

  void stop() {
    calls.shutdown();
    submits.shutdown();
  }

  /** Whether the database has been opened, and passed its last check. */
  boolean isUsable() {
    return opened && up;
  }

  private <T> T run(Supplier<T> work) {
    try {
      if (up) {
        open();
        return work.get();
      }
    } catch (RuntimeException fault) {
      if (opened && !Database.isOutage(fault)) {
        throw fault;
      }
      LOG.warn("The job database failed a request: {}", Database.cause(fault));
    }
    throw new Refusal.Unavailable(
        "the job database is not available; plans that end within their wait still work");
  }

  private synchronized void open() {
    if (!opened) {
      database.migrate();
      H2Import.run(database, id -> store.find(id).ifPresent(job -> queue.add(job, 0)));
      opened = true;
      queue.resume();
    }
  }

  /** Finds out whether the database takes writes, and counts the jobs for the metrics. */
  void check() {
    try {
      open();
      database.checkWritable();
      queuedJobs = store.count(JobState.QUEUED);
      runningJobs = store.count(JobState.RUNNING);
      if (!up) {
        database.dropConnections();
        queue.resume();
        up = true;
        doubtUntil = Instant.MIN;
        setReadiness(ReadinessState.ACCEPTING_TRAFFIC);
        LOG.info("The job database is back");
      }
    } catch (RuntimeException fault) {
      goDown(fault);
    }
  }

  private void goDown(RuntimeException fault) {
    if (up && !calls.isShutdown()) {
      LOG.warn("The job database is down; job routes answer 503 until it is back", fault);
    }
    up = false;
    queuedJobs = Double.NaN;
    runningJobs = Double.NaN;
    queue.pause();
    database.dropConnections();
    // A refusal such as a wrong password would have stopped the start, had it been known then.
    if (!opened && !database.isOutOfReach(fault) && setReadiness(ReadinessState.REFUSING_TRAFFIC)) {
      LOG.error("Not ready: the job database cannot be opened: {}", Database.cause(fault));
    }
  }

  /** Returns whether the readiness has changed. */
  private boolean setReadiness(ReadinessState state) {
    boolean changes = readiness != state && !calls.isShutdown();
    if (changes) {
      readiness = state;
      AvailabilityChangeEvent.publish(events, this, state);
    }
    return changes;
  }

  private static ThreadFactory named(String name) {
    return work -> new Thread(work, name);
  }
}
