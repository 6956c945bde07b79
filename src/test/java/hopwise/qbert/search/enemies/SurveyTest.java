package hopwise.qbert.search.enemies;

import static hopwise.qbert.search.enemies.Estimates.alongAGame;
import static hopwise.qbert.search.enemies.Estimates.fewestMoves;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Plan;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each bound from the situations alone against plain search, with every feature mixed. */
class SurveyTest {
  @Property(seed = "1", tries = 500)
  void aPenStrandsOnlyPositionsThatHaveNoRoute(@ForAll long seed) {
    alongAGame(
        Games.amongEnemies(seed),
        seed,
        (situations, search, allowance) -> {
          Pens pens = survey(situations, allowance).pens;
          return (bits, situation) -> pens.strand(bits, situation) ? Graph.NEVER : 0;
        },
        SurveyTest::assertNotTooHigh);
  }

  @Property(seed = "2", tries = 500)
  void theInvariantsAloneAreNeverTooHigh(@ForAll long seed) {
    alongATable(Games.amongEnemies(seed), seed, survey -> new int[0], SurveyTest::assertNotTooHigh);
  }

  @Property(seed = "3", tries = 500)
  void theHardestCubesAreNeverTooHigh(@ForAll long seed) {
    alongATable(Games.amongEnemies(seed), seed, Survey::hardestCubes, SurveyTest::assertNotTooHigh);
  }

  @Property(seed = "4", tries = 300)
  void aTableThatWatchesEveryCubeIsExact(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, 3, 3), 2);
    alongATable(
        RandomPuzzles.withWaitsAndCycles(seed, puzzle),
        seed,
        survey -> IntStream.range(0, 6).toArray(),
        (rest, turns) -> assertThat(turns).as("%s", rest).isEqualTo(fewestMoves(rest)));
  }

  /** Whatever way he takes through a component, the sums depend only on where he is. */
  @Property(seed = "5", tries = 300)
  void everyCycleAddsUpToNothingUnderEachInvariant(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, 5, 1), 1);
    try (Allowance allowance = Plans.PLANNER.allowance(Plans.ample())) {
      MoveGraph moves = Estimates.all(Situations.ofRoutes(puzzle, new Graph(puzzle), allowance));
      Invariants invariants = new Invariants(moves, Components.of(moves, arc -> true), () -> {});
      Random random = RandomPuzzles.random(seed);
      for (byte[] weights : invariants.weights()) {
        Map<Integer, Integer> sums = new HashMap<>();
        for (int step = 0, node = 0, sum = 0; step < 2_000; step++) {
          assertThat(sums.merge(node, sum, (first, later) -> first))
              .as("%s", puzzle)
              .isEqualTo(sum);
          int arc = MoveGraph.MOVES * node + random.nextInt(4);
          if (moves.heads()[arc] != Graph.NOWHERE) {
            sum = (sum + weights[moves.landing(arc)]) % invariants.period();
            node = moves.heads()[arc];
          }
        }
      }
    }
  }

  @Property(seed = "6", tries = 600)
  void aCauseIsFoundOnlyWhereThereIsNoRoute(@ForAll long seed) {
    Puzzle puzzle = Games.amongEnemies(seed);
    Graph graph = new Graph(puzzle);
    Assume.that(Obstacles.find(puzzle, graph).isEmpty());
    Plans.ALONE.run(
        puzzle,
        Plan.unknown(Algorithm.ASTAR),
        Plans.ample(),
        search ->
            Cause.find(puzzle, graph, search)
                .ifPresent(
                    cause ->
                        assertThat(fewestMoves(puzzle))
                            .as("%s: %s", puzzle, cause)
                            .isEqualTo(Graph.NEVER)));
  }

  private static void alongATable(
      Puzzle puzzle,
      long seed,
      Function<Survey, int[]> watched,
      BiConsumer<Puzzle, Integer> check) {
    alongAGame(
        puzzle,
        seed,
        (situations, search, allowance) -> {
          Survey survey = survey(situations, allowance);
          return survey.table(watched.apply(survey), true, 1 << 22, allowance).orElseThrow()::turns;
        },
        check);
  }

  private static Survey survey(Situations situations, Allowance allowance) {
    return new Survey(Estimates.all(situations), () -> {}, allowance);
  }

  private static void assertNotTooHigh(Puzzle rest, int turns) {
    assertThat(turns).as("%s", rest).isLessThanOrEqualTo(fewestMoves(rest));
  }
}
