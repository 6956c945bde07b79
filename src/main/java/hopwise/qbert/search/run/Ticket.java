package hopwise.qbert.search.run;

import hopwise.capacity.TimeShare;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Names one request among all that search at once. Every {@link Budget} of the request carries the
 * same ticket, so other threads can stop or pause all of its work through it.
 */
public final class Ticket {
  private static final AtomicLong ISSUED = new AtomicLong();

  private final long number = ISSUED.incrementAndGet();
  private final AtomicReference<Limit> stopped = new AtomicReference<>();
  private final TimeShare share;

  /** A ticket for work that is never paused. */
  public Ticket() {
    this(TimeShare.ALWAYS);
  }

  /** A ticket for work that takes turns with other work, at each {@link Budget#check}. */
  public Ticket(TimeShare share) {
    this.share = share;
  }

  /**
   * Ends the request's searches at their next check. They still return their best route and bound.
   * Only the first cause counts.
   */
  public void stop(Limit cause) {
    stopped.compareAndSet(null, cause);
  }

  /** Why the request was stopped, or null if it was not. */
  public @Nullable Limit stopped() {
    return stopped.get();
  }

  /** An older request has a lower number, and keeps its memory when the pool runs short. */
  long number() {
    return number;
  }

  /** Returns when the request may go on, or has been stopped. */
  void awaitTurn() {
    if (stopped() == null && !share.await()) {
      stop(Limit.CROWDED);
    }
  }

  /** Lets others have the core, since the request is about to sleep. */
  void passTurn() {
    share.pass();
  }
}
