package hopwise.qbert.jobs;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.exceptions.TaskInstanceException;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.jdbc.SqliteJdbcCustomization;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import hopwise.qbert.jobs.database.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Decides when a stored job runs, and on which replica. Each job goes in with a <em>place</em>, a
 * number that {@link Quotas} chooses so that clients take turns. Jobs come out to the {@link
 * Worker} with the lowest place first, and among equal places the oldest. A running job is never
 * interrupted.
 *
 * <p>The queue is a db-scheduler table with one row for each job that has not ended. A job and its
 * row are stored in one transaction, and the row is removed only after the job's end is stored, so
 * no job can be stranded. A replica marks the rows that it runs with heartbeats. When those stop,
 * any replica puts the row back.
 */
@Component
final class JobQueue {
  private static final Logger LOG = LoggerFactory.getLogger(JobQueue.class);
  private static final TaskDescriptor<Void> PLAN = TaskDescriptor.of("plan");
  private static final int MISSED_HEARTBEATS = 4;

  /** How long a new job is searched ahead of its turn while every worker is busy. */
  private static final Duration TRIAL = Duration.ofSeconds(1);

  private final JobStore store;
  private final Worker worker;
  private final JobSettings settings;
  private final Scheduler scheduler;

  /** Before this time, missing heartbeats do not show that a worker has died. */
  private volatile Instant trustHeartbeatsFrom = Instant.MAX;

  /** Runs nothing until {@link #resume}. */
  JobQueue(Database database, JobStore store, Worker worker, JobSettings settings) {
    this.store = store;
    this.worker = worker;
    this.settings = settings;
    scheduler = scheduler(database);
  }

  /** Joins the caller's transaction. Call {@link #wake} once that has committed. */
  void add(Job job, int place) {
    scheduler.scheduleIfNotExists(
        PLAN.instance(job.id().toString()).priority(-place).build(), job.createdAt());
  }

  /**
   * Lets a free worker take a job now, and not at the next poll. With no free worker it does
   * nothing, because db-scheduler would keep the rows that it fetched in memory until one is free.
   */
  void wake() {
    if (hasFreeWorker()) {
      scheduler.triggerCheckForDueExecutions();
    }
  }

  boolean hasFreeWorker() {
    return scheduler.getCurrentlyExecuting().size() < settings.threads();
  }

  /**
   * While every worker is busy, gives each new job one short search, in the queue's order. That
   * ends a small job, so it never waits for a long one. Any other job keeps its place and its
   * progress.
   */
  void tryOutNewJobs() {
    while (settings.threads() > 0
        && !hasFreeWorker()
        && !scheduler.getSchedulerState().isPaused()) {
      Optional<Job> job = store.claimUntried();
      if (job.isEmpty()) {
        return;
      } else if (job.get().state().finished() || worker.tryOut(job.get(), TRIAL)) {
        remove(job.get().id());
      }
    }
  }

  /** Takes a job that has ended or been deleted out of the queue. */
  void remove(UUID id) {
    try {
      scheduler.cancel(PLAN.instanceId(id.toString()));
    } catch (TaskInstanceException notWaiting) {
      // It is gone already, or a worker has it and will remove it.
    }
  }

  /** Starts no more jobs, since the database is down. Searches under way go on. */
  void pause() {
    trustHeartbeatsFrom = Instant.MAX;
    scheduler.pause();
  }

  /** Starts jobs, since the database is up. */
  void resume() {
    // No replica could write a heartbeat while it was down, so each gets time to write one now.
    trustHeartbeatsFrom =
        Instant.now().plus(settings.heartbeat().multipliedBy(MISSED_HEARTBEATS - 1));
    scheduler.resume();
    if (settings.threads() > 0 && !scheduler.getSchedulerState().isStarted()) {
      scheduler.start();
    }
  }

  /** Stops the running jobs and puts them back in the queue, with what they have found. */
  void stop() {
    pause();
    worker.stop();
    scheduler.stop();
  }

  private Scheduler scheduler(Database database) {
    var task =
        Tasks.custom(PLAN)
            .onFailure(this::retryLater)
            .onDeadExecution(this::revive)
            .execute(
                (instance, context) ->
                    switch (worker.run(UUID.fromString(instance.getId()))) {
                      case DONE -> new CompletionHandler.OnCompleteRemove<>();
                      case HANDED_BACK -> JobQueue::putBack;
                      case REPLACED -> (complete, operations) -> {};
                    });
    return Scheduler.create(database.joiningTransactions(), task)
        // Without these two it would connect to learn the database, and ask the DNS for a name.
        .jdbcCustomization(
            database.isEmbedded()
                ? new SqliteJdbcCustomization()
                : new PostgreSqlJdbcCustomization(false, false))
        .schedulerName(new SchedulerName.Fixed(UUID.randomUUID().toString()))
        .enablePriority()
        .threads(Math.max(1, settings.threads()))
        .pollUsingFetch(0.5, 1)
        .pollingInterval(Duration.ofMillis(500))
        .heartbeatInterval(settings.heartbeat())
        .missedHeartbeatsLimit(MISSED_HEARTBEATS)
        .shutdownMaxWait(Duration.ofSeconds(5))
        .build();
  }

  private void retryLater(ExecutionComplete failed, ExecutionOperations<Void> operations) {
    String job = Job.masked(UUID.fromString(failed.getExecution().getId()));
    LOG.warn(
        "Job {} will be tried again: {}", job, failed.getCause().map(Database::cause).orElse(""));
    operations.reschedule(failed, Instant.now().plus(settings.heartbeat()));
  }

  /**
   * Queues a job whose heartbeats have stopped. After a freeze, this replica's own jobs have missed
   * their heartbeats too. They are not queued again while they still run here.
   */
  private void revive(ExecutionComplete dead, ExecutionOperations<Void> operations) {
    UUID id = UUID.fromString(dead.getExecution().getId());
    if (Instant.now().isAfter(trustHeartbeatsFrom) && !worker.isRunning(id)) {
      putBack(dead, operations);
    }
  }

  /**
   * Queues a job again under the time when it was first queued, so it keeps its turn among jobs of
   * the same place.
   */
  private static void putBack(ExecutionComplete complete, ExecutionOperations<Void> operations) {
    operations.reschedule(complete, complete.getExecution().getExecutionTime());
  }
}
