package hopwise.qbert.search.run;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The time that one request may search, and other threads' handle on that search: {@link #stop} and
 * {@link #soFar} are safe from any thread.
 */
public final class Budget {
  private static final AtomicLong REQUESTS = new AtomicLong();

  /** What a budget has in common with its {@linkplain #share shares}. */
  private record Request(long number, LongSupplier clock, AtomicReference<Limit> stopped) {}

  private final Request request;
  private final long deadline;
  private volatile @Nullable Plan soFar;

  /** A budget whose clock starts now. */
  public Budget(Duration time) {
    this(time.toNanos(), System::nanoTime);
  }

  /** A budget of {@code ticks} of any clock. */
  public Budget(long ticks, LongSupplier clock) {
    this(new Request(REQUESTS.incrementAndGet(), clock, new AtomicReference<>()), ticks);
  }

  private Budget(Request request, long ticks) {
    this.request = request;
    deadline = request.clock.getAsLong() + ticks;
  }

  /** Ends the search within milliseconds; it still returns its best route and bound. */
  public void stop(Limit cause) {
    request.stopped.compareAndSet(null, cause);
  }

  /** The best that the search under this budget has reported, or null before it has begun. */
  public @Nullable Plan soFar() {
    return soFar;
  }

  /** One of so many equal parts of the time that is left. It stops with this budget. */
  public Budget share(int parts) {
    return new Budget(request, (deadline - request.clock.getAsLong()) / parts);
  }

  /** A share that ends after that time, or with this budget if that is sooner. */
  public Budget within(Duration time) {
    return new Budget(request, Math.min(time.toNanos(), deadline - request.clock.getAsLong()));
  }

  /** What has ended this budget, or null if the search may go on. */
  public @Nullable Limit limit() {
    Limit stopped = request.stopped.get();
    return stopped == null && request.clock.getAsLong() - deadline >= 0 ? Limit.TIME : stopped;
  }

  /** Throws {@link LimitReached} once it has ended. */
  public void check() {
    Limit limit = limit();
    if (limit != null) {
      throw new LimitReached(limit);
    }
  }

  /** Names the request. An older one has a lower number. */
  long request() {
    return request.number;
  }

  void report(Plan plan) {
    Plan earlier = soFar;
    soFar = earlier == null ? plan : earlier.merge(plan);
  }
}
