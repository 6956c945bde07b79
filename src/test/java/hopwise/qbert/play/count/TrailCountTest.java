package hopwise.qbert.play.count;

import static hopwise.qbert.play.Plans.PLANNER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Lookahead;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Plan;
import java.math.BigInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TrailCountTest {
  @Property(seed = "1", tries = 300)
  void countsAsPlainSearchDoes(@ForAll long seed) {
    Puzzle puzzle = Games.small(seed).withoutEnemies();

    assertThat(count(puzzle)).as("%s", puzzle).isEqualTo(Games.count(puzzle));
  }

  /** Many discs make routes cross one edge more often than any rule does. */
  @Property(seed = "2", tries = 100)
  void countsRoutesWithManyRidesAsPlainSearchDoes(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.anywhere(seed, 3, 8);

    assertThat(count(puzzle)).as("%s", puzzle).isEqualTo(Games.count(puzzle));
  }

  @Property(seed = "3", tries = 25)
  void aCountIsTheSumOfThoseAfterEachBestHop(@ForAll long seed) {
    assertAddsUp(RandomPuzzles.anywhere(seed, 6, 2));
  }

  @Test
  void aCountBeyondALongIsExact() {
    String bothSides =
        IntStream.range(4, 16)
            .mapToObj(row -> "00" + ".".repeat(row - 3) + "00")
            .collect(Collectors.joining(" ", "0 00 000 0000 ", ""));
    Puzzle arch = PuzzleText.of(Rule.TWICE, bothSides).start(5, 0).build();

    BigInteger count = assertAddsUp(arch);

    assertThat(count).isGreaterThan(BigInteger.TWO.pow(64));
    assertThat(count(RandomPuzzles.mirrored(arch))).isEqualTo(count);
  }

  @Test
  void aFrontierWithMoreOpenVerticesThanSlotsIsRefused() {
    Frontier frontier = Frontier.of(new Circuit(new Graph(Puzzle.fresh(Rule.ONCE, 24)), 311));
    Budget budget = Plans.ample();

    try (Allowance allowance = PLANNER.allowance(budget)) {
      assertThatThrownBy(() -> TrailCount.of(frontier, 311, allowance, budget))
          .isInstanceOf(LimitReached.class);
    }
  }

  private static BigInteger assertAddsUp(Puzzle puzzle) {
    Plan plan = Plans.plan(puzzle);
    BigInteger sum =
        new Lookahead(PLANNER, Algorithm.AUTO)
            .best(puzzle, plan, Hop.DIAGONALS, Plans.ample()).hops().stream()
                .map(hop -> count(Replay.of(puzzle, Route.of(hop)).rest()))
                .reduce(puzzle.solved() ? BigInteger.ONE : BigInteger.ZERO, BigInteger::add);
    assertThat(count(puzzle)).as("%s", puzzle).isEqualTo(sum);
    return sum;
  }

  private static BigInteger count(Puzzle puzzle) {
    Plan plan = Plans.plan(puzzle);
    if (plan.route() == null) {
      return BigInteger.ZERO;
    }
    Budget budget = Plans.ample();
    try (Allowance allowance = PLANNER.allowance(budget)) {
      Frontier frontier = Frontier.of(new Circuit(new Graph(puzzle), plan.length()));
      return TrailCount.of(frontier, plan.length(), allowance, budget);
    }
  }
}
