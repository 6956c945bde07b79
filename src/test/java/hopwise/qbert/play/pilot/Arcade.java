package hopwise.qbert.play.pilot;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.Drift;
import hopwise.qbert.Enemy;
import hopwise.qbert.Enemy.Then;
import hopwise.qbert.Pace;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The referee of one life in a seeded round. Every 6 to 10 turns an enemy appears, with three
 * turns' warning: an egg if there is no snake, and otherwise a ball or a climber. They move at half
 * or at two thirds of Q*bert's speed. He may wait, and has a disc on each side.
 */
public final class Arcade {
  /**
   * Chooses the route to follow, of which only the first move is played. It is empty to give up.
   */
  public interface Player {
    Route choose(Puzzle position, Route intended);
  }

  /** How a round ends. */
  public enum End {
    WON,
    CAUGHT,
    OUT_OF_TURNS
  }

  public record Result(End end, int turns, Puzzle last) {}

  private static final Cube OFF_THE_BOARD = new Cube(-1, 0);
  private static final int WARNING = 3;

  private final SplittableRandom random;
  private final int rows;
  private final List<Integer> pace;
  private Puzzle position;

  /** A round of seven rows, whose rule and pace follow each other from seed to seed. */
  public Arcade(int seed) {
    this(seed, List.of(Rule.values()).get(seed % Rule.values().length), 7);
  }

  public Arcade(int seed, Rule rule, int rows) {
    this.rows = rows;
    random = new SplittableRandom(seed);
    pace = seed / Rule.values().length % 2 == 0 ? List.of(2, 1) : List.of(2);
    int left = random.nextInt(1, rows - 1);
    int right = random.nextInt(1, rows - 1);
    position =
        Puzzle.fresh(rule, rows)
            .withWaiting(true)
            .withDiscs(List.of(new Disc(new Cube(left, -1)), new Disc(new Cube(right, right + 1))));
  }

  public Rule rule() {
    return position.rule();
  }

  public Result play(Player player, int mostTurns) {
    Route intended = Route.of();
    int due = 2;
    for (int turn = 0; turn < mostTurns; turn++) {
      if (turn == due) {
        due += random.nextInt(6, 11);
        addEnemy();
      }
      Route route = player.choose(position, intended);
      if (route.length() == 0) {
        return new Result(End.CAUGHT, turn, position);
      }
      Replay replay = Replay.of(position, Route.of(route.hops().get(0)), random.nextLong());
      position = replay.rest();
      if (!replay.legal() || replay.solved()) {
        return new Result(replay.legal() ? End.WON : End.CAUGHT, turn + 1, position);
      }
      intended = route.withoutFirst();
    }
    return new Result(End.OUT_OF_TURNS, mostTurns, position);
  }

  private void addEnemy() {
    List<Enemy> enemies = new ArrayList<>(position.enemies());
    enemies.removeIf(Enemy.GONE::equals);
    boolean hasSnake = enemies.stream().anyMatch(enemy -> enemy.then() == Then.CHASE);
    if (enemies.size() == Enemy.MOST) {
      return;
    } else if (!hasSnake || random.nextDouble() < 0.6) {
      Cube entry = new Cube(1, random.nextInt(2));
      enemies.add(enemy(entry, hasSnake ? Then.LEAVE : Then.CHASE, Drift.DL, Drift.DR));
    } else if (random.nextBoolean()) {
      enemies.add(enemy(new Cube(rows - 1, rows - 1), Then.LEAVE, Drift.L, Drift.UL));
    } else {
      enemies.add(enemy(new Cube(rows - 1, 0), Then.LEAVE, Drift.R, Drift.UR));
    }
    position = position.withEnemies(enemies);
  }

  private Enemy enemy(Cube entry, Then then, Drift... wander) {
    List<Integer> turns = new ArrayList<>(List.of(WARNING));
    turns.addAll(pace);
    return new Enemy(
        List.of(OFF_THE_BOARD, entry), then, Pace.of(turns, pace.size()), null, List.of(wander));
  }
}
