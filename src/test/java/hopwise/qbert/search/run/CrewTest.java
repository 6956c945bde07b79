package hopwise.qbert.search.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class CrewTest {
  private final Thread caller = Thread.currentThread();
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  @Test
  void anIdleCoreHelpsEvenANestedSearchAndTheCallerPaysForIt() {
    AtomicLong paid = new AtomicLong();

    Crew crew = new Crew(2);

    Runnable twoTasks =
        () ->
            crew.forEach(
                2,
                bytes -> {
                  assertThat(Thread.currentThread()).isSameAs(caller);
                  paid.addAndGet(bytes);
                },
                (index, meter) -> {
                  meetTheOtherThread();
                  meter.charge(10_000_000);
                  meter.charge(1);
                });

    crew.work(() -> crew.work(twoTasks));

    assertThat(paid).hasValue(20_000_002);
  }

  @Test
  void nothingHelpsWhileSearchesHaveAllTheCores() {
    Crew crew = new Crew(1);

    crew.work(
        () ->
            crew.forEach(
                50,
                bytes -> {},
                (index, meter) -> {
                  threads.add(Thread.currentThread());
                  LockSupport.parkNanos(1_000_000);
                }));

    assertThat(threads).containsExactly(caller);
  }

  @Test
  void aBudgetThatEndsStopsTheHelperBeforeTheCallerGoesOn() {
    AtomicInteger atWork = new AtomicInteger();
    Crew.Task endless =
        (index, meter) -> {
          atWork.incrementAndGet();
          try {
            meetTheOtherThread();
            while (true) {
              meter.charge(0);
            }
          } finally {
            atWork.decrementAndGet();
          }
        };
    Crew.Meter spent =
        bytes -> {
          throw new LimitReached(Limit.TIME);
        };

    assertThatThrownBy(() -> new Crew(2).forEach(5, spent, endless))
        .isInstanceOf(LimitReached.class);
    assertThat(atWork).hasValue(0);
  }

  private void meetTheOtherThread() {
    threads.add(Thread.currentThread());
    while (threads.size() < 2) {
      LockSupport.parkNanos(100_000);
    }
  }
}
