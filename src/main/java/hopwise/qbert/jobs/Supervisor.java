package hopwise.qbert.jobs;

import static java.util.concurrent.Executors.newFixedThreadPool;
import static java.util.concurrent.Executors.newScheduledThreadPool;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.jobs.database.H2Import;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.support.TaskUtils;
import org.springframework.stereotype.Component;
import org.springframework.util.ErrorHandler;

/**
 * Opens the database, checks it every second, and runs all work on it away from the server's
 * threads. While it is down, calls are refused at once. A database that turns the service away
 * stops it from starting; one that is only out of reach is waited for.
 */
@Component
class Supervisor implements SmartLifecycle {
  private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);
  private static final Duration DOUBT = Duration.ofMinutes(1);

  private final Database database;
  private final JobStore store;
  private final JobQueue queue;
  private final ApplicationEventPublisher events;
  private final Worker worker;
  private final Handovers handovers;
  private final Endings endings;
  private final ScheduledExecutorService chores = newScheduledThreadPool(6, named("job-chore"));
  private final ExecutorService calls = newFixedThreadPool(3, named("job-call"));

  /** One at a time, so that the queue's limit holds. */
  private final ExecutorService submits = newFixedThreadPool(1, named("job-submit"));

  private volatile boolean running;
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
      Worker worker,
      Handovers handovers,
      Endings endings,
      ApplicationEventPublisher events,
      MeterRegistry meters) {
    this.database = database;
    this.store = store;
    this.queue = queue;
    this.worker = worker;
    this.handovers = handovers;
    this.endings = endings;
    this.events = events;
    Gauge.builder("hopwise.jobs.database.up", () -> up && Instant.now().isAfter(doubtUntil) ? 1 : 0)
        .register(meters);
    Gauge.builder("hopwise.jobs.queued", () -> queuedJobs).register(meters);
    Gauge.builder("hopwise.jobs.running", () -> runningJobs).register(meters);
  }

  /** Does work on the database, or fails with {@link JobsUnavailableException}. */
  <T> CompletableFuture<T> call(Supplier<T> work) {
    return CompletableFuture.supplyAsync(() -> run(work), calls);
  }

  /** Like {@link #call}, for a new job. A full disk passes every check, so this tells of one. */
  CompletableFuture<Job> submit(Supplier<Job> work) {
    return CompletableFuture.supplyAsync(() -> run(work), submits)
        .whenComplete(
            (job, fault) -> {
              if (fault == null || fault.getCause() instanceof JobsUnavailableException) {
                doubtUntil = fault == null ? Instant.MIN : Instant.now().plus(DOUBT);
              }
            });
  }

  /** The embedded database is locked already, so the service's first answers need not wait. */
  @Override
  public void start() {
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
    running = true;
    every(2000, 1000, this::check);
    every(200, 200, worker::saveProgress);
    every(200, 200, () -> handovers.dropUnwanted(queue::hasFreeWorker));
    every(200, 200, queue::tryOutNewJobs);
    every(100, 100, endings::poll);
    every(60_000, 60_000, store::purge);
  }

  @Override
  public void stop() {
    running = false;
    chores.shutdown();
    calls.shutdown();
    submits.shutdown();
    queue.stop();
  }

  @Override
  public boolean isRunning() {
    return running;
  }

  /** Stops after the web server, whose last requests may still become jobs. */
  @Override
  public int getPhase() {
    return WebServerApplicationContext.START_STOP_LIFECYCLE_PHASE - 1;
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
    throw new JobsUnavailableException(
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

  private void check() {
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
    if (up && !chores.isShutdown()) {
      LOG.warn("The job database is down; job routes answer 503 until it is back", fault);
    }
    up = false;
    queuedJobs = Double.NaN;
    runningJobs = Double.NaN;
    queue.pause();
    database.dropConnections();
    // Had the database been within reach at the start, this would have stopped it.
    if (!opened && !database.isOutOfReach(fault) && setReadiness(ReadinessState.REFUSING_TRAFFIC)) {
      LOG.error("Not ready: the job database cannot be opened: {}", Database.cause(fault));
    }
  }

  /** Says whether that is a change. */
  private boolean setReadiness(ReadinessState state) {
    boolean changes = readiness != state && !chores.isShutdown();
    if (changes) {
      readiness = state;
      AvailabilityChangeEvent.publish(events, this, state);
    }
    return changes;
  }

  private void every(long firstMillis, long millis, Runnable chore) {
    ErrorHandler tryAgain = fault -> LOG.debug("A chore failed, and will be tried again", fault);
    Runnable lasting = TaskUtils.decorateTaskWithErrorHandler(chore, tryAgain, true);
    var unused = chores.scheduleWithFixedDelay(lasting, firstMillis, millis, MILLISECONDS);
  }

  private static ThreadFactory named(String name) {
    return work -> new Thread(work, name);
  }
}
