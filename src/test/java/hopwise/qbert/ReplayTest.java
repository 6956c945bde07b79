package hopwise.qbert;

import static hopwise.qbert.Hop.DOWN_LEFT;
import static hopwise.qbert.Hop.DOWN_RIGHT;
import static hopwise.qbert.Hop.UP_LEFT;
import static hopwise.qbert.Hop.UP_RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.capacity.HeapSize;
import hopwise.qbert.Enemy.Then;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
  private static final Puzzle TWO_ROWS = Puzzle.fresh(Rule.ONCE, 2);

  @ParameterizedTest
  @CsvSource({"ONCE, 1111", "TWICE, 1222", "TOGGLE, 1010", "TWICE_TOGGLE, 1212", "CYCLE, 1201"})
  void eachLandingTurnsTheColourByTheRule(Rule rule, String colours) {
    List<Hop> hops =
        Collections.nCopies(4, List.of(DOWN_LEFT, UP_RIGHT)).stream()
            .flatMap(List::stream)
            .toList();

    assertThat(
            Replay.of(Puzzle.fresh(rule, 2), new Route(hops)).landings().stream()
                .filter(landing -> landing.to().equals(Cube.APEX))
                .map(landing -> Integer.toString(landing.colour()))
                .collect(Collectors.joining()))
        .isEqualTo(colours);
  }

  @Test
  void aReplayKeepsItsRouteButNotItsTurns() {
    Puzzle guarded = PuzzleText.fresh(Rule.TOGGLE, 7).enemy("6,0 6,1", Then.REPEAT, 1).build();
    Route waits = new Route(Collections.nCopies(10_000, Hop.WAIT));

    Replay replay = Replay.of(guarded.withWaiting(true), waits);

    assertThat(HeapSize.of(replay)).isLessThan(2L * waits.length());
    assertThat(replay.landings().stream().map(it -> it.enemies().place(0)).skip(9_998))
        .containsExactly(new Cube(6, 1), new Cube(6, 0));
  }

  @Test
  void standingOnTheStartDoesNotColourIt() {
    assertThat(replay(TWO_ROWS, DOWN_LEFT).rest().colours().rows()).containsExactly("0", "10");
  }

  @Test
  void aRouteThatColoursEveryCubeSolvesThePuzzle() {
    assertThat(replay(TWO_ROWS, DOWN_LEFT, UP_RIGHT).solved()).isFalse();
    assertThat(replay(TWO_ROWS, DOWN_LEFT, UP_RIGHT, DOWN_RIGHT).solved()).isTrue();
  }

  @Test
  void aRouteMustStopOnTheEnd() {
    Puzzle puzzle = PuzzleText.of(Rule.ONCE, "0 00").end(0, 0).build();

    assertThat(replay(puzzle, DOWN_LEFT, UP_RIGHT, DOWN_RIGHT).solved()).isFalse();
    assertThat(replay(puzzle, DOWN_LEFT, UP_RIGHT, DOWN_RIGHT, UP_LEFT).solved()).isTrue();
  }

  @Test
  void aFallAfterFinishingIsNotASolution() {
    Replay replay = replay(TWO_ROWS, DOWN_LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_RIGHT);

    assertThat(replay.solved()).isFalse();
    assertThat(replay.failure())
        .isEqualTo("hop 3 (DOWN_RIGHT from row 1, col 1) falls off the pyramid");
  }

  @Test
  void aMissingCubeCannotBeLandedOn() {
    assertThat(replay(PuzzleText.of(Rule.ONCE, "0 .0").build(), DOWN_LEFT).failure())
        .endsWith("lands on a missing cube");
  }

  @Test
  void aDiscFliesToTheApexOnce() {
    Puzzle puzzle = PuzzleText.of(Rule.TOGGLE, "0 00").discs("L1").build();

    Replay replay = replay(puzzle, DOWN_LEFT, UP_LEFT, DOWN_LEFT, UP_LEFT);

    assertThat(replay.landings().get(1))
        .extracting("hop", "to", "colour", "disc")
        .containsExactly(UP_LEFT, Cube.APEX, 1, true);
    assertThat(replay.landings()).hasSize(3);
    assertThat(replay.failure()).endsWith("that disc has been used");
  }

  @Test
  void aDiscInAHoleIsBoardedFromAnySideButOnlyOnce() {
    Puzzle puzzle = PuzzleText.of(Rule.ONCE, "0 00 0.0").discs("2,1").discsLandOn(1, 1).build();

    Replay replay = replay(puzzle, DOWN_LEFT, DOWN_RIGHT, DOWN_LEFT);

    assertThat(replay.landings().get(1))
        .extracting("hop", "to", "colour", "disc")
        .containsExactly(DOWN_RIGHT, new Cube(1, 1), 1, true);
    assertThat(replay.failure()).endsWith("lands on a missing cube: that disc has been used");
  }

  @Test
  void aRideThatLandsOnAnEnemyIsIllegalAndLeavesTheDisc() {
    Puzzle puzzle = PuzzleText.of(Rule.ONCE, "0 00").discs("L1").avoid(1, 0, 0).build();

    Replay replay = replay(puzzle, DOWN_LEFT, UP_LEFT);

    assertThat(replay.failure())
        .isEqualTo("hop 1 (UP_LEFT from row 1, col 0) meets an enemy on row 0, col 0");
    assertThat(replay.rest().discs()).isEqualTo(puzzle.discs());
  }

  @Test
  void whatIsLeftCountsItsEnemiesFromThere() {
    Puzzle puzzle = PuzzleText.of(Rule.ONCE, "0 00").avoid(0, 1, 1).avoid(2, 1, 0).build();

    assertThat(replay(puzzle, DOWN_LEFT).rest().avoid())
        .containsExactly(new Hazard(1, new Cube(1, 0)));
  }

  private static Replay replay(Puzzle puzzle, Hop... hops) {
    return Replay.of(puzzle, new Route(List.of(hops)));
  }
}
