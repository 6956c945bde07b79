package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.PLANNER;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Hop;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Review.Grade;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.PlanStatus;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewerTest {
  @Property(seed = "1", tries = 100)
  void everyHopIsGradedAsPlainSearchGradesIt(@ForAll long seed) {
    Puzzle position = Games.small(seed);

    Review review = review(position, game(position, seed), Plans.ample());

    assertThat(review.limit()).isNull();
    assertThat(Plans.provedLength(position, review.plan()))
        .isEqualTo(PlainSearch.shortest(position));
    for (Grade grade : review.grades()) {
      assertThat(grade.best().hops()).as("%s", position).isEqualTo(Games.bestHops(position));
      position = Replay.of(position, Route.of(grade.hop())).rest();
      assertThat(Plans.provedLength(position, grade.after()))
          .isEqualTo(PlainSearch.shortest(position));
    }
    assertThat(review.solved()).isEqualTo(position.solved());
    if (review.solved()) {
      assertThat(review.grades().stream().mapToInt(Grade::lost).sum())
          .isEqualTo(review.grades().size() - review.plan().length());
    }
  }

  @Property(seed = "2", tries = 150)
  void aReviewCutShortSaysNothingFalse(
      @ForAll long seed, @ForAll Algorithm engine, @ForAll @IntRange(max = 200) int checks) {
    Puzzle position = RandomPuzzles.anywhere(seed, 4, 2);
    Route game = game(position, seed);
    Review whole = review(position, game, Plans.ample());

    Query query = new Query(position, engine, Duration.ofMinutes(5));
    Review cut = Reviewer.review(PLANNER, query, game, Plans.cutAfter(checks));

    assertThat(cut.grades()).hasSameSizeAs(whole.grades());
    for (int i = 0; i < cut.grades().size(); i++) {
      Grade grade = cut.grades().get(i);
      Grade truth = whole.grades().get(i);
      position = Replay.of(position, Route.of(grade.hop())).rest();
      Plans.assertHonest(position, grade.after(), Plans.provedLength(position, truth.after()));
      assertThat(truth.best().hops()).containsAll(grade.best().hops());
      assertThat(grade.lost()).isIn(truth.lost(), grade.limit() == null ? truth.lost() : null);
      if (grade.limit() == null) {
        assertThat(grade.best().hops()).isEqualTo(truth.best().hops());
      }
    }
  }

  @Test
  void aSpentBudgetLeavesNoPositionLookingAsIfItHadNoRoute() {
    Puzzle puzzle = Puzzle.fresh(Rule.TOGGLE, 7);

    Review review = review(puzzle, Games.wander(puzzle, 30, 1), Plans.cutAfter(0));

    assertThat(review.limit()).isEqualTo(Limit.TIME);
    assertThat(review.grades()).hasSize(30).allMatch(grade -> grade.after().route() != null);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8})
  void aReviewThatLacksMemoryIsPartialAndStillHasARouteAndABound(int megabytes) {
    Puzzle puzzle = Puzzle.fresh(Rule.TOGGLE, 24);
    Route game =
        new Route(
            IntStream.range(0, 2000)
                .mapToObj(i -> i % 2 == 0 ? Hop.DOWN_LEFT : Hop.UP_RIGHT)
                .toList());
    Planner cramped = new Planner(new MemoryPool(megabytes << 20));

    Review review = Reviewer.review(cramped, Games.query(puzzle), game, Plans.cutAfter(0));

    assertThat(review.grades()).hasSize(2000);
    assertThat(review.limit()).isNotNull();
    assertThat(review.plan().status()).isEqualTo(PlanStatus.FEASIBLE);
    assertThat(review.plan().lowerBound()).isPositive();
  }

  @Test
  void hopsAfterTheFinishAreNotGradedEvenIfTheyAreIllegal() {
    Route route = Route.of(Hop.DOWN_LEFT, Hop.UP_RIGHT, Hop.DOWN_RIGHT, Hop.DOWN_RIGHT);

    Review review = review(Puzzle.fresh(Rule.TOGGLE, 2), route, Plans.ample());

    assertThat(review.grades()).hasSize(3);
    assertThat(review.solved()).isTrue();
    assertThat(review.failure()).isNull();
  }

  /** A few hops at random, and then a shortest route if one is left. */
  private static Route game(Puzzle puzzle, long seed) {
    List<Hop> hops = new ArrayList<>(Games.wander(puzzle, 4, seed).hops());
    Route rest = Plans.plan(Replay.of(puzzle, new Route(hops)).rest()).route();
    hops.addAll(rest == null ? List.of() : rest.hops());
    return new Route(hops);
  }

  private static Review review(Puzzle puzzle, Route route, Budget budget) {
    return Reviewer.review(PLANNER, Games.query(puzzle), route, budget);
  }
}
