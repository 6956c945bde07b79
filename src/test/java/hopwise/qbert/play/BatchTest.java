package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.ALONE;
import static hopwise.qbert.play.Plans.PLANNER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BatchTest {
  /** With one core, a budget that is counted in checks is spent the same way every time. */
  private static final Query EASY = Games.query(Puzzle.fresh(Rule.TOGGLE, 4));

  private static final Query ENDLESS =
      new Query(Puzzle.fresh(Rule.TOGGLE, 7), Algorithm.DIJKSTRA, Duration.ofMinutes(5));

  private static final Route TO_AND_FRO =
      new Route(
          IntStream.range(0, 10_000)
              .mapToObj(i -> i % 2 == 0 ? Hop.DOWN_LEFT : Hop.UP_RIGHT)
              .toList());

  @Test
  void eachPositionGetsItsOwnPlanAndTheBestHopsOfPlainSearch() {
    List<Puzzle> puzzles =
        LongStream.range(0, 200).mapToObj(seed -> Games.small(seed * 7919)).toList();

    List<Batch.Result> results =
        plan(PLANNER, puzzles.stream().map(Games::query).toList(), true, Plans.ample());

    for (int i = 0; i < puzzles.size(); i++) {
      Puzzle puzzle = puzzles.get(i);
      assertThat(results.get(i).plan().route()).isEqualTo(Plans.plan(puzzle).route());
      assertThat(results.get(i).best()).isEqualTo(new Lookahead.Best(Games.bestHops(puzzle), null));
    }
  }

  @Test
  void hardPositionsDoNotStarveAnEasyOneBehindThem() {
    List<Batch.Result> results =
        plan(ALONE, List.of(ENDLESS, ENDLESS, EASY), false, Plans.cutAfter(500));

    assertThat(results)
        .extracting(result -> result.plan().limit())
        .containsExactly(Limit.TIME, Limit.TIME, null);
  }

  @Test
  void aPositionThatOutlastsItsFirstShareGetsWhatTheOthersLeave() {
    Query slow = new Query(Puzzle.fresh(Rule.TOGGLE, 4), Algorithm.DIJKSTRA, Duration.ofMinutes(5));
    Query solved = Games.query(PuzzleText.of(Rule.ONCE, "1").build());
    assertThat(PLANNER.plan(slow.puzzle(), slow.algorithm(), Plans.cutAfter(10_000 / 800)).proved())
        .isFalse();
    List<Query> queries = new ArrayList<>(List.of(slow));
    queries.addAll(Collections.nCopies(799, solved));

    List<Batch.Result> results = plan(ALONE, queries, false, Plans.cutAfter(10_000));

    assertThat(results).allMatch(result -> result.plan().proved());
  }

  @Test
  void aRequestsOwnTimeLimitHoldsInsideTheBatch() {
    Query hurried = ENDLESS.within(Duration.ofMillis(1));

    List<Batch.Result> results = plan(PLANNER, List.of(hurried, EASY), true, Plans.ample());

    assertThat(results)
        .extracting(result -> result.best().limit())
        .containsExactly(Limit.TIME, null);
  }

  @Test
  void positionsThatTimeNeverReachesGetABoundAndTheFirstOfThemARoute() {
    List<Query> many = Collections.nCopies(2_500, Games.query(Puzzle.fresh(Rule.TOGGLE, 7)));

    List<Batch.Result> results = plan(ALONE, many, false, Plans.cutAfter(0));

    assertThat(results).allMatch(it -> it.plan().lowerBound() == 32 && it.limit() == Limit.TIME);
    assertThat(results.get(2_000).plan().status()).isEqualTo(PlanStatus.FEASIBLE);
    assertThat(results.get(2_499).plan().status()).isEqualTo(PlanStatus.UNKNOWN);
  }

  @Test
  void positionsThatThePoolNeverReachesAreUnknown() {
    List<Query> many = Collections.nCopies(10_000, Games.query(Puzzle.fresh(Rule.ONCE, 2)));
    MemoryPool pool = new MemoryPool(1 << 20);

    Plan full = plan(new Planner(pool, new Crew(1)), many, false, Plans.ample()).get(9_999).plan();

    assertThat(full.status()).isEqualTo(PlanStatus.UNKNOWN);
    assertThat(full.limit()).isEqualTo(Limit.MEMORY);
    assertThat(pool.used()).isZero();
  }

  @Test
  void whatIsFoundOnceTimeIsUpIsPaidForToo() {
    List<Query> many = Collections.nCopies(10_000, Games.query(Puzzle.fresh(Rule.ONCE, 2)));
    Planner cramped = new Planner(new MemoryPool(1 << 20), new Crew(1));

    List<Batch.Result> results = plan(cramped, many, false, Plans.cutAfter(0));

    assertThat(results.get(0).plan().lowerBound()).isPositive();
    assertThat(results.get(9_999).plan().lowerBound()).isZero();
  }

  @Test
  void onceTimeIsUpOnlyTheFirstPositionsAreReplayed() {
    List<Batch.Request> many = Collections.nCopies(100, new Batch.Request(EASY, TO_AND_FRO));

    List<Batch.Result> results = Batch.plan(ALONE, many, false, Plans.cutAfter(0));

    assertThat(results.get(5).plan().route()).isNotNull();
    assertThat(results.subList(6, 100))
        .allMatch(it -> it.plan().lowerBound() == 0 && it.limit() == Limit.TIME);
  }

  @Test
  void nothingIsReplayedForACallerThatHasGone() {
    List<Batch.Request> illegal = List.of(new Batch.Request(EASY, Route.of(Hop.UP_LEFT)));
    Budget cancelled = Plans.ample();
    cancelled.ticket().stop(Limit.CANCELLED);

    assertThat(Batch.plan(ALONE, illegal, false, cancelled).get(0).limit())
        .isEqualTo(Limit.CANCELLED);
    assertThatThrownBy(() -> Batch.plan(ALONE, illegal, false, Plans.cutAfter(0)))
        .hasMessageStartingWith("in request 0, in played, hop 0 ");
  }

  private static List<Batch.Result> plan(
      Planner planner, List<Query> queries, boolean hints, Budget budget) {
    List<Batch.Request> requests =
        queries.stream().map(query -> new Batch.Request(query, Route.of())).toList();
    return Batch.plan(planner, requests, hints, budget);
  }
}
