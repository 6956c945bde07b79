package hopwise.capacity;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/**
 * The two executors that run all that costs more than a lookup, so that quick work never waits
 * behind long work. Clients share each lane's threads by {@link Shares}. Work that gets none waits,
 * oldest first, and work that has begun is never paused.
 *
 * <p>The queues need no bound of their own, because every task belongs to an admitted request.
 */
public final class Lanes implements AutoCloseable {
  private record Lane(Shares threads, List<Task> waiting) {}

  private static final class Task {
    final String client;
    final Runnable work;
    final Runnable stop;
    Lane lane;
    boolean ended;

    Task(String client, Runnable work, Runnable stop, Lane lane) {
      this.client = client;
      this.work = work;
      this.stop = stop;
      this.lane = lane;
    }
  }

  private final Lane quickLane;
  private final Lane longLane;
  private final Duration quickTime;

  /** It has a thread for each task that the lanes have started. */
  private final ExecutorService pool =
      Executors.newCachedThreadPool(work -> new Thread(work, "lane"));

  /** Each lane runs {@code threads} tasks at once. A task is quick for {@code quickTime}. */
  public Lanes(int threads, Duration quickTime) {
    quickLane = new Lane(new Shares(threads), new ArrayList<>());
    longLane = new Lane(new Shares(threads), new ArrayList<>());
    this.quickTime = quickTime;
  }

  /** Runs work whose size keeps it quick. */
  public <T> CompletableFuture<T> runQuick(String client, Supplier<T> work) {
    return runQuick(client, work, () -> {});
  }

  /**
   * Runs work that only looks quick. If it outlasts the quick time, its thread counts as one of the
   * long lane's from then on. If that lane has none for this client, {@code stop} is called.
   */
  public <T> CompletableFuture<T> runQuick(String client, Supplier<T> work, Runnable stop) {
    return CompletableFuture.supplyAsync(work, run -> add(new Task(client, run, stop, quickLane)));
  }

  /**
   * Runs a long search. If it is still waiting when {@code timeUp} completes, it has become quick
   * work: all that is left to do is to find a first answer.
   */
  public <T> CompletableFuture<T> runLong(
      String client, Supplier<T> work, CompletableFuture<?> timeUp) {
    return CompletableFuture.supplyAsync(
        work,
        run -> {
          Task task = new Task(client, run, () -> {}, longLane);
          add(task);
          var unused = timeUp.thenRun(() -> hurry(task));
        });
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

  private synchronized void add(Task task) {
    task.lane.waiting.add(task);
    startWaiting(task.lane);
  }

  private void startWaiting(Lane lane) {
    for (Task task : List.copyOf(lane.waiting)) {
      if (lane.threads.take(task.client, 1)) {
        lane.waiting.remove(task);
        pool.execute(() -> run(task));
      }
    }
  }

  private void run(Task task) {
    CompletableFuture<Boolean> timer = new CompletableFuture<>();
    var unused =
        timer.completeOnTimeout(true, quickTime.toNanos(), NANOSECONDS).thenRun(() -> demote(task));
    try {
      task.work.run();
    } finally {
      end(task);
      timer.cancel(false);
    }
  }

  private synchronized void end(Task task) {
    task.ended = true;
    leaveLane(task);
  }

  private synchronized void demote(Task task) {
    if (task.ended || task.lane.equals(longLane)) {
      return;
    }
    if (longLane.threads.take(task.client, 1)) {
      leaveLane(task);
      task.lane = longLane;
    } else {
      task.stop.run();
    }
  }

  private synchronized void hurry(Task task) {
    if (longLane.waiting.remove(task)) {
      task.lane = quickLane;
      add(task);
    }
  }

  private void leaveLane(Task task) {
    task.lane.threads.giveBack(task.client, 1);
    startWaiting(task.lane);
  }
}
