package hopwise.capacity;

import static hopwise.qbert.web.Client.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** There are two cores. Each lane has four threads, of which one client can have three. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LanesTest {
  private final CompletableFuture<String> release = new CompletableFuture<>();
  private final Lanes lanes = new Lanes(4, 2, Duration.ZERO);

  /** Work that lasts until it is released, hurried or moved aside. */
  private final class Endless {
    final AtomicInteger starts = new AtomicInteger();
    final AtomicInteger steps = new AtomicInteger();
    final Lanes.Task task;
    volatile boolean stopped;
    volatile boolean done;
    volatile @Nullable Thread thread;

    Endless(String client) {
      task = lanes.submit(client, this::run);
    }

    boolean run(TimeShare share) {
      starts.incrementAndGet();
      thread = Thread.currentThread();
      while (!release.isDone() && !stopped) {
        if (!share.await()) {
          return false;
        }
        steps.incrementAndGet();
        LockSupport.parkNanos(1_000_000);
      }
      done = true;
      return true;
    }

    boolean isPaused() {
      return thread.getState() == Thread.State.WAITING;
    }
  }

  @AfterEach
  void close() {
    release.complete("released");
    patiently().until(() -> lanes.size(false) + lanes.size(true) == 0);
    lanes.close();
  }

  @Test
  void aClientThatFillsTheLongLaneHoldsUpNeitherAnotherClientNorItsOwnQuickWork() {
    List<Endless> flood = start("a", 10);

    assertThat(lanes.runQuick("a", () -> "quick").join()).isEqualTo("quick");
    Endless other = start("b", 1).get(0);
    patiently().until(() -> other.steps.get() > 20);
    assertThat(flood).filteredOn(work -> work.steps.get() > 0).hasSize(3);
  }

  @Test
  void workGoesOnInTheLongLaneWithoutBeginningAgain() {
    Endless work = start("a", 1).get(0);

    patiently().until(() -> work.steps.get() > 20);
    assertThat(work.starts).hasValue(1);
  }

  @Test
  void workThatWasMovedAsideBeginsAgainWhenAThreadIsFree() {
    List<Endless> first = start("a", 3);
    Endless late = start("a", 1).get(0);

    first.get(0).stopped = true;

    patiently().until(() -> late.steps.get() > 0);
    assertThat(late.starts).hasValue(2);
  }

  @Test
  void workWhoseTimeEndsWhileItWaitsIsRunAtOnce() {
    start("a", 3);
    Endless late = start("a", 1).get(0);

    late.stopped = true;
    late.task.hurry();

    patiently().until(() -> late.done);
  }

  @Test
  void detachedWorkNeedsNoThreadOfTheLanes() {
    List<Endless> first = start("a", 3);
    Endless late = start("a", 1).get(0);

    late.task.detach();
    first.get(0).task.detach();

    patiently().until(() -> late.steps.get() > 0);
    assertThat(lanes.size(false)).isEqualTo(2);
    assertThat(first.get(0).starts).hasValue(1);
  }

  @Test
  void longWorkLeavesACoreToQuickWorkAndTakesTurnsOnTheOther() {
    List<Endless> three = start("a", 3);
    CompletableFuture<String> quick = lanes.runQuick("b", release::join);

    patiently().until(() -> three.stream().filter(Endless::isPaused).count() == 2);
    for (Endless work : three) {
      int before = work.steps.get();
      patiently().until(() -> work.steps.get() > before + 20);
    }
    assertThat(quick).isNotDone();
  }

  @Test
  void aClientsOpenTasksShareTheQuickTime() {
    try (Lanes patient = new Lanes(4, 2, Duration.ofMinutes(2))) {
      for (int i = 0; i < 2000; i++) {
        patient.submit(
            "a",
            share -> {
              while (!release.isDone() && share.await()) {
                LockSupport.parkNanos(1_000_000);
              }
              return true;
            });
      }

      patiently().until(() -> patient.size(false) == 3);
    }
  }

  @Test
  void workThatThrowsGivesItsThreadBack() {
    for (int i = 0; i < 10; i++) {
      assertThat(lanes.runQuick("a", () -> List.of().get(0)).handle((no, fault) -> fault).join())
          .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  /** Returns once all the new tasks run or wait in the long lane. */
  private List<Endless> start(String client, int tasks) {
    long before = lanes.size(false);
    List<Endless> all = Stream.generate(() -> new Endless(client)).limit(tasks).toList();
    patiently().until(() -> lanes.size(false) == before + tasks);
    return all;
  }
}
