package hopwise.qbert.search.astar;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Hop;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The tables alone against plain search, with discs anywhere, holes, ends and any target. */
class PatternGuideTest {
  private static final PatternCache CACHE = new PatternCache(new MemoryPool(64 << 20).tables());

  @Property(seed = "1", tries = 300)
  void noEstimateIsTooHighWhateverTheRegions(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 6) int cubes,
      @ForAll @IntRange(max = 2) int discs,
      @ForAll boolean seeEnemies) {
    Puzzle puzzle = Games.small(seed);

    alongAGame(
        puzzle,
        seed,
        cubes,
        discs,
        seeEnemies,
        (rest, estimate) ->
            assertThat(estimate).as("%s", rest).isLessThanOrEqualTo(fewestHops(rest)));
  }

  @Property(seed = "2", tries = 300)
  void oneRegionThatKnowsEveryDiscAndEnemyIsExact(
      @ForAll long seed, @ForAll @IntRange(max = 2) int enemies) {
    Puzzle puzzle = RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, 3, 2), enemies);

    alongAGame(
        puzzle,
        seed,
        6,
        2,
        true,
        (rest, estimate) -> assertThat(estimate).as("%s", rest).isEqualTo(fewestHops(rest)));
  }

  /** Too large for plain search, but the sweep proves these by another method. */
  @Property(seed = "3", tries = 40)
  void noEstimateIsTooHighOnTheArcadesPyramid(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 8) int cubes) {
    alongAGame(
        RandomPuzzles.anywhere(seed, 7, 2),
        seed,
        cubes,
        1,
        false,
        (rest, estimate) ->
            assertThat(estimate)
                .as("%s", rest)
                .isLessThanOrEqualTo(Plans.shortest(rest).orElse(Graph.NEVER)));
  }

  @Property(seed = "4", tries = 400)
  void aTrapIsNamedOnlyWhereThereIsNoRoute(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.withEnemies(seed, RandomPuzzles.anywhere(seed, 3, 2), 2);

    inSpace(
        puzzle,
        (space, search) -> {
          Traps traps = new Traps(space, search);
          HopGraph all = space.situations().all(Traps.MOST_SITUATIONS, () -> {}).orElseThrow();
          if (traps.ofEach(Traps.MOST_SITUATIONS).or(() -> traps.ofAll(all)).isPresent()) {
            assertThat(fewestHops(puzzle)).as("%s", puzzle).isEqualTo(Graph.NEVER);
          }
        });
  }

  /** Gives the check each position of a few random hops, with one guide's estimate of it. */
  private static void alongAGame(
      Puzzle puzzle,
      long seed,
      int cubes,
      int discs,
      boolean seeEnemies,
      BiConsumer<Puzzle, Integer> check) {
    inSpace(
        puzzle,
        (space, search) -> {
          HopGraph hops =
              seeEnemies
                  ? space.situations().all(Traps.MOST_SITUATIONS, () -> {}).orElseThrow()
                  : HopGraph.of(space.graph());
          try (Allowance allowance = search.allowance()) {
            Guide guide =
                Patterns.of(space, hops, seeEnemies, cubes, discs, search)
                    .guide(CACHE, search, allowance);
            long[] bits = space.packing().initial();
            int situation = Situations.START;
            List<Hop> made = new ArrayList<>();
            for (Hop hop : Games.wander(puzzle, 4, seed).hops()) {
              Puzzle rest = Replay.of(puzzle, new Route(made)).rest();
              check.accept(rest, guide.estimate(bits, situation));
              situation = space.after(bits.clone(), situation, Graph.arc(0, hop), bits);
              if (situation == Graph.NOWHERE || rest.solved()) {
                return;
              }
              made.add(hop);
            }
          }
        });
  }

  private static void inSpace(Puzzle puzzle, BiConsumer<Space, Search> work) {
    Assume.that(Obstacles.unreachableColour(puzzle).isEmpty());
    Graph graph = new Graph(puzzle);
    // As for the planner, a cube that is cut off is an obstacle and no part of a table.
    Assume.that(Obstacles.find(puzzle, graph).filter(proof -> proof.cube() != null).isEmpty());
    assertThat(Spaces.search(puzzle, work).limit()).isEqualTo(Limit.ENGINE);
  }

  private static int fewestHops(Puzzle puzzle) {
    return PlainSearch.shortest(puzzle).orElse(Graph.NEVER);
  }
}
