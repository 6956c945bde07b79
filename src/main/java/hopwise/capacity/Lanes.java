package hopwise.capacity;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs all work that costs more than a lookup, so that quick work never waits behind long work.
 * Nobody says in advance which work is long: that shows in how long it has run.
 *
 * <ol>
 *   <li>Every task begins in the quick lane, where it is never paused.
 *   <li>A client's open tasks share the quick time equally. A task that has used its part moves to
 *       the long lane, where it takes turns on the {@link Cores} that quick work leaves free.
 *   <li>If the long lane has no thread for its client, the task is moved aside: it ends, waits for
 *       such a thread, and begins again. At most the quick time is lost.
 * </ol>
 *
 * <p>Clients share each lane's threads by {@link Shares}, and tasks that wait for one start oldest
 * first. The queues need no bound of their own, because every task belongs to an admitted request.
 */
public final class Lanes implements AutoCloseable {
  /**
   * A task may call {@link TimeShare#await} in a tight loop, so only one call in this time takes
   * the lock.
   */
  private static final long NANOS_BETWEEN_LOOKS = 500_000;

  private record Lane(Shares threads, List<Task> waiting) {}

  private final Lane quickLane;
  private final Lane longLane;
  private final Cores cores;
  private final Duration quickTime;
  private final Map<String, Integer> openTasks = new HashMap<>();

  /** It has a thread for each task that has been started. */
  private final ExecutorService pool =
      Executors.newCachedThreadPool(work -> new Thread(work, "lane"));

  /** Each lane has at most {@code threads} tasks under way, on a machine with {@code cores}. */
  public Lanes(int threads, int cores, Duration quickTime) {
    quickLane = new Lane(new Shares(threads), new ArrayList<>());
    longLane = new Lane(new Shares(threads), new ArrayList<>());
    this.cores = new Cores(cores);
    this.quickTime = quickTime;
  }

  /** Runs work that is always quick because its input is bounded, so it never has to take turns. */
  public <T> CompletableFuture<T> runQuick(String client, Supplier<T> work) {
    return CompletableFuture.supplyAsync(
        work,
        whole ->
            submit(
                client,
                share -> {
                  whole.run();
                  return true;
                }));
  }

  /**
   * Runs work that may last long.
   *
   * @param work returns true when it is done, or false to be run again after it was moved aside
   */
  public synchronized Task submit(String client, Predicate<TimeShare> work) {
    Task task = new Task(client, work);
    openTasks.merge(client, 1, Integer::sum);
    task.enter(quickLane);
    return task;
  }

  /** The tasks that run or wait in one of the lanes. */
  public synchronized long size(boolean quick) {
    Lane lane = quick ? quickLane : longLane;
    return lane.threads.used() + lane.waiting.size();
  }

  @Override
  public synchronized void close() {
    quickLane.waiting.clear();
    longLane.waiting.clear();
    pool.shutdown();
  }

  private void startWaiting(Lane lane) {
    for (Task task : List.copyOf(lane.waiting)) {
      if (lane.threads.take(task.client, 1)) {
        lane.waiting.remove(task);
        pool.execute(task::run);
      }
    }
    cores.reserve(quickLane.threads.used());
  }

  /** One piece of work, from when it is submitted until it is done. */
  public final class Task implements TimeShare {
    private final String client;
    private final Predicate<TimeShare> work;

    /** Where it waits or holds a thread; null once it is done or {@linkplain #detach detached}. */
    private @Nullable Lane lane;

    private volatile boolean hurried;
    private volatile @Nullable Thread thread;
    private long began;
    private long nextLook;

    private Task(String client, Predicate<TimeShare> work) {
      this.client = client;
      this.work = work;
    }

    /** Lets work that has been told to stop reach its end: it is not paused or kept waiting. */
    public void hurry() {
      synchronized (Lanes.this) {
        hurried = true;
        if (longLane.waiting.remove(this)) {
          enter(quickLane);
        }
      }
      cores.wake();
    }

    /**
     * Takes the task out of the lanes, for a caller that limits the number of such tasks itself. It
     * starts now if it was waiting, and takes turns on the cores like any long work.
     */
    public void detach() {
      synchronized (Lanes.this) {
        if (lane != null && lane.waiting.remove(this)) {
          pool.execute(this::run);
        } else {
          giveThreadBack();
        }
        close();
      }
    }

    @Override
    public boolean await() {
      if (!Thread.currentThread().equals(thread) || System.nanoTime() - nextLook < 0) {
        return true;
      }
      synchronized (Lanes.this) {
        if (hurried || isQuick()) {
          nextLook = System.nanoTime() + NANOS_BETWEEN_LOOKS;
          return true;
        } else if (quickLane.equals(lane)) {
          if (!longLane.threads.take(client, 1)) {
            return false;
          }
          giveThreadBack();
          lane = longLane;
        }
      }
      cores.awaitTurn(() -> hurried);
      nextLook = System.nanoTime() + NANOS_BETWEEN_LOOKS;
      return true;
    }

    @Override
    public void pass() {
      cores.leave();
    }

    private boolean isQuick() {
      return quickLane.equals(lane)
          && System.nanoTime() - began < quickTime.toNanos() / openTasks.getOrDefault(client, 1);
    }

    private void run() {
      began = System.nanoTime();
      nextLook = began;
      thread = Thread.currentThread();
      boolean done = true;
      try {
        done = work.test(this);
      } finally {
        thread = null;
        cores.leave();
        end(done);
      }
    }

    private void end(boolean done) {
      synchronized (Lanes.this) {
        giveThreadBack();
        if (done) {
          close();
        } else if (lane == null) {
          pool.execute(this::run);
        } else {
          enter(hurried ? quickLane : longLane);
        }
      }
    }

    private void enter(Lane next) {
      lane = next;
      next.waiting.add(this);
      startWaiting(next);
    }

    private void giveThreadBack() {
      Lane held = lane;
      if (held != null) {
        held.threads.giveBack(client, 1);
        startWaiting(held);
      }
    }

    /** From now on the task does not count among its client's open tasks. */
    private void close() {
      if (lane != null) {
        lane = null;
        openTasks.computeIfPresent(client, (name, open) -> open == 1 ? null : open - 1);
      }
    }
  }
}
