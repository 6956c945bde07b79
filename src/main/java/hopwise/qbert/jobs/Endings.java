package hopwise.qbert.jobs;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.stereotype.Component;

/**
 * Tells waiting requests when their jobs end, whichever replica runs them. It polls for all of them
 * with one query, because PostgreSQL's notifications do not pass through PgBouncer.
 */
@Component
class Endings implements ApplicationListener<ContextClosedEvent> {
  private record Waiter(UUID id, CompletableFuture<Boolean> over) {}

  private final JobStore store;
  private final Set<Waiter> waiters = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  Endings(JobStore store, MeterRegistry meters) {
    this.store = store;
    Gauge.builder("hopwise.jobs.waiters", waiters::size).register(meters);
  }

  /** Completes when the job has ended or been deleted, the wait is over or the caller has gone. */
  CompletableFuture<?> watch(UUID id, Duration wait, CompletableFuture<?> gone) {
    CompletableFuture<Boolean> over = new CompletableFuture<>();
    waiters.add(new Waiter(id, over));
    var unused = gone.thenRun(() -> over.complete(true));
    return over.completeOnTimeout(true, closed ? 0 : wait.toMillis(), MILLISECONDS)
        .thenRun(() -> waiters.remove(new Waiter(id, over)));
  }

  void poll() {
    List<Waiter> asked = List.copyOf(waiters);
    if (!asked.isEmpty()) {
      Set<UUID> going = store.unfinished(asked.stream().map(Waiter::id).toList());
      asked.stream().filter(it -> !going.contains(it.id)).forEach(it -> it.over.complete(true));
    }
  }

  /** Waiters are answered now, so that they do not hold up the shutdown. */
  @Override
  public void onApplicationEvent(ContextClosedEvent closing) {
    closed = true;
    waiters.forEach(waiter -> waiter.over.complete(true));
  }
}
