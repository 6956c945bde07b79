package hopwise.qbert.play.pilot;

import hopwise.qbert.Cube;
import hopwise.qbert.Drift;
import hopwise.qbert.Enemies;
import hopwise.qbert.Enemy;
import hopwise.qbert.Game;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.astar.Tolls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A guess at the future in which nothing wanders, so that routes can be planned in it. An egg takes
 * one way down, since where and when the snake hatches shapes the whole route. Every other wanderer
 * is left out, and the cubes that it is likely to cross have tolls instead.
 */
final class Forecast {
  /** The half hops that meeting a wanderer for certain counts for. Higher tolls won no more. */
  static final int TOLL = 12;

  /** A ball at half Q*bert's speed crosses the arcade's pyramid in this many turns. */
  private static final int TOLL_TURNS = 12;

  private final Puzzle actual;
  private final Puzzle guessed;

  Forecast(Puzzle actual) {
    this.actual = actual;
    guessed =
        actual.withEnemies(
            actual.enemies().stream().map(enemy -> guess(enemy, actual.colours())).toList());
  }

  Puzzle puzzle() {
    return guessed;
  }

  /** The route up to where it finishes the puzzle, if it does so among the guessed enemies. */
  Optional<Route> finishOf(Route route) {
    Game game = new Game(guessed);
    for (int made = 1; made <= route.length(); made++) {
      if (game.play(route.hops().get(made - 1)) instanceof Replay.Fault) {
        return Optional.empty();
      } else if (game.isFinished()) {
        return Optional.of(new Route(route.hops().subList(0, made)));
      }
    }
    return Optional.empty();
  }

  /** The tolls for a route that must begin with one of these moves. */
  Tolls tolls(Set<Hop> firstMoves) {
    int turns = actual.hasWanderers() ? TOLL_TURNS : 0;
    return new Tolls(
        firstMoves,
        Arrays.stream(Enemies.of(actual).traffic(turns, actual.colours().places()))
            .map(turn -> Arrays.stream(turn).mapToInt(it -> (int) Math.round(TOLL * it)).toArray())
            .toArray(int[][]::new));
  }

  private static Enemy guess(Enemy enemy, Pyramid pyramid) {
    if (!enemy.wanders()) {
      return enemy;
    } else if (enemy.then() != Enemy.Then.CHASE) {
      return Enemy.GONE;
    }
    List<Cube> path = new ArrayList<>(enemy.path());
    Cube at = path.get(path.size() - 1);
    while (enemy.canWanderFrom(at, pyramid)) {
      if (path.size() == Enemy.LONGEST_PATH) {
        return Enemy.GONE;
      }
      at = guessMove(at, enemy.wander(), pyramid);
      path.add(at);
    }
    return new Enemy(path, Enemy.Then.CHASE, enemy.pace(), enemy.steps(), List.of());
  }

  /**
   * The words take turns from row to row, which gives the likeliest end. The guess depends only on
   * the place, so it stays the same for as long as the egg follows it.
   */
  private static Cube guessMove(Cube from, List<Drift> words, Pyramid pyramid) {
    int word = from.row();
    while (!pyramid.has(words.get(Math.floorMod(word, words.size())).from(from))) {
      word++;
    }
    return words.get(Math.floorMod(word, words.size())).from(from);
  }
}
