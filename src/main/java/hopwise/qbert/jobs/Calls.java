package hopwise.qbert.jobs;

import static java.util.concurrent.TimeUnit.SECONDS;

import hopwise.qbert.search.run.BusyException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;

/** Threads that wait for the database on behalf of requests, so that no server thread has to. */
final class Calls {
  /** More than {@link Endings#MOST}, since all of those waiters may ask for their jobs at once. */
  private static final int MOST_WAITING = 4096;

  private final ThreadPoolExecutor threads;

  Calls(String name, int count) {
    threads =
        new ThreadPoolExecutor(
            count,
            count,
            0,
            SECONDS,
            new LinkedBlockingQueue<>(MOST_WAITING),
            work -> new Thread(work, name));
  }

  /** Starts the threads now, so that they do not inherit a server thread's class loader. */
  void open() {
    threads.prestartAllCoreThreads();
  }

  void close() {
    threads.shutdown();
  }

  <T> CompletableFuture<T> start(Supplier<T> call) {
    try {
      return CompletableFuture.supplyAsync(call, threads);
    } catch (RejectedExecutionException full) {
      return CompletableFuture.failedFuture(
          new BusyException("too many requests are waiting for the job database"));
    }
  }

  int waiting() {
    return threads.getQueue().size() + threads.getActiveCount();
  }

  /** Runs the waiting calls on this thread. It is for when they are sure to be refused at once. */
  void flush() {
    for (Runnable call = threads.getQueue().poll();
        call != null;
        call = threads.getQueue().poll()) {
      call.run();
    }
  }
}
