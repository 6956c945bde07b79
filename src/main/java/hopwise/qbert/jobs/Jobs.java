package hopwise.qbert.jobs;

import static java.util.concurrent.CompletableFuture.completedFuture;

import hopwise.capacity.Refusal;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * What clients can do with jobs. No method blocks. Each future may fail with {@link
 * Refusal.Unavailable}.
 */
@Component
public class Jobs {
  /** How long a cancel waits for the worker's last route before it takes the last one saved. */
  private static final Duration CANCEL_WAIT = Duration.ofSeconds(2);

  private final Supervisor supervisor;
  private final JobStore store;
  private final JobQueue queue;
  private final Handovers handovers;
  private final Endings endings;

  Jobs(
      Supervisor supervisor, JobStore store, JobQueue queue, Handovers handovers, Endings endings) {
    this.supervisor = supervisor;
    this.store = store;
    this.queue = queue;
    this.handovers = handovers;
    this.endings = endings;
  }

  /**
   * Completes once the job is safely stored, or fails with {@link Refusal.Busy}.
   *
   * @param best what an earlier search for this query found
   * @param key if a job was submitted with this key before, that job is the answer; if it has
   *     another query, the future fails with {@link Refusal.KeyReused}
   * @param client names whoever asks, so that clients share the queue and the workers
   */
  public CompletableFuture<Job> submit(
      Query query, @Nullable Plan best, @Nullable String key, String client) {
    return supervisor.submit(() -> store(query, best, key, client, null));
  }

  /**
   * Like {@link #submit}, for a search that is still running. It goes on as the job's search if a
   * worker here takes the job, and is stopped otherwise. If the future fails, the caller stops it.
   */
  public CompletableFuture<Job> carryOn(
      JobSearch search, Query query, Plan best, @Nullable String key, String client) {
    return supervisor.submit(() -> store(query, best, key, client, search));
  }

  /** Whether this replica could start another job now. */
  public boolean hasFreeWorker() {
    return queue.hasFreeWorker();
  }

  public CompletableFuture<Optional<Job>> findByKey(String key) {
    return supervisor.call(() -> store.findByKey(key));
  }

  public CompletableFuture<Optional<Job>> find(UUID id) {
    return supervisor.call(() -> store.find(id));
  }

  /** The job as it is when it ends, the wait does, the caller has gone or the service stops. */
  public CompletableFuture<Optional<Job>> awaitEnd(
      UUID id, Duration wait, CompletableFuture<?> gone) {
    return find(id)
        .thenCompose(
            job ->
                going(job) && !wait.isZero()
                    ? endings.watch(id, wait, gone).thenCompose(over -> find(id))
                    : completedFuture(job));
  }

  /** Completes with the job once it has ended. */
  public CompletableFuture<Optional<Job>> cancel(UUID id) {
    return step(id, Job::askedToCancel)
        .thenCompose(
            job ->
                going(job)
                    ? endings
                        .watch(id, CANCEL_WAIT, new CompletableFuture<>())
                        .thenCompose(over -> step(id, Job::cancelled))
                    : completedFuture(job));
  }

  /** Forgets the job, which stops its search, and says whether there was one. */
  public CompletableFuture<Boolean> delete(UUID id) {
    return supervisor.call(
        () -> {
          boolean found = store.delete(id);
          queue.remove(id);
          return found;
        });
  }

  private Job store(
      Query query,
      @Nullable Plan best,
      @Nullable String key,
      String client,
      @Nullable JobSearch search) {
    Job job = store.insert(query, best, key, client, queue::add);
    if (job.query() != null && !query.equals(job.query())) {
      throw new Refusal.KeyReused();
    }
    if (search != null) {
      handovers.offer(job.id(), search);
    }
    queue.wake();
    return job;
  }

  /** A job leaves the queue only after it has ended, so a crash in between cannot strand it. */
  private CompletableFuture<Optional<Job>> step(UUID id, UnaryOperator<Job> step) {
    return supervisor.call(
        () -> {
          Optional<Job> job = store.update(id, step);
          if (!going(job)) {
            queue.remove(id);
          }
          return job;
        });
  }

  private static boolean going(Optional<Job> job) {
    return job.isPresent() && !job.get().state().finished();
  }
}
