package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.ALONE;
import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.assertSolves;
import static hopwise.qbert.play.Plans.cutAfter;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Family;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import hopwise.qbert.search.run.Proof;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pyramids where the exact table does not fit. Budgets are counted in checks, not in time. */
class LargePyramidsTest {
  private static final Puzzle SCATTERED = Family.SCATTERED.puzzle(Rule.TOGGLE, 24, 1);

  @ParameterizedTest
  @EnumSource(Family.class)
  void aPositionAndItsMirrorImageAreProvedEqual(Family family) {
    Puzzle puzzle = family.puzzle(Rule.TWICE_TOGGLE, 16, 1);

    assertThat(Plans.shortest(RandomPuzzles.mirrored(puzzle))).isEqualTo(Plans.shortest(puzzle));
  }

  @Test
  void aSearchThatHasNoRoomToDoBetterStopsAndDoesNotBlameTheTime() {
    Planner cramped = new Planner(new MemoryPool(1 << 20));

    Plan plan = cramped.plan(SCATTERED, Algorithm.AUTO, Plans.ample());

    assertSolves(SCATTERED, plan.route());
    assertThat(plan.limit()).isEqualTo(Limit.MEMORY);
  }

  @Test
  void theProofSaysWhichArgumentGaveTheBound() {
    assertThat(Plans.plan(Puzzle.fresh(Rule.ONCE, 2)).proof())
        .isEqualTo(new Proof("LANDINGS", "each hop is one landing, and the cubes need 3 landings"));
    assertThat(Plans.plan(Puzzle.fresh(Rule.ONCE, 7)).proof().text())
        .contains("even rows need 16, 17, 18, …", "odd rows 12, 13, 14, …")
        .endsWith(" 32");
    assertThat(Plans.plan(Puzzle.fresh(Rule.TOGGLE, 19)).proof())
        .matches(proof -> proof.method().startsWith("BANDS"))
        .matches(proof -> proof.text().endsWith("fewer than 204 hops"));
  }

  @Tag("ci")
  @ParameterizedTest
  @ValueSource(longs = {0, 1, 2, 3})
  void aTargetThatSomeWalkLeavesGetsARouteWithinFivePerCentOfItsBound(long seed) {
    Puzzle puzzle = RandomPuzzles.walked(seed, 24, 12, 1500);

    Plan plan = ALONE.plan(puzzle, Algorithm.AUTO, cutAfter(40_000));

    assertSolves(puzzle, plan.route());
    assertThat(plan.length()).isLessThanOrEqualTo(plan.lowerBound() * 105 / 100);
    // The last hops of any route solve what its first hops leave, so no bound there is higher.
    for (int left : new int[] {10, plan.length() / 2}) {
      Route first = new Route(plan.route().hops().subList(0, plan.length() - left));
      Plan rest = ALONE.plan(Replay.of(puzzle, first).rest(), Algorithm.AUTO, cutAfter(2_000));
      assertThat(rest.lowerBound()).isLessThanOrEqualTo(left);
    }
  }

  @Test
  void cubesThatAllowOneLandingAreMendedWhereToursFail() {
    Random random = new Random(7);
    String target = pyramid((row, col) -> row < 22 && random.nextInt(3) == 0 ? 1 : 2);
    Puzzle puzzle = PuzzleText.fresh(Rule.TWICE, 24).target(target).build();

    assertThat(PLANNER.plan(puzzle, Algorithm.GREEDY, Plans.ample()).status())
        .isEqualTo(PlanStatus.UNKNOWN);
    assertSolves(puzzle, ALONE.plan(puzzle, Algorithm.AUTO, cutAfter(200_000)).route());
  }

  @Test
  void anEndgameIsProvedHopByHop() {
    String colours = pyramid((row, col) -> col == 1 && (row == 3 || row == 5) ? 0 : 1);

    Plan plan = Plans.plan(PuzzleText.of(Rule.TOGGLE, colours).build());

    assertThat(plan.status()).isEqualTo(PlanStatus.OPTIMAL);
    assertThat(plan.stats().algorithm()).isEqualTo(Algorithm.ASTAR_NEAREST);
  }

  private static String pyramid(IntBinaryOperator colour) {
    return IntStream.range(0, 24)
        .mapToObj(
            row ->
                IntStream.rangeClosed(0, row)
                    .mapToObj(col -> Integer.toString(colour.applyAsInt(row, col)))
                    .collect(Collectors.joining()))
        .collect(Collectors.joining(" "));
  }
}
