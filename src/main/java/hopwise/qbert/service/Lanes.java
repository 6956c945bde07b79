package hopwise.qbert.service;

import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Runs the searches that callers wait for, on threads of its own. Quick plans, other quick
 * questions and long searches each have a {@link Lane}, so none waits behind another kind.
 */
final class Lanes implements AutoCloseable {
  final Lane quickPlans;
  final Lane quickHints;
  final Lane longSearches;
  private final LongSupplier clock;
  private final Set<Visit> visits = ConcurrentHashMap.newKeySet();

  /** Bounded by the lanes, since each thread's search has a place in one. */
  private final ExecutorService threads =
      Executors.newCachedThreadPool(work -> new Thread(work, "search"));

  private volatile boolean closed;

  Lanes(SearchSettings sizes, LongSupplier clock, MeterRegistry meters) {
    this.clock = clock;
    quickPlans = new Lane("quick-plan", sizes.threads(), sizes.maxQuickPlans(), meters);
    quickHints = new Lane("quick-hint", sizes.threads(), sizes.maxQuickHints(), meters);
    longSearches = new Lane("long", sizes.threads(), sizes.maxLong(), meters);
  }

  /** Starts a search, or throws {@link BusyException}. Waiting for turns counts as its time. */
  <T> CompletableFuture<T> start(
      Lane lane, Caller caller, Duration time, Function<Budget, T> search) {
    Visit visit = new Visit(caller.client(), lane, longSearches, time, clock);
    visits.add(visit);
    var unused = caller.gone().thenRun(() -> visit.stop(Limit.CANCELLED));
    if (closed) {
      visit.stop(Limit.CANCELLED);
    }
    return CompletableFuture.supplyAsync(() -> visit.run(search), threads)
        .whenComplete((answer, fault) -> visits.remove(visit));
  }

  /** Ends every search, now and to come, with the best that it has. */
  void stopSearches() {
    closed = true;
    visits.forEach(visit -> visit.stop(Limit.CANCELLED));
  }

  @Override
  public void close() {
    stopSearches();
    threads.shutdown();
  }
}
