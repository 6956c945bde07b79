package hopwise.qbert.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.BusyException;
import hopwise.qbert.search.run.Plan;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/**
 * What clients can do with jobs. No method blocks. Each future may fail with {@link
 * JobsUnavailableException} or {@link BusyException}.
 */
@Component
public class Jobs implements ApplicationListener<ContextClosedEvent> {
  /** How long a cancel waits for the worker's last route before it takes the last one saved. */
  private static final Duration CANCEL_WAIT = Duration.ofSeconds(2);

  private final Supervisor supervisor;
  private final Endings endings;
  private final int maxQueued;

  Jobs(Supervisor supervisor, JobSettings settings, MeterRegistry meters) {
    this.supervisor = supervisor;
    endings = new Endings(ids -> supervisor.call((store, queue) -> store.unfinished(ids)));
    maxQueued = settings.maxQueued();
    Gauge.builder("hopwise.jobs.waiters", endings::size).register(meters);
  }

  /**
   * Completes once the job is safely stored.
   *
   * @param best what an earlier search for this query found
   * @param key if a job was submitted with this key before, that job is the answer; if it has
   *     another query, the future fails with {@link KeyReusedException}
   * @param client names whoever asks, so that clients share the queue and the workers
   */
  public CompletableFuture<Job> submit(
      Query query, @Nullable Plan best, @Nullable String key, String client) {
    String digest = key == null ? null : digest(key);
    String owner = digest(client);
    // One at a time, so that the queue's limit holds.
    return supervisor.submit(
        (store, queue) -> {
          Optional<Job> earlier = earlier(store, query, digest);
          if (earlier.isPresent()) {
            return earlier.get();
          }
          requireRoom(store, queue, owner);
          try {
            Job job = store.insert(query, best, digest, stored -> queue.add(stored, owner));
            queue.wake();
            return job;
          } catch (DuplicateKeyException byAnotherReplica) {
            return earlier(store, query, digest).orElseThrow(() -> byAnotherReplica);
          }
        });
  }

  public CompletableFuture<Optional<Job>> find(UUID id) {
    return supervisor.call((store, queue) -> store.find(id));
  }

  /**
   * The job as it is when it ends or the wait does. The wait is cut short if too many are waiting
   * or the service is stopping. Cancelling the future ends it too.
   */
  public CompletableFuture<Optional<Job>> awaitEnd(UUID id, Duration wait) {
    if (wait.isZero()) {
      return find(id);
    }
    CompletableFuture<Boolean> over = endings.watch(id, wait);
    CompletableFuture<Optional<Job>> answer =
        find(id)
            .thenCompose(
                job -> going(job) ? over.thenCompose(ended -> find(id)) : completedFuture(job));
    var unused = answer.whenComplete((job, fault) -> over.cancel(false));
    return answer;
  }

  /** Completes with the job once it has ended. */
  public CompletableFuture<Optional<Job>> cancel(UUID id) {
    return step(id, Job::askedToCancel)
        .thenCompose(
            job ->
                going(job)
                    ? endings.watch(id, CANCEL_WAIT).thenCompose(ended -> step(id, Job::cancelled))
                    : completedFuture(job));
  }

  /** Forgets the job, which stops its search, and says whether there was one. */
  public CompletableFuture<Boolean> delete(UUID id) {
    return supervisor.call(
        (store, queue) -> {
          boolean found = store.delete(id);
          queue.remove(id);
          return found;
        });
  }

  /** Waiters are answered now, so that they do not hold up the shutdown. */
  @Override
  public void onApplicationEvent(ContextClosedEvent closing) {
    endings.close();
  }

  /** A job leaves the queue only after it has ended, so a crash in between cannot strand it. */
  private CompletableFuture<Optional<Job>> step(UUID id, UnaryOperator<Job> step) {
    return supervisor.call(
        (store, queue) -> {
          Optional<Job> job = store.update(id, step);
          if (!going(job)) {
            queue.remove(id);
          }
          return job;
        });
  }

  /**
   * One client may fill the queue. Each other client then still has a hundredth of its size, until
   * twice as many jobs wait as the limit.
   */
  private void requireRoom(JobStore store, JobQueue queue, String client) {
    int waiting = store.count(JobState.QUEUED);
    if (waiting >= maxQueued
        && (waiting >= 2L * maxQueued || queue.waiting(client) >= Math.max(1, maxQueued / 100))) {
      throw new BusyException(
          "%d jobs are waiting, and the limit is %d (hopwise.jobs.max-queued)"
              .formatted(waiting, maxQueued));
    }
  }

  private static boolean going(Optional<Job> job) {
    return job.isPresent() && !job.get().state().finished();
  }

  private static Optional<Job> earlier(JobStore store, Query query, @Nullable String digest) {
    Optional<Job> job = digest == null ? Optional.empty() : store.findByDigest(digest);
    if (job.map(Job::query).filter(asked -> !asked.equals(query)).isPresent()) {
      throw new KeyReusedException();
    }
    return job;
  }

  private static String digest(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }
}
