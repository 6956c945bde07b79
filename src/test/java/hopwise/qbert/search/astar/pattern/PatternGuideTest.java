package hopwise.qbert.search.astar.pattern;

import static hopwise.qbert.search.enemies.Estimates.fewestMoves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import hopwise.qbert.Enemy;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.enemies.Estimates;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The tables alone against plain search, with discs anywhere, holes, ends and any target. */
class PatternGuideTest {
  @Property(seed = "1", tries = 400)
  void noEstimateIsTooHighWhateverTheRegions(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 6) int cubes,
      @ForAll @IntRange(max = 2) int discs,
      @ForAll Regions regions,
      @ForAll boolean seeEnemies) {
    Estimates.alongAGame(
        Games.amongEnemies(seed),
        seed,
        tables(regions, cubes, discs, seeEnemies),
        (rest, estimate) ->
            assertThat(estimate).as("%s", rest).isLessThanOrEqualTo(fewestMoves(rest)));
  }

  @Property(seed = "2", tries = 300)
  void oneRegionThatKnowsEveryDiscAndEnemyIsExact(
      @ForAll long seed, @ForAll @IntRange(max = 2) int enemies) {
    Estimates.alongAGame(
        RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, 3, 2), enemies),
        seed,
        tables(Regions.BANDS, 6, 0, true),
        (rest, estimate) -> assertThat(estimate).as("%s", rest).isEqualTo(fewestMoves(rest)));
  }

  /** Too large for plain search, but the sweep proves these by another method. */
  @Property(seed = "3", tries = 40)
  void noEstimateIsTooHighOnTheArcadesPyramid(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 8) int cubes, @ForAll Regions regions) {
    Estimates.alongAGame(
        RandomPuzzles.anywhere(seed, 7, 2),
        seed,
        tables(regions, cubes, 1, false),
        (rest, estimate) ->
            assertThat(estimate)
                .as("%s", rest)
                .isLessThanOrEqualTo(Plans.shortest(rest).orElse(Graph.NEVER)));
  }

  /** Q*bert can only hop to and fro for 600 turns, which is more than a table can count. */
  @Example
  void aTableThatOverflowsBlamesTheEngineAndNotTheMemory() {
    Puzzle puzzle = PuzzleText.fresh(Rule.ONCE, 2).enemy("1,1", Enemy.Then.LEAVE, 600).build();

    Plan end =
        Plans.ALONE.run(
            puzzle,
            Plan.unknown(Algorithm.ASTAR),
            Plans.ample(),
            search -> {
              try (Allowance allowance = search.allowance()) {
                Situations situations = Situations.ofRoutes(puzzle, new Graph(puzzle), allowance);
                tables(Regions.BANDS, 6, 0, true).make(situations, search, allowance);
                fail("the table was filled");
              }
            });

    assertThat(end.limit()).isEqualTo(Limit.ENGINE);
    assertThat(Plans.shortest(puzzle)).hasValue(PlainSearch.shortest(puzzle).orElseThrow());
  }

  private static Estimates.Maker tables(Regions regions, int cubes, int discs, boolean seeEnemies) {
    return (situations, search, allowance) -> {
      MoveGraph moves =
          seeEnemies ? Estimates.all(situations) : MoveGraph.ofPlaces(situations.graph());
      PatternGuide guide =
          Partition.of(moves, regions, new Series.Size(cubes, discs), search)
              .guide(search, allowance);
      return (bits, situation) -> {
        int place = situations.place(situation);
        return guide.estimate(bits, place, seeEnemies ? situation : place);
      };
    };
  }
}
