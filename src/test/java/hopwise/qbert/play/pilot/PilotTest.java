package hopwise.qbert.play.pilot;

import static hopwise.qbert.play.Plans.ALONE;
import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.play.Plans.cutAfter;
import static hopwise.qbert.play.pilot.RisksTest.crowded;
import static hopwise.qbert.play.pilot.RisksTest.onCube;
import static hopwise.qbert.play.pilot.RisksTest.wanderer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Drift;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hop;
import hopwise.qbert.Pace;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.MemoryPool;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PilotTest {
  /** About as much work as the default time limit allows. */
  private static final int CHECKS = 600;

  /** One round of each rule, with the slower snake. */
  @ParameterizedTest
  @ValueSource(ints = {5, 6, 7, 8, 9})
  void itWinsARoundOfTheArcade(int seed) {
    assertThat(new Arcade(seed).play(PilotTest::choose, 300).end()).isEqualTo(Arcade.End.WON);
  }

  @Test
  void itWinsOnALargerPyramid() {
    Arcade round = new Arcade(0, Rule.ONCE, 12);

    assertThat(round.play(PilotTest::choose, 300).end()).isEqualTo(Arcade.End.WON);
  }

  @Property(seed = "3", tries = 150)
  void whateverTheTimeTheMemoryAndTheAdviceTheMoveIsLegal(
      @ForAll long seed,
      @ForAll @IntRange(min = 3, max = 6) int rows,
      @ForAll @IntRange(max = 20) int checks,
      @ForAll @IntRange(max = 4000) int kibibytes,
      @ForAll List<Hop> intended) {
    Puzzle puzzle = crowded(seed, rows, 3);
    MemoryPool pool = new MemoryPool(1024L * kibibytes);

    Advice advice = Pilot.advise(new Planner(pool), puzzle, new Route(intended), cutAfter(checks));

    Set<Hop> legal = FirstMove.allOf(puzzle).keySet();
    assertThat(advice.direction()).isIn(legal.isEmpty() ? Collections.singleton(null) : legal);
    if (advice.intended().length() == 1) {
      assertThat(advice.risks().of(advice.intended().hops().get(0)))
          .as("the risk of a move that wins, or that begins no route")
          .isCloseTo(advice.risks().least(), within(1e-9));
    }
    assertThat(pool.used()).isZero();
  }

  @Test
  void withNoTimeAndNoMemoryItStillStepsOutOfABallsWay() {
    Puzzle puzzle =
        onCube(new Cube(2, 1), "0", "00", "000", "0000")
            .withEnemies(List.of(wanderer(new Cube(0, 0), Drift.DL, Drift.DR)));

    Advice advice =
        Pilot.advise(new Planner(new MemoryPool(0)), puzzle, Route.of(Hop.UP_LEFT), cutAfter(0));

    assertThat(advice.risks().turns()).isOne();
    assertThat(advice.direction()).isIn(Hop.DOWN_LEFT, Hop.DOWN_RIGHT);
  }

  @Test
  void aRouteThatStillHoldsIsKeptThoughAShorterOneExists() {
    Puzzle calm = Puzzle.fresh(Rule.ONCE, 5);
    Puzzle puzzle = calm.withEnemies(List.of(wanderer(new Cube(4, 4), Drift.DL)));
    Route detour =
        Route.of(Hop.DOWN_RIGHT, Hop.UP_LEFT, Hop.DOWN_RIGHT, Hop.UP_LEFT)
            .then(Objects.requireNonNull(Plans.plan(calm).route()));

    Route intended = Pilot.advise(PLANNER, puzzle, detour, ample()).intended();

    assertThat(intended.length()).isGreaterThan(Plans.plan(calm).length());
    assertThat(detour.notation()).startsWith(intended.notation());
  }

  @Test
  void aShortAndSafeFinishIsTakenInPlaceOfTheIntendedRoute() {
    Puzzle puzzle =
        onCube(Cube.APEX, "1", "01", "111", "1111", "11111")
            .withEnemies(List.of(wanderer(new Cube(4, 4), Drift.DL)));
    Route detour =
        new Route(
                Collections.nCopies(7, List.of(Hop.DOWN_RIGHT, Hop.UP_LEFT)).stream()
                    .flatMap(List::stream)
                    .toList())
            .then(Route.of(Hop.DOWN_LEFT));

    assertThat(Pilot.advise(PLANNER, puzzle, detour, ample()).intended())
        .isEqualTo(Route.of(Hop.DOWN_LEFT));
  }

  /** The ball may fall on the last cube, but no enemy moves after the hop that finishes. */
  @ParameterizedTest
  @ValueSource(ints = {0, CHECKS})
  void aMoveThatWinsAtOnceIsTakenWhateverTheTimeAndTheIntendedRoute(int checks) {
    Puzzle puzzle =
        onCube(new Cube(2, 1), "1", "11", "111", "1101")
            .withWaiting(true)
            .withEnemies(List.of(wanderer(new Cube(2, 2), Drift.DL, Drift.DR)));

    for (Route intended : List.of(Route.of(), Route.of(Hop.WAIT, Hop.WAIT, Hop.DOWN_RIGHT))) {
      assertThat(Pilot.advise(PLANNER, puzzle, intended, cutAfter(checks)).intended())
          .isEqualTo(Route.of(Hop.DOWN_RIGHT));
    }
  }

  /** The apex can never turn back. Only the ride is sure to escape both the snake and the ball. */
  @Test
  void withNoRouteItTakesTheMoveWithTheLeastRisk() {
    Pyramid colours = new Pyramid(List.of("1", "00", "000", "0000", "00000", "000000", "0000000"));
    Pyramid target = new Pyramid(List.of("0", "11", "111", "1111", "11111", "111111", "1111111"));
    Enemy snake =
        new Enemy(
            List.of(new Cube(6, 1)), Enemy.Then.CHASE, Pace.of(List.of(2), 1), null, List.of());
    Puzzle puzzle =
        new Puzzle(
                Rule.ONCE,
                colours,
                target,
                new Cube(4, 0),
                null,
                List.of(Disc.beside(Disc.Side.LEFT, 4)))
            .withWaiting(true)
            .withEnemies(List.of(snake, wanderer(new Cube(2, 0), Drift.DL, Drift.DR)));

    Advice advice = Pilot.advise(PLANNER, puzzle, Route.of(), ample());

    assertThat(advice.intended().length()).isOne();
    assertThat(advice.risks().of(Objects.requireNonNull(advice.direction()))).isZero();
  }

  @Test
  void aRoutesExposureIsTheChanceThatAnyEnemyMeetsIt() {
    Puzzle puzzle =
        onCube(new Cube(3, 1), "1", "01", "111", "1111")
            .withEnemies(
                List.of(
                    wanderer(Cube.APEX, Drift.DL, Drift.DR, Drift.DR, Drift.DR),
                    wanderer(new Cube(1, 1), Drift.DL, Drift.DR)));

    // The second ball may fall on him in row 2, and the first may then bar the last cube.
    assertThat(Exposure.of(puzzle, Route.of(Hop.UP_RIGHT, Hop.UP_LEFT))).isEqualTo(1 - 0.5 * 0.75);
  }

  @Property(seed = "4", tries = 40)
  void whereNothingWandersItFinishesInParWhateverItIsAdvised(@ForAll long seed) {
    Puzzle puzzle =
        RandomPuzzles.withWaitsAndCycles(
            seed, RandomPuzzles.withEnemies(seed, RandomPuzzles.walked(seed, 4, 1, 8), 1));
    OptionalInt par = PlainSearch.shortest(puzzle);
    Route rough = PLANNER.plan(puzzle, Algorithm.GREEDY, ample()).route();

    Route intended = rough == null ? Route.of() : rough;
    for (int turn = 0; turn < par.orElse(0); turn++) {
      Route route = Pilot.advise(PLANNER, puzzle, intended, ample()).intended();
      puzzle = puzzle.afterPlayed(Route.of(route.hops().get(0)));
      intended = route.withoutFirst();
    }

    assertThat(puzzle.solved()).isEqualTo(par.isPresent());
  }

  @Test
  void aFinishedPuzzleHasNoMove() {
    Advice advice = Pilot.advise(PLANNER, onCube(Cube.APEX, "1", "11"), Route.of(), ample());

    assertThat(advice.direction()).isNull();
    assertThat(advice.risks().byMove()).isEmpty();
  }

  private static Route choose(Puzzle position, Route intended) {
    return Pilot.advise(ALONE, position, intended, cutAfter(CHECKS)).intended();
  }
}
