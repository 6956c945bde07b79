package hopwise.qbert.search.run;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/**
 * Lends idle cores to searches. A search splits a piece of work into tasks and does them itself;
 * while fewer threads are at work than there are cores, helpers take some of the tasks. A helper
 * asks again before each task, so it soon leaves when another search starts.
 */
public final class Crew {
  /** Pays for the bytes that are about to be allocated, and throws if the work must stop. */
  public interface Meter {
    void charge(long bytes);
  }

  /** One of several tasks that write nothing in common, so that their order cannot matter. */
  public interface Task {
    /** Does task {@code index}, and charges the meter at least every few milliseconds. */
    void run(int index, Meter meter);
  }

  private static final long NANOS_PER_CHECK = 2_000_000;

  /**
   * Only the search's own thread pays the pool. Helpers wait while they have allocated this much
   * more than it has paid, as happens when it is waiting for memory.
   */
  private static final long MOST_UNPAID_BYTES = 4 << 20;

  private final int cores;
  private final Set<Thread> searching = ConcurrentHashMap.newKeySet();
  private final AtomicInteger helping = new AtomicInteger();

  public Crew(int cores) {
    this.cores = cores;
  }

  /** Runs a search, and counts the calling thread as busy meanwhile. Nested searches count once. */
  public void work(Runnable search) {
    boolean outermost = searching.add(Thread.currentThread());
    try {
      search.run();
    } finally {
      if (outermost) {
        searching.remove(Thread.currentThread());
      }
    }
  }

  /**
   * Does the tasks from 0 to {@code tasks - 1}. Only the calling thread charges {@code meter}, for
   * the helpers too. If that or a task throws, so does this, once no helper is at work on them any
   * more.
   */
  public void forEach(int tasks, Meter meter, Task task) {
    Batch batch = new Batch(tasks, task);
    for (int idle = Math.min(tasks - 1, cores - searching.size()); idle > 0; idle--) {
      ForkJoinPool.commonPool().execute(batch::help);
    }
    try {
      batch.lead(bytes -> meter.charge(bytes + batch.unpaid.getAndSet(0)));
    } finally {
      batch.task = (index, unused) -> {};
    }
  }

  private final class Batch {
    private final int tasks;

    /**
     * It is cleared when the tasks are done. A helper that was never needed may stay queued for
     * long, and must not keep the task's memory alive.
     */
    private volatile Task task;

    private final AtomicInteger begun = new AtomicInteger();
    private final Semaphore ended = new Semaphore(0);
    private final AtomicLong unpaid = new AtomicLong();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();

    Batch(int tasks, Task task) {
      this.tasks = tasks;
      this.task = task;
    }

    void lead(Meter meter) {
      boolean more = true;
      while (more) {
        more = takeOne(meter);
      }
      int awaited = Math.min(tasks, begun.getAndSet(tasks));
      try {
        while (!ended.tryAcquire(awaited, NANOS_PER_CHECK, TimeUnit.NANOSECONDS)) {
          attempt(() -> meter.charge(0));
        }
      } catch (InterruptedException interrupted) {
        failure.compareAndSet(null, new LimitReached(Limit.CANCELLED));
        ended.acquireUninterruptibly(awaited);
        Thread.currentThread().interrupt();
      }
      throwIfFailed();
      meter.charge(0);
    }

    void help() {
      boolean more = true;
      while (more) {
        more = helping.incrementAndGet() + searching.size() <= cores && takeOne(this::owe);
        helping.decrementAndGet();
      }
    }

    private void owe(long bytes) {
      unpaid.addAndGet(bytes);
      while (unpaid.get() > MOST_UNPAID_BYTES && failure.get() == null) {
        LockSupport.parkNanos(NANOS_PER_CHECK);
      }
      throwIfFailed();
    }

    private boolean takeOne(Meter meter) {
      int index = failure.get() == null ? begun.getAndIncrement() : tasks;
      if (index < tasks) {
        attempt(() -> task.run(index, meter));
        ended.release();
      }
      return index < tasks;
    }

    private void attempt(Runnable work) {
      try {
        if (failure.get() == null) {
          work.run();
        }
      } catch (RuntimeException | Error thrown) {
        failure.compareAndSet(null, thrown);
      }
    }

    private void throwIfFailed() {
      Throwable thrown = failure.get();
      if (thrown instanceof Error error) {
        throw error;
      } else if (thrown != null) {
        throw (RuntimeException) thrown;
      }
    }
  }
}
