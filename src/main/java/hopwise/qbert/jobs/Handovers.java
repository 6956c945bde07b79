package hopwise.qbert.jobs;

import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.springframework.stereotype.Component;

/**
 * Searches whose requests have just become jobs. Each goes on running until a worker of this
 * replica takes its job from the queue, and that worker then adopts it, so no work is done twice.
 *
 * <p>The job is stored and queued like any other, and its safety never depends on this class. If
 * the replica dies, or another one takes the job, it is searched again from its stored route and
 * bound.
 */
@Component
final class Handovers {
  /** A free worker takes a job within some milliseconds. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private record Offer(JobSearch search, Instant due) {}

  private final JobStore store;
  private final Map<UUID, Offer> offers = new ConcurrentHashMap<>();

  Handovers(JobStore store) {
    this.store = store;
  }

  /** Two requests with one key make one job, which needs only the first of their searches. */
  void offer(UUID id, JobSearch search) {
    if (offers.putIfAbsent(id, new Offer(search, Instant.now().plus(PATIENCE))) != null) {
      search.stop(Limit.CANCELLED);
    }
  }

  /** The search that is running for this job, if one is. Only one caller gets it. */
  Optional<JobSearch> take(UUID id) {
    return Optional.ofNullable(offers.remove(id)).map(Offer::search);
  }

  /** Stops the searches that no worker here is about to take, and saves what they have found. */
  void dropUnwanted(BooleanSupplier workerIsFree) {
    offers.forEach(
        (id, offer) -> {
          if (Instant.now().isAfter(offer.due)
              && !(workerIsFree.getAsBoolean() && isQueued(id))
              && offers.remove(id, offer)) {
            offer.search.stop(Limit.CANCELLED);
            Plan found = offer.search.result().join();
            store.update(id, job -> job.searched(Job.NO_ATTEMPT, found));
          }
        });
  }

  private boolean isQueued(UUID id) {
    return store.find(id).filter(job -> job.state() == JobState.QUEUED).isPresent();
  }
}
