package hopwise.qbert.search.run;

import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A deadline for some of a request's work. It ends when that time comes, or when the request's
 * {@link Ticket} is stopped. A budget never changes, so any thread may use it.
 */
public final class Budget {
  private final Ticket ticket;
  private final LongSupplier clock;
  private final long deadline;

  /** A budget that starts now, for work that nothing else stops or pauses. */
  public Budget(Duration time) {
    this(new Ticket(), time);
  }

  /** A budget that starts now, for the request that holds {@code ticket}. */
  public Budget(Ticket ticket, Duration time) {
    this(ticket, System::nanoTime, time.toNanos());
  }

  /** A budget of {@code ticks} of any clock. */
  public Budget(long ticks, LongSupplier clock) {
    this(new Ticket(), clock, ticks);
  }

  private Budget(Ticket ticket, LongSupplier clock, long ticks) {
    this.ticket = ticket;
    this.clock = clock;
    deadline = clock.getAsLong() + ticks;
  }

  /** A budget for the same request, with the time that is left divided by {@code parts}. */
  public Budget share(int parts) {
    return new Budget(ticket, clock, left() / parts);
  }

  /** A budget for the same request that ends after {@code time}, or with this one if sooner. */
  public Budget within(Duration time) {
    return new Budget(ticket, clock, Math.min(time.toNanos(), left()));
  }

  /** What has ended this budget, or null if the work may go on. */
  public @Nullable Limit limit() {
    Limit stopped = ticket.stopped();
    return stopped == null && left() <= 0 ? Limit.TIME : stopped;
  }

  /**
   * Throws {@link LimitReached} once the budget has ended. Long work calls this about once a
   * millisecond, and never while it holds a lock, because it may be paused here for other requests.
   */
  public void check() {
    ticket.awaitTurn();
    Limit limit = limit();
    if (limit != null) {
      throw new LimitReached(limit);
    }
  }

  public Ticket ticket() {
    return ticket;
  }

  private long left() {
    return deadline - clock.getAsLong();
  }
}
