package hopwise.qbert;

import static hopwise.qbert.Enemy.Then.CHASE;
import static hopwise.qbert.Enemy.Then.LEAVE;
import static hopwise.qbert.Enemy.Then.REPEAT;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.play.Games;
import hopwise.qbert.text.RouteText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EnemyRulesTest {
  private static final String WAITING = "DL UR DL UR DL UR DL";

  private final PuzzleText five = PuzzleText.fresh(Rule.TOGGLE, 5);

  @Test
  void aBallMovesAtItsPaceWhoseLastNumberRepeatsAndThenLeaves() {
    assertThat(places(five.enemy("-1,0 3,3 4,4", LEAVE, 3, 2), WAITING))
        .isEqualTo("-1,0 -1,0 3,3 3,3 4,4 4,4 gone");
  }

  @Test
  void aGuardBeginsItsPathAgain() {
    assertThat(places(five.enemy("4,0 4,4 9,9", REPEAT, 1), WAITING))
        .isEqualTo("4,4 9,9 4,0 4,4 9,9 4,0 4,4");
  }

  @Test
  void aChaserTakesTheFirstHopOfAShortestWayRoundTheHoles() {
    PuzzleText holed = PuzzleText.of(Rule.ONCE, "0 00 000 0.00 00000");

    assertThat(places(holed.enemy("4,0 4,2", CHASE, 1), "DL UR DR")).isEqualTo("4,2 3,2 2,1");
  }

  @Test
  void aChaserWithNoWayToQbertStays() {
    PuzzleText split = PuzzleText.of(Rule.ONCE, "0 00 ... 0000 00000");

    assertThat(places(split.enemy("4,2", CHASE, 1), "DL UR")).isEqualTo("4,2 4,2");
  }

  @Test
  void aChaserFollowsItsStepsWhoseWordsForHolesAreIgnored() {
    Puzzle puzzle = PuzzleText.of(Rule.ONCE, "0 00 .00").build();
    String stay = "- - - - - -";
    ChaseTable steps =
        ChaseTable.of(
            List.of(stay, stay, stay, "", stay, "ul, -, -, hole, -, -"), puzzle.colours());
    Enemy chaser =
        new Enemy(List.of(new Cube(2, 2)), CHASE, Pace.of(List.of(1), 1), steps, List.of());

    assertThat(places(puzzle.withEnemies(List.of(chaser)), "DL UR")).isEqualTo("2,2 1,1");
  }

  @Test
  void aRideLuresOnlyTheChasersBesideTheCubeThatItLeaves() {
    five.start(2, 0)
        .discs("L2")
        .enemy("3,1", CHASE, 9)
        .enemy("3,0 4,0", CHASE, 9)
        .enemy("4,0", CHASE, 9);

    assertThat(replay(five.build(), "UL").rest().enemies())
        .extracting(Enemy.GONE::equals)
        .containsExactly(true, false, false);
  }

  @Test
  void anIllegalHopSaysWhoMetWhom() {
    Puzzle puzzle = five.enemy("1,0", LEAVE, 1).enemy("4,4 1,1", LEAVE, 1).build();

    assertThat(replay(puzzle, "DL").failure()).endsWith("meets enemy 0 on row 1, col 0");
    assertThat(replay(puzzle, "DR").failure()).endsWith("is caught by enemy 1 on row 1, col 1");
    assertThat(replay(puzzle, "DR").rest()).isEqualTo(puzzle);
  }

  @Test
  void noEnemyMovesAfterTheHopThatFinishes() {
    Puzzle puzzle = PuzzleText.of(Rule.ONCE, "1 01").enemy("1,1 1,0", LEAVE, 1).build();

    assertThat(replay(puzzle, "DL").solved()).isTrue();
  }

  @Test
  void theLastNumbersOfAPaceRepeatAsACycle() {
    List<Cube> row = List.of(new Cube(4, 0), new Cube(4, 1), new Cube(4, 2));
    Enemy guard = new Enemy(row, REPEAT, Pace.of(List.of(3, 2, 1), 2), null, List.of());
    assertThat(places(five.build().withEnemies(List.of(guard)), WAITING + " UR DL"))
        .isEqualTo("4,0 4,0 4,1 4,1 4,2 4,0 4,0 4,1 4,2");
  }

  @Test
  void pacesThatGiveTheSameTurnsAreEqual() {
    assertThat(Pace.of(List.of(5, 1, 2, 1, 2, 1), 4)).isEqualTo(Pace.of(List.of(5, 1, 2), 2));
    assertThat(Pace.of(List.of(5, 1, 2), 2)).isNotEqualTo(Pace.of(List.of(5, 1, 2), 3));
  }

  @Test
  void aWaitTurnsNoCubeWhileTheEnemiesMove() {
    Replay replay = replay(five.mayWait().enemy("4,0 4,1 4,2", LEAVE, 1).build(), "DL W");
    assertThat(replay.rest().colours().rows()).startsWith("0", "10");
    assertThat(replay.rest().enemies().get(0).path()).containsExactly(new Cube(4, 2));
  }

  @Test
  void aWaitIsIllegalWithoutMayWaitOrAgainstAvoid() {
    assertThat(replay(five.build(), "W").failure()).contains("mayWait");
    assertThat(replay(five.mayWait().avoid(0, 0, 0).build(), "W").failure()).contains("meets");
  }

  @Test
  void aWandererLeavesForGoodByAMoveThatLeadsOffTheCubes() {
    Puzzle puzzle = five.mayWait().enemy("4,1", LEAVE, 1).wandering(Drift.L, Drift.R).build();
    assertThat(wanderings(puzzle, 0, 3)).isEqualTo("4,0 gone gone");
    assertThat(wanderings(puzzle, 1, 4)).isEqualTo("4,2 4,3 4,4 gone");
  }

  @Test
  void anEggChasesOnceItCanFallNoFurtherAndNeverWandersAgain() {
    Puzzle puzzle = five.mayWait().enemy("3,3", CHASE, 1).wandering(Drift.DL, Drift.DR).build();
    assertThat(wanderings(puzzle, 1, 4)).isEqualTo("4,4 3,3 2,2 1,1");
  }

  @Property(seed = "1", tries = 200)
  void aGameThatGoesOnFromWhatIsLeftIsTheSameGame(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.withEnemies(seed, Games.small(seed), 3);
    puzzle = RandomPuzzles.withWaitsAndCycles(seed, puzzle);
    Route route = Games.wander(puzzle, 12, seed);

    Puzzle stepped = puzzle;
    for (Hop hop : route.hops()) {
      stepped = Replay.of(stepped, Route.of(hop)).rest();
    }

    assertThat(stepped).isEqualTo(Replay.of(puzzle, route).rest());
  }

  private static String places(PuzzleText puzzle, String route) {
    return places(puzzle.build(), route);
  }

  private static String places(Puzzle puzzle, String route) {
    return replay(puzzle, route).landings().stream()
        .map(landing -> landing.enemies().place(0))
        .map(EnemyRulesTest::name)
        .collect(Collectors.joining(" "));
  }

  /** The first enemy's places while Q*bert waits, if the dice always show the same number. */
  private static String wanderings(Puzzle puzzle, int roll, int turns) {
    Game game = new Game(puzzle, sides -> roll);
    return Stream.generate(() -> ((Replay.Landing) game.play(Hop.WAIT)).enemies().place(0))
        .limit(turns)
        .map(EnemyRulesTest::name)
        .collect(Collectors.joining(" "));
  }

  private static String name(Cube place) {
    return place == null ? "gone" : place.row() + "," + place.col();
  }

  private static Replay replay(Puzzle puzzle, String route) {
    List<Hop> hops = new ArrayList<>();
    RouteText.addHops(route, hops);
    return Replay.of(puzzle, new Route(hops));
  }
}
