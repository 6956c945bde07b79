package hopwise.qbert.jobs;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import hopwise.qbert.jobs.database.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.support.TaskUtils;
import org.springframework.stereotype.Component;

/**
 * Starts and stops the jobs with the service, and repeats all that must be done for them in
 * between. Each chore has a thread, so one that is slow holds up no other. One that fails is tried
 * again.
 */
@Component
class Chores implements SmartLifecycle {
  private static final Logger LOG = LoggerFactory.getLogger(Chores.class);
  private static final Duration BETWEEN_WARNINGS = Duration.ofMinutes(1);

  /**
   * The first check opens the database. It is put off, to leave the cores to the first requests.
   */
  private static final long FIRST_CHECK_MILLIS = 2000;

  private final class Chore {
    final String what;
    final long everyMillis;
    final Runnable work;
    Instant quietUntil = Instant.MIN;

    Chore(String what, long everyMillis, Runnable work) {
      this.what = what;
      this.everyMillis = everyMillis;
      this.work = work;
    }

    /**
     * Does nothing while the database is down. That has been logged already, and the chore would
     * only fail.
     */
    void run() {
      if (supervisor.isUsable()) {
        work.run();
      }
    }

    void warn(Throwable fault) {
      if (running && Instant.now().isAfter(quietUntil)) {
        quietUntil = Instant.now().plus(BETWEEN_WARNINGS);
        LOG.warn("Could not {}, and will try again: {}", what, Database.cause(fault));
      }
    }
  }

  private final Supervisor supervisor;
  private final JobQueue queue;
  private final List<Chore> chores;
  private final ScheduledExecutorService threads;
  private volatile boolean running;

  Chores(
      Supervisor supervisor,
      JobStore store,
      JobQueue queue,
      Worker worker,
      Handovers handovers,
      Endings endings) {
    this.supervisor = supervisor;
    this.queue = queue;
    chores =
        List.of(
            new Chore("tell waiters of ended jobs", 100, endings::poll),
            new Chore("save the jobs' progress", 200, worker::saveProgress),
            new Chore(
                "hand searches over", 200, () -> handovers.dropUnwanted(queue::hasFreeWorker)),
            new Chore("try out new jobs", 200, queue::tryOutNewJobs),
            new Chore("delete expired jobs", 1000, store::purge));
    threads =
        Executors.newScheduledThreadPool(chores.size() + 1, work -> new Thread(work, "job-chore"));
  }

  @Override
  public void start() {
    supervisor.start();
    running = true;
    repeat(
        TaskUtils.decorateTaskWithErrorHandler(supervisor::check, null, true),
        FIRST_CHECK_MILLIS,
        1000);
    for (Chore chore : chores) {
      repeat(
          TaskUtils.decorateTaskWithErrorHandler(chore::run, chore::warn, true),
          0,
          chore.everyMillis);
    }
  }

  @Override
  public void stop() {
    running = false;
    threads.shutdown();
    supervisor.stop();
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

  private void repeat(Runnable work, long firstMillis, long millis) {
    var unused = threads.scheduleWithFixedDelay(work, firstMillis, millis, MILLISECONDS);
  }
}
