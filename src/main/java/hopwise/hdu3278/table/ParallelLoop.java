package hopwise.hdu3278.table;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * A loop whose steps run on all cores. Callers extend it, because a new JVM is slow to load a
 * parallel stream or even a lambda. That alone would be a good part of the time that building the
 * table takes.
 */
abstract class ParallelLoop implements Runnable {
  /** The threads that work beside the caller's. */
  static final int OTHER_THREADS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);

  private final int steps;
  private final AtomicInteger next = new AtomicInteger();
  private final CountDownLatch unfinished;
  private volatile @Nullable Throwable failure;

  ParallelLoop(int steps) {
    this.steps = steps;
    unfinished = new CountDownLatch(steps);
  }

  abstract void step(int index);

  /** Runs the steps here and on {@code others}. */
  final void runWith(Executor others) {
    for (int i = 0; i < OTHER_THREADS; i++) {
      others.execute(this);
    }
    finish();
  }

  /** Runs the steps that no thread has taken, then waits for those that are under way. */
  final void finish() {
    run();
    try {
      unfinished.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      failure = e;
    }
    if (failure instanceof RuntimeException thrown) {
      throw thrown;
    } else if (failure != null) {
      throw new IllegalStateException("The HDU 3278 table was not finished", failure);
    }
  }

  @Override
  public final void run() {
    for (int index = next.getAndIncrement(); index < steps; index = next.getAndIncrement()) {
      try {
        step(index);
      } catch (RuntimeException | Error e) {
        failure = e;
      } finally {
        unfinished.countDown();
      }
    }
  }
}
