package hopwise.bench;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.play.Games;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Seeded levels with enemies that leave nothing to chance. */
final class Levels {
  /** Where an enemy waits before it comes onto the board. */
  static final Cube OFF_BOARD = new Cube(-1, 0);

  private Levels() {}

  /** What a few random hops leave of the arcade's pyramid, with a half-speed snake and a ball. */
  static Puzzle snakeAndBall(int seed) {
    Random random = RandomPuzzles.random(seed);
    Puzzle fresh = Positions.fresh(7, seed);
    Puzzle puzzle = Replay.of(fresh, Games.wander(fresh, random.nextInt(16), seed)).rest();
    List<Cube> fall = fall(6, random);
    return puzzle.withEnemies(List.of(snake(puzzle, random), ball(fall, random)));
  }

  /**
   * A fresh pyramid with one to three guards, snakes and balls. Half of these levels have two
   * discs, and in half Q*bert may wait.
   */
  static Puzzle mixed(int rows, int seed) {
    Random random = RandomPuzzles.random(1000L * rows + seed);
    Puzzle puzzle = Positions.fresh(rows, seed);
    List<Enemy> enemies = new ArrayList<>();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      enemies.add(
          switch (random.nextInt(3)) {
            case 0 -> guard(puzzle, random);
            case 1 -> snake(puzzle, random);
            default -> ball(fall(rows - 1, random), random);
          });
    }
    return puzzle
        .withEnemies(enemies)
        .withDiscs(random.nextBoolean() ? discs(rows, random) : List.of())
        .withWaiting(random.nextBoolean());
  }

  /** A disc on each side, beside any row from the third. */
  static List<Disc> discs(int rows, Random random) {
    return Stream.of(Disc.Side.values())
        .map(side -> Disc.beside(side, random.nextInt(2, rows)))
        .toList();
  }

  private static Enemy snake(Puzzle puzzle, Random random) {
    return new Enemy(List.of(lair(puzzle, random)), Enemy.Then.CHASE, List.of(2));
  }

  private static Enemy ball(List<Cube> fall, Random random) {
    return new Enemy(fall, Enemy.Then.LEAVE, List.of(1 + random.nextInt(19), 2));
  }

  /** It walks one to three hops and back again, for ever. */
  private static Enemy guard(Puzzle puzzle, Random random) {
    int hops = 1 + random.nextInt(3);
    List<Cube> path = new ArrayList<>(List.of(lair(puzzle, random)));
    while (path.size() <= hops) {
      Cube next = Hop.DIAGONALS.get(random.nextInt(4)).from(path.get(path.size() - 1));
      if (puzzle.colours().has(next) && !path.contains(next)) {
        path.add(next);
      } else {
        // Begin again, since the path may have led into a corner.
        path.subList(1, path.size()).clear();
      }
    }
    for (int back = hops - 1; back > 0; back--) {
      path.add(path.get(back));
    }
    return new Enemy(path, Enemy.Then.REPEAT, List.of(1 + random.nextInt(3)));
  }

  /** A cube at least two rows from Q*bert. */
  private static Cube lair(Puzzle puzzle, Random random) {
    List<Cube> lairs = new ArrayList<>(puzzle.colours().cubes());
    lairs.removeIf(cube -> Math.abs(cube.row() - puzzle.start().row()) < 2);
    return lairs.get(random.nextInt(lairs.size()));
  }

  /** A path onto the apex, and from there {@code hops} hops down. */
  private static List<Cube> fall(int hops, Random random) {
    List<Cube> path = new ArrayList<>(List.of(OFF_BOARD, Cube.APEX));
    for (int hop = 0; hop < hops; hop++) {
      Hop down = random.nextBoolean() ? Hop.DOWN_LEFT : Hop.DOWN_RIGHT;
      path.add(down.from(path.get(path.size() - 1)));
    }
    return path;
  }
}
