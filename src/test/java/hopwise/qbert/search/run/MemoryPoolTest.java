package hopwise.qbert.search.run;

import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.web.Client.patiently;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.Planner;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class MemoryPoolTest {
  private static final int MEBIBYTE = 1 << 20;
  private static final Puzzle ARCADE = Puzzle.fresh(Rule.TOGGLE, 7);
  private static final Puzzle FIVE_ROWS = Puzzle.fresh(Rule.TOGGLE, 5);

  private final MemoryPool pool = new MemoryPool(64 * MEBIBYTE);
  private final Planner planner = new Planner(pool);

  @Test
  void aQuickPlanIsProvedWhileLongSearchesHoldAllTheyMay() {
    try (Allowance other = pool.allowance(ample());
        Allowance small = pool.allowance(ample())) {
      spend(other, 48);
      spend(small, 1);
      assertThat(planner.plan(ARCADE, Algorithm.AUTO, ample()).status())
          .isEqualTo(PlanStatus.OPTIMAL);
    }
  }

  @Test
  void aShortageThatOthersCauseIsSleptThroughAndTheSearchGoesOnWhereItWas() {
    Plan alone = planner.plan(FIVE_ROWS, Algorithm.DIJKSTRA, ample());
    CompletableFuture<Plan> plan = new CompletableFuture<>();
    Thread search =
        new Thread(() -> plan.complete(planner.plan(FIVE_ROWS, Algorithm.DIJKSTRA, ample())));
    try (Allowance other = pool.allowance(ample())) {
      spend(other, 48);
      search.start();
      patiently().until(() -> search.getState() == Thread.State.TIMED_WAITING);
      assertThat(plan).isNotDone();
    }
    assertThat(plan.join().status()).isEqualTo(PlanStatus.OPTIMAL);
    assertThat(plan.join().stats().expanded()).isEqualTo(alone.stats().expanded());
  }

  @Test
  void aShortageThatOutlastsTheBudgetIsBlamedOnTime() {
    try (Allowance other = pool.allowance(ample())) {
      spend(other, 48);
      Search search = new Search(ARCADE, Plan.unknown(Algorithm.AUTO), Plans.cutAfter(3), pool);
      assertThat(search.run(() -> search.allowance().spend(8 * MEBIBYTE)).limit())
          .isEqualTo(Limit.TIME);
    }
  }

  @Test
  void aRequestNeverWaitsForMemoryThatItHoldsItself() {
    Search search = new Search(ARCADE, Plan.unknown(Algorithm.AUTO), ample(), pool);
    try (Allowance first = search.allowance()) {
      spend(first, 45);
      assertThat(search.run(() -> search.allowance().spend(8 * MEBIBYTE)).limit())
          .isEqualTo(Limit.MEMORY);
    }
  }

  @Test
  void ofTwoSearchesThatEachHoldHalfTheYoungerGivesWayAndBothFinish() {
    Phaser bothHoldHalf = new Phaser(2);
    List<AtomicInteger> starts = List.of(new AtomicInteger(), new AtomicInteger());
    List<CompletableFuture<Plan>> plans = new ArrayList<>();
    for (AtomicInteger count : starts) {
      Search search = new Search(ARCADE, Plan.unknown(Algorithm.AUTO), ample(), pool);
      Runnable engine =
          () -> {
            try (Allowance allowance = search.allowance()) {
              spend(allowance, 24);
              if (count.incrementAndGet() == 1) {
                bothHoldHalf.arriveAndAwaitAdvance();
              }
              spend(allowance, 20);
              search.raise(30);
            }
          };
      plans.add(
          CompletableFuture.supplyAsync(
              () -> search.run(engine), task -> new Thread(task).start()));
    }

    assertThat(plans).allMatch(plan -> plan.join().lowerBound() == 30);
    assertThat(starts).map(AtomicInteger::get).containsExactly(1, 2);
    assertThat(pool.used()).isZero();
  }

  @Test
  void ofTwoQuestionsThatCannotGiveWayTheYoungerEndsAndSaysWhy() {
    Allowance older = pool.allowance(ample());
    CompletableFuture<Void> served;
    try (Allowance younger = pool.allowance(ample())) {
      spend(older, 24);
      spend(younger, 24);
      served = CompletableFuture.runAsync(() -> spend(older, 20), task -> new Thread(task).start());
      assertThatThrownBy(() -> spend(younger, 20)).hasMessage(Limit.CROWDED.words());
    }
    served.join();
    assertThat(pool.used()).isEqualTo(44 * MEBIBYTE);
  }

  @Test
  void patternTablesThatAreKeptCountAgainstThePool() {
    planner.plan(ARCADE, Algorithm.ASTAR, ample());
    assertThat(pool.tables().bytes()).isPositive();
  }

  @Test
  void aKeptTableIsBuiltOnceAndDroppedWhenThePoolIsNearlyFull() {
    TableCache.Key<String> key = table -> 7 * MEBIBYTE;
    assertThat(pool.tables().get(key, () -> "first")).isEqualTo("first");
    assertThat(pool.tables().get(key, () -> "second")).isEqualTo("first");
    assertThat(pool.tables().bytes()).isEqualTo(7 * MEBIBYTE);

    spend(pool.allowance(ample()), 48);
    for (int small = 0; small < 40; small++) {
      pool.allowance(ample()).spend(MEBIBYTE / 4);
    }

    assertThat(pool.tables().bytes()).isZero();
  }

  private static void spend(Allowance allowance, int mebibytes) {
    for (int i = 0; i < mebibytes; i++) {
      allowance.spend(MEBIBYTE);
    }
  }
}
