package hopwise.qbert.search.run;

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
  private final Runnable pause;

  /** A ticket for work that is never paused. */
  public Ticket() {
    this(() -> {});
  }

  /**
   * A ticket for work that shares the cores.
   *
   * @param pause runs at each {@link Budget#check}, and returns when the work may go on
   */
  public Ticket(Runnable pause) {
    this.pause = pause;
  }

  /**
   * Ends the request's searches at their next check. They still return their best route and bound.
   * Only the first cause counts.
   */
  public void stop(Limit cause) {
    stopped.compareAndSet(null, cause);
  }

  /** An older request has a lower number, and keeps its memory when the pool runs short. */
  long number() {
    return number;
  }

  @Nullable Limit stopped() {
    return stopped.get();
  }

  void pauseIfAsked() {
    pause.run();
  }
}
