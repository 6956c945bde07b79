package hopwise.capacity;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Makes the threads of long work take turns on the cores that quick work leaves free.
 *
 * <p>The threads stand in a line. Those at its front run, one for each free core, and the others
 * sleep. A thread that has run for a turn goes to the back. One thread always runs, so no flood of
 * quick work can stop long work altogether.
 */
final class Cores {
  /** Long enough that waking a thread costs little, and a small part of any long search. */
  private static final long TURN_NANOS = Duration.ofMillis(10).toNanos();

  private static final class Place {
    final Thread thread = Thread.currentThread();
    long turnEnds = System.nanoTime() + TURN_NANOS;
  }

  private final int count;
  private final List<Place> line = new ArrayList<>();
  private long takenByQuickWork;

  Cores(int count) {
    this.count = count;
  }

  /**
   * Puts the calling thread in the line, and returns when it may run.
   *
   * @param excused ends the wait early; it is asked again at each {@link #wake}
   */
  synchronized void awaitTurn(BooleanSupplier excused) {
    int index = indexOfCaller();
    if (index < 0 || System.nanoTime() - line.get(index).turnEnds >= 0) {
      leave();
      line.add(new Place());
    }
    try {
      while (indexOfCaller() >= Math.max(1, count - takenByQuickWork) && !excused.getAsBoolean()) {
        wait();
        line.get(indexOfCaller()).turnEnds = System.nanoTime() + TURN_NANOS;
      }
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Takes the calling thread out of the line, if it is in it. */
  synchronized void leave() {
    if (line.removeIf(place -> place.thread.equals(Thread.currentThread()))) {
      wake();
    }
  }

  /** Keeps one core free for each of the {@code tasks} that run in the quick lane. */
  synchronized void reserve(long tasks) {
    if (tasks < takenByQuickWork) {
      wake();
    }
    takenByQuickWork = tasks;
  }

  synchronized void wake() {
    notifyAll();
  }

  private int indexOfCaller() {
    int index = line.size() - 1;
    while (index >= 0 && !line.get(index).thread.equals(Thread.currentThread())) {
      index--;
    }
    return index;
  }
}
