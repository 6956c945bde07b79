package hopwise.qbert.jobs;

import static hopwise.qbert.jobs.JobState.CANCELLED;
import static hopwise.qbert.jobs.JobState.FAILED;
import static hopwise.qbert.jobs.JobState.QUEUED;
import static hopwise.qbert.jobs.JobState.RUNNING;
import static hopwise.qbert.jobs.JobState.SUCCEEDED;

import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A job, and every step from one state to the next. Two workers may briefly hold the same job, so
 * each step is safe from any state: {@link JobStore#update} applies it under the row's lock.
 *
 * @param query null only if the job has failed because its stored request cannot be read
 * @param best the best route and bound of all its searches, which only ever improves
 */
public record Job(
    UUID id,
    @Nullable Query query,
    JobState state,
    @Nullable Plan best,
    @Nullable String error,
    Control control,
    Instant createdAt,
    Instant expiresAt) {

  /**
   * What the replicas need to know about a job's workers. It is stored with the job.
   *
   * @param attempt how often the job has been started; only the worker with the latest number holds
   *     it
   * @param crashes how many of those workers vanished
   */
  record Control(int attempt, int crashes, boolean cancelRequested) {}

  /** Stands for the attempt of a search that no worker holds. Workers count from 1. */
  static final int NO_ATTEMPT = -1;

  static Job queued(Query query, @Nullable Plan best, Instant now, Instant expiresAt) {
    Control control = new Control(0, 0, false);
    return new Job(UUID.randomUUID(), query, QUEUED, best, null, control, now, expiresAt);
  }

  /** A job's id lets anyone read and delete it, so a log gets only its beginning. */
  static String masked(UUID id) {
    return id.toString().substring(0, 8);
  }

  /** Its time limit, less all the searching that its request and its workers have done. */
  Duration timeLeft() {
    Duration searched = best == null ? Duration.ZERO : best.stats().time();
    return Objects.requireNonNull(query).timeLimit().minus(searched);
  }

  /** A worker takes the job. If it is still running, its last worker vanished. */
  Job started(int maxCrashes) {
    if (control.cancelRequested()) {
      return cancelled();
    }
    int crashes = control.crashes() + (state == RUNNING ? 1 : 0);
    if (crashes > maxCrashes) {
      return failed("its worker died %d times while running it".formatted(crashes));
    }
    return with(RUNNING, best, null, new Control(control.attempt() + 1, crashes, false));
  }

  /** Whether the worker that started this attempt should go on searching. */
  boolean wants(int attempt) {
    return state == RUNNING && control.attempt() == attempt && !control.cancelRequested();
  }

  Job improvedBy(Plan found) {
    return with(state, best == null ? found : best.merge(found), error, control);
  }

  /**
   * A search for this job has ended. If it was stopped from outside and nobody has cancelled the
   * job, the job goes back into the queue with what was found.
   */
  Job searched(int attempt, Plan found) {
    Job job = improvedBy(found);
    if (found.limit() != Limit.CANCELLED && found.limit() != Limit.CROWDED) {
      return job.with(SUCCEEDED, job.best, null, control);
    } else if (control.cancelRequested()) {
      return job.cancelled();
    }
    // The search will go on, so the plan must not say that it was cancelled.
    Job going = job.improvedBy(Plan.unknown(found.stats().algorithm()));
    return wants(attempt) ? going.with(QUEUED, going.best, null, control) : going;
  }

  /**
   * A waiting job ends at once. A running one is only marked, so that its worker saves its best
   * route.
   */
  Job askedToCancel() {
    return state == QUEUED
        ? cancelled()
        : with(state, best, error, new Control(control.attempt(), control.crashes(), true));
  }

  Job cancelled() {
    return with(CANCELLED, best == null ? null : best.stoppedBy(Limit.CANCELLED), null, control);
  }

  Job failed(String cause) {
    return with(
        FAILED,
        best == null || best.proved() ? best : best.because("the job failed"),
        cause,
        control);
  }

  Job expiringAt(Instant when) {
    return new Job(id, query, state, best, error, control, createdAt, when);
  }

  private Job with(JobState next, @Nullable Plan found, @Nullable String cause, Control told) {
    return state.finished()
        ? this
        : new Job(id, query, next, found, cause, told, createdAt, expiresAt);
  }
}
