package hopwise.qbert.service;

import static hopwise.qbert.web.Client.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.BusyException;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Lanes of one turn and three places, on a clock that only the test moves. */
class LanesTest {
  private static final Duration AMPLE = Duration.ofHours(1);

  private final AtomicLong clock = new AtomicLong();
  private final MeterRegistry meters = new SimpleMeterRegistry();
  private final Lanes lanes =
      new Lanes(new SearchSettings(AMPLE, AMPLE, AMPLE, AMPLE, 0, 1, 3, 3, 3), clock::get, meters);

  /** The name of the search that last got past a check. */
  private volatile String running = "";

  private final List<String> begun = new CopyOnWriteArrayList<>();

  @AfterEach
  void close() {
    lanes.close();
  }

  @Test
  void aSearchThatOnlyLookedQuickGivesUpItsPlaceAndGoesOnInTheLongLaneWithoutBeginningAgain() {
    Caller elder = caller("a");
    var unused = start(lanes.longSearches, elder, "long");
    awaitRunning("long");
    CompletableFuture<Limit> hard = start(lanes.quickHints, caller("b"), "hard");
    patiently().until(() -> begun.contains("hard"));

    clock.addAndGet(Visit.QUICK.toNanos());
    patiently().until(() -> size("long") == 2);
    assertThat(size("quick-hint")).isZero();
    elder.gone().complete(null);
    patiently().until(() -> size("long") == 1);
    running = "";

    awaitRunning("hard");
    assertThat(hard).isNotDone();
    assertThat(begun).containsExactly("long", "hard");
  }

  @Test
  void aSearchThatFindsTheLongLaneFullEndsAndSaysWhy() {
    fill(lanes.longSearches, "a");
    CompletableFuture<Limit> hard = start(lanes.quickPlans, caller("a"), "hard");
    patiently().until(() -> begun.contains("hard"));

    clock.addAndGet(Visit.QUICK.toNanos());

    assertThat(hard.join()).isEqualTo(Limit.CROWDED);
    assertThat(size("quick-plan")).isZero();
  }

  @Test
  void searchesTakeTurns() {
    var first = start(lanes.longSearches, caller("a"), "first");
    awaitRunning("first");
    var second = start(lanes.longSearches, caller("b"), "second");

    patiently().until(() -> clock.addAndGet(Visit.TURN.toNanos()) > 0 && running.equals("second"));
    patiently().until(() -> clock.addAndGet(Visit.TURN.toNanos()) > 0 && running.equals("first"));

    assertThat(List.of(first, second)).noneMatch(CompletableFuture::isDone);
    assertThat(begun).containsExactly("first", "second");
  }

  @Test
  void aFreeTurnGoesToTheClientThatHasFewestThoughAnotherHasWaitedLonger() {
    Lane lane = new Lane("two turns", 2, 9, meters);
    Caller leaving = caller("a");
    var unused = List.of(start(lane, leaving, "a1"), start(lane, caller("a"), "a2"));
    patiently().until(() -> begun.size() == 2);
    unused = List.of(start(lane, caller("a"), "a3"), start(lane, caller("b"), "b1"));
    patiently().until(() -> lane.waiting() == 2);

    leaving.gone().complete(null);

    patiently().until(() -> begun.size() == 3);
    assertThat(begun).endsWith("b1");
  }

  @Test
  void aClientThatFillsALaneIsRefusedAndLosesItsNewestPlaceToAnother() {
    List<CompletableFuture<Limit>> greedy = fill(lanes.longSearches, "a");
    assertThatThrownBy(() -> start(lanes.longSearches, caller("a"), "more"))
        .isInstanceOf(BusyException.class);

    CompletableFuture<Limit> other = start(lanes.longSearches, caller("b"), "other");

    assertThat(greedy.get(2).join()).isEqualTo(Limit.CROWDED);
    assertThat(List.of(greedy.get(0), greedy.get(1), other)).noneMatch(CompletableFuture::isDone);
    assertThatThrownBy(() -> start(lanes.longSearches, caller("b"), "more"))
        .isInstanceOf(BusyException.class);
  }

  @Test
  void aSearchWhoseTurnNeverComesRunsWithNoTime() {
    var unused = start(lanes.longSearches, caller("a"), "first");
    awaitRunning("first");

    assertThat(
            lanes
                .start(lanes.longSearches, caller("b"), Duration.ofMillis(1), Budget::limit)
                .join())
        .isEqualTo(Limit.TIME);
  }

  @Test
  void closingEndsTheSearchesThatRunThatWaitAndThatAreStillToCome() {
    List<CompletableFuture<Limit>> searches = new ArrayList<>(fill(lanes.longSearches, "a"));
    lanes.stopSearches();
    searches.add(start(lanes.quickPlans, caller("a"), "late"));

    assertThat(searches).map(CompletableFuture::join).containsOnly(Limit.CANCELLED);
    assertThat(size("long")).isZero();
  }

  private List<CompletableFuture<Limit>> fill(Lane lane, String client) {
    return Stream.of("1", "2", "3").map(name -> start(lane, caller(client), name)).toList();
  }

  /** A search that runs until its budget ends, and gives the cause. */
  private CompletableFuture<Limit> start(Lane lane, Caller caller, String name) {
    return lanes.start(
        lane,
        caller,
        AMPLE,
        budget -> {
          begun.add(name);
          try {
            while (true) {
              budget.check();
              running = name;
              LockSupport.parkNanos(1_000_000);
            }
          } catch (LimitReached reached) {
            return reached.limit();
          }
        });
  }

  private void awaitRunning(String name) {
    patiently().until(() -> running.equals(name));
  }

  private double size(String lane) {
    return meters.get("hopwise.search.requests").tag("lane", lane).gauge().value();
  }

  private static Caller caller(String client) {
    return new Caller(client, new CompletableFuture<>());
  }
}
