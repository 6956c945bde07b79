package hopwise.qbert.search.lagrangian;

import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.play.Plans.assertHonest;
import static hopwise.qbert.play.Plans.provedLength;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Disc.Side;
import hopwise.qbert.Family;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.bounds.Balance;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.lagrangian.Band.Shape;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The prices and the beam on their own, with no route to start from, so that nothing else can hide
 * a bound that is too high. Bands are forced low, to put borders everywhere.
 */
class BandSearchTest {
  private static final int TIMES = Boolean.getBoolean("full") ? 20 : 1;
  private static final long ROOM = 200 << 20;
  private static final List<List<Shape>> LADDERS =
      List.of(
          List.of(new Shape(1, 1)),
          List.of(new Shape(2, 2)),
          List.of(new Shape(1, 1), new Shape(2, 1)),
          List.of(new Shape(2, 1), new Shape(3, 2)),
          Ladder.SHAPES.subList(1, 3));

  @Test
  void theyAgreeWithPlainSearchOnSmallPyramids() {
    compare(250, seed -> RandomPuzzles.mixed(seed, 1 + (int) seed % 3, 6), PlainSearch::shortest);
    compare(30, seed -> RandomPuzzles.mixed(seed, 4, 2), PlainSearch::shortest);
  }

  @Test
  void theyAgreeWithPlainSearchWithDiscsAnywhereAndOnRidgesFullOfDiscs() {
    compare(150, seed -> RandomPuzzles.anywhere(seed, 3, 4), PlainSearch::shortest);
    compare(60, RandomPuzzles::ridge, PlainSearch::shortest);
  }

  @Tag("ci")
  @Test
  void theyAgreeWithTheExactSweepOnLargerPyramids() {
    compare(60, seed -> RandomPuzzles.mixed(seed, 5 + (int) seed % 3, 3), Plans::shortest);
    compare(60, seed -> RandomPuzzles.anywhere(seed, 5 + (int) seed % 3, 4), Plans::shortest);
  }

  @Test
  void theyAgreeWithTheExactSweepOnTheTallestFrontiersAndWithManyDiscs() {
    compare(10, seed -> RandomPuzzles.thin(seed, 24), Plans::shortest);
    compare(10, seed -> RandomPuzzles.anywhere(seed, 5, 12), Plans::shortest);
  }

  @Test
  void theTallestBandsAgreeWithTheExactSweep() {
    for (Family family : List.of(Family.SCATTERED, Family.RUINS)) {
      Puzzle puzzle = family.puzzle(Rule.ONCE, 12, 1);

      Plan plan = searched(puzzle, List.of(new Shape(8, 4)), 2, ROOM);

      assertThat(provedLength(puzzle, plan)).isEqualTo(Plans.shortest(puzzle));
    }
  }

  @Test
  void aBeamOfManyShardsFindsTheOptimumAndRulesOutAHopLess() {
    for (long seed = 0; seed < 20L * TIMES; seed++) {
      Puzzle puzzle = RandomPuzzles.walked(seed, 8, 1, 60);
      int optimum = Plans.plan(puzzle).length();

      assertThat(shortestInWideBeam(puzzle, optimum + 4)).hasValue(optimum);
      assertThat(shortestInWideBeam(puzzle, optimum - 1)).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {7, 17})
  void theCornersOfAFreshPyramidCostFourHopsMoreThanTheBalance(int rows) {
    Puzzle puzzle = Puzzle.fresh(Rule.TOGGLE, rows);

    Plan plan = priced(puzzle, Ladder.SHAPES.subList(0, 2));

    assertThat(plan.lowerBound()).isEqualTo(Balance.lowerBound(new Graph(puzzle)) + 4);
    assertThat(plan.proof().method()).isEqualTo("BANDS");
  }

  @Test
  void helpersChangeNeitherTheRouteNorTheWork() {
    for (long seed = 0; seed < 3; seed++) {
      Puzzle puzzle = RandomPuzzles.walked(seed, 15, 2, 300);

      Plan alone = searched(puzzle, LADDERS.get(1), 0, ROOM);
      Plan helped = searched(puzzle, LADDERS.get(1), 4, ROOM);

      assertThat(alone.proved()).isTrue();
      assertThat(helped.route()).isEqualTo(alone.route());
      assertThat(helped.stats().expanded()).isEqualTo(alone.stats().expanded());
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 0, MEMORY", "2, 100, MEMORY", "2, 400, MEMORY", "8, 200000, ENGINE"})
  void withoutRoomItStopsAndBlamesTheHeapOnlyIfALargerOneWouldHelp(
      int rows, int kibibytes, Limit limit) {
    Puzzle puzzle = Puzzle.fresh(Rule.CYCLE, 19);

    Plan plan = searched(puzzle, List.of(new Shape(rows, 2)), 2, 1024L * kibibytes);

    assertHonest(puzzle, plan, OptionalInt.of(401));
    assertThat(plan.limit()).isEqualTo(limit);
  }

  /**
   * Each of the first {@code count} seeds must be proved. Flow cuts cannot tell all counts with
   * many rides from routes, so the further seeds of a full run need only be honest.
   */
  private static void compare(
      int count, LongFunction<Puzzle> puzzles, Function<Puzzle, OptionalInt> oracle) {
    int tried = 0;
    for (long seed : LongStream.range(0, (long) count * TIMES).toArray()) {
      Puzzle puzzle = puzzles.apply(seed);
      if (Obstacles.find(puzzle, new Graph(puzzle)).isEmpty()) {
        List<Shape> shapes = LADDERS.get((int) seed % LADDERS.size());
        OptionalInt optimum = oracle.apply(puzzle);
        assertThat(priced(puzzle, shapes).lowerBound())
            .as("the prices of %s on %s", shapes, puzzle)
            .isLessThanOrEqualTo(optimum.orElse(Graph.NEVER));
        Plan plan = searched(puzzle, shapes, 0, ROOM);
        assertHonest(puzzle, plan, optimum);
        tried++;
        assertThat(plan.proved() || seed >= count).as("seed %d is proved", seed).isTrue();
      }
    }
    assertThat(tried).isGreaterThan(count / 3);
  }

  private static OptionalInt shortestInWideBeam(Puzzle puzzle, int target) {
    Counts counts = new Counts(new Graph(puzzle), Side.LEFT);
    Search search =
        new Search(puzzle, Plan.unknown(Algorithm.SWEEP), ample(), new MemoryPool(ROOM));
    Crew crew = new Crew(2);
    Pricing pricing = new Pricing(counts, LADDERS.get(1), search, crew, (prices, bound) -> {});
    while (pricing.canGoOn()) {
      pricing.improve();
    }
    Estimate estimate = pricing.relaxation().orElseThrow().aimedAt(target);
    CountBeam.Outcome outcome =
        new CountBeam(estimate, target, 1 << 17, search.allowance()).run(true, search, crew);
    assertThat(outcome.complete()).isTrue();
    return outcome.found().stream().mapToInt(counts::hops).min();
  }

  private static Plan priced(Puzzle puzzle, List<Shape> shapes) {
    return run(
        puzzle,
        ROOM,
        (graph, search) -> {
          try (Pricing pricing =
              new Pricing(
                  new Counts(graph, Side.LEFT),
                  shapes,
                  search,
                  new Crew(0),
                  (prices, bound) -> {})) {
            while (pricing.canGoOn() && !search.settled()) {
              pricing.improve();
            }
          }
        });
  }

  private static Plan searched(Puzzle puzzle, List<Shape> shapes, int cores, long bytes) {
    return run(
        puzzle,
        bytes,
        (graph, search) -> {
          Counts counts = new Counts(graph, graph.start() % 2 == 0 ? Side.LEFT : Side.RIGHT);
          try (BandSearch bands =
              new BandSearch(
                  counts, shapes, 1 << 20, search, new Crew(cores), (prices, bound) -> {})) {
            bands.advance(1L << 40);
            assertThat(bands.spent() != null).isNotEqualTo(search.settled());
            if (bands.spent() == Limit.MEMORY) {
              throw new LimitReached(Limit.MEMORY);
            }
          }
        });
  }

  private static Plan run(Puzzle puzzle, long bytes, BiConsumer<Graph, Search> engine) {
    MemoryPool pool = new MemoryPool(bytes);
    Search search = new Search(puzzle, Plan.unknown(Algorithm.SWEEP), ample(), pool);
    Plan plan = search.run(() -> engine.accept(new Graph(puzzle), search));
    assertThat(pool.used()).isZero();
    return plan;
  }
}
