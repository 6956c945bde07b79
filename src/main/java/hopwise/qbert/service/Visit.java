package hopwise.qbert.service;

import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.BusyException;
import hopwise.qbert.search.run.Limit;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One search's way through the lanes. It keeps its thread from start to end, and pauses inside its
 * budget's check, so it loses nothing by waiting for a turn or by changing lane.
 */
final class Visit {
  /** How long a search runs before it lets a waiting one have the turn. */
  static final Duration TURN = Duration.ofMillis(100);

  /**
   * A search that looked quick moves to the long lane at the end of a turn, once it is this old.
   */
  static final Duration QUICK = Duration.ofSeconds(1);

  final String client;
  private final Lane longLane;
  private final LongSupplier clock;
  private final long arrived;
  private final long deadline;
  private final Budget budget;
  private final Semaphore wakes = new Semaphore(0);
  private Lane lane;
  private @Nullable Thread thread;
  private long turnBegan;

  /** Takes a place in the lane, or throws {@link BusyException}. The clock counts nanoseconds. */
  Visit(String client, Lane lane, Lane longLane, Duration time, LongSupplier clock) {
    this.client = client;
    this.lane = lane;
    this.longLane = longLane;
    this.clock = clock;
    arrived = clock.getAsLong();
    deadline = arrived + time.toNanos();
    budget = new Budget(time.toNanos(), clock, this::takeTurns);
    lane.enter(this);
  }

  /** A search whose turn never comes runs with no time, which still gives a route and a bound. */
  <T> T run(Function<Budget, T> search) {
    thread = Thread.currentThread();
    try {
      awaitTurn();
      return search.apply(budget);
    } finally {
      lane.leave(this);
    }
  }

  void stop(Limit cause) {
    budget.stop(cause);
    wake();
  }

  void wake() {
    wakes.release();
  }

  private void takeTurns() {
    long now = clock.getAsLong();
    if (!Thread.currentThread().equals(thread) || now - turnBegan < TURN.toNanos()) {
      return;
    }
    if (!lane.equals(longLane) && now - arrived >= QUICK.toNanos() && budget.limit() == null) {
      lane.leave(this);
      lane = longLane;
      try {
        lane.enter(this);
      } catch (BusyException full) {
        stop(Limit.CROWDED);
      }
    }
    awaitTurn();
  }

  private void awaitTurn() {
    if (budget.limit() != null) {
      return;
    }
    lane.queue(this);
    try {
      if (!wakes.tryAcquire(deadline - clock.getAsLong(), TimeUnit.NANOSECONDS)) {
        budget.stop(Limit.TIME);
      }
    } catch (InterruptedException e) {
      budget.stop(Limit.CANCELLED);
    }
    turnBegan = clock.getAsLong();
  }
}
