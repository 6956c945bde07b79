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
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.search.Query;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Hands each job to one replica's {@link Worker}, by way of two db-scheduler queues. A job that
 * looks quick gets its first second from a worker that takes no other kind, so it never waits
 * behind a long one. If it needs more, it joins the long queue. There it is never interrupted.
 *
 * <p>In both queues the job with the lowest place goes first, and then the oldest.
 */
@Component
final class JobQueue {
  private static final Logger LOG = LoggerFactory.getLogger(JobQueue.class);
  private static final TaskDescriptor<Void> PLAN = TaskDescriptor.of("plan");
  private static final Duration QUICK = Duration.ofSeconds(1);
  private static final int MISSED_HEARTBEATS = 4;

  private final Database database;
  private final Worker worker;
  private final JobSettings settings;
  private final Scheduler quickJobs;
  private final Scheduler longJobs;
  private final List<Scheduler> both;
  private volatile Instant judgeFrom = Instant.MAX;

  /** Runs nothing until {@link #resume}. */
  JobQueue(Database database, Worker worker, JobSettings settings) {
    this.database = database;
    this.worker = worker;
    this.settings = settings;
    quickJobs = scheduler("quick_tasks", 1, QUICK, this::joinLongJobs);
    Duration whole = ChronoUnit.FOREVER.getDuration();
    longJobs =
        scheduler("scheduled_tasks", Math.max(1, settings.threads()), whole, JobQueue::putBack);
    both = List.of(quickJobs, longJobs);
  }

  /** Joins the caller's transaction. Call {@link #wake} once that has committed. */
  void add(Job job, int place) {
    Query query = job.query();
    boolean quick = query != null && query.looksQuick() && job.searchTime().compareTo(QUICK) < 0;
    (quick ? quickJobs : longJobs)
        .scheduleIfNotExists(
            PLAN.instance(job.id().toString()).priority(-place).build(), job.createdAt());
  }

  /** Each look at a queue leaves candidates in memory until a worker is free, so it needs one. */
  void wake() {
    if (quickJobs.getCurrentlyExecuting().isEmpty()) {
      quickJobs.triggerCheckForDueExecutions();
    }
    if (longJobs.getCurrentlyExecuting().size() < settings.threads()) {
      longJobs.triggerCheckForDueExecutions();
    }
  }

  /** Takes a job that has ended or been deleted out of the queue. */
  void remove(UUID id) {
    for (Scheduler queue : both) {
      try {
        queue.cancel(PLAN.instanceId(id.toString()));
      } catch (TaskInstanceException notWaiting) {
        // It is in the other queue, or a worker has it and will remove it.
      }
    }
  }

  /** The database is down. Searches under way go on. */
  void pause() {
    judgeFrom = Instant.MAX;
    both.forEach(Scheduler::pause);
  }

  /** The database is up. */
  void resume() {
    // No heartbeat could be written while it was down, so silence means nothing for a while.
    judgeFrom = Instant.now().plus(settings.heartbeat().multipliedBy(MISSED_HEARTBEATS - 1));
    for (Scheduler queue : both) {
      queue.resume();
      if (settings.threads() > 0 && !queue.getSchedulerState().isStarted()) {
        queue.start();
      }
    }
  }

  /** Hands the running jobs back. */
  void stop() {
    pause();
    worker.stop();
    both.forEach(Scheduler::stop);
  }

  private Scheduler scheduler(
      String table, int threads, Duration most, CompletionHandler<Void> handBack) {
    var task =
        Tasks.custom(PLAN)
            .onFailure(this::retryLater)
            .onDeadExecution(this::revive)
            .execute(
                (instance, context) ->
                    switch (worker.run(UUID.fromString(instance.getId()), most)) {
                      case DONE -> new CompletionHandler.OnCompleteRemove<>();
                      case HANDED_BACK -> handBack;
                      case REPLACED -> (complete, operations) -> {};
                    });
    return Scheduler.create(database.joiningTransactions(), task)
        .tableName(table)
        // Left to itself it would connect to learn the database, and ask the DNS for a name.
        .jdbcCustomization(
            database.isEmbedded()
                ? new SqliteJdbcCustomization()
                : new PostgreSqlJdbcCustomization(false, false))
        .schedulerName(new SchedulerName.Fixed(UUID.randomUUID().toString()))
        .enablePriority()
        .threads(threads)
        .pollUsingFetch(0.5, 1)
        .pollingInterval(Duration.ofMillis(500))
        .heartbeatInterval(settings.heartbeat())
        .missedHeartbeatsLimit(MISSED_HEARTBEATS)
        .shutdownMaxWait(Duration.ofSeconds(5))
        .build();
  }

  private void joinLongJobs(ExecutionComplete turn, ExecutionOperations<Void> quick) {
    TaskInstance<?> job = turn.getExecution().taskInstance;
    // In this order a fault in between leaves the job in both queues, which is safe, not in
    // neither.
    longJobs.scheduleIfNotExists(job, turn.getExecution().getExecutionTime());
    quick.remove();
    wake();
  }

  private void retryLater(ExecutionComplete failed, ExecutionOperations<Void> operations) {
    String job = Job.masked(UUID.fromString(failed.getExecution().getId()));
    LOG.warn(
        "Job {} will be tried again: {}", job, failed.getCause().map(Database::cause).orElse(""));
    operations.reschedule(failed, Instant.now().plus(settings.heartbeat()));
  }

  /** A replica that was frozen finds its own jobs silent, and knows better. */
  private void revive(ExecutionComplete dead, ExecutionOperations<Void> operations) {
    UUID id = UUID.fromString(dead.getExecution().getId());
    if (Instant.now().isAfter(judgeFrom) && !worker.isRunning(id)) {
      putBack(dead, operations);
    }
  }

  /** The job keeps its time, and so its turn among jobs of the same place. */
  private static void putBack(ExecutionComplete complete, ExecutionOperations<Void> operations) {
    operations.reschedule(complete, complete.getExecution().getExecutionTime());
  }
}
