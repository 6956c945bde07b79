package hopwise.qbert.play;

import hopwise.qbert.Enemy;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.Steps;
import org.jspecify.annotations.Nullable;

/** Generous estimates of the heap bytes that values take, for paying an allowance. */
public final class Footprint {
  private Footprint() {}

  /** A position reached by hops, which shares its target with the one that it came from. */
  public static long of(Puzzle puzzle) {
    int rows = puzzle.colours().height();
    return 256 + 72L * rows + 8L * puzzle.discs().size() + ofEnemies(puzzle);
  }

  /** A position's enemies, with all that a request gave them. */
  public static long ofEnemiesAsGiven(Puzzle puzzle) {
    long bytes = ofEnemies(puzzle);
    for (Enemy enemy : puzzle.enemies()) {
      Steps steps = enemy.steps();
      bytes += 24L * (enemy.path().size() + enemy.pace().size());
      bytes += steps == null ? 0 : steps.choices().length();
    }
    return bytes;
  }

  /** Each position has its own paths and paces, but a game's positions share their steps. */
  private static long ofEnemies(Puzzle puzzle) {
    long bytes = 4L * puzzle.avoid().size();
    for (Enemy enemy : puzzle.enemies()) {
      bytes += 128 + 8L * enemy.path().size() + 2L * enemy.pace().size();
    }
    return bytes;
  }

  /** A route, with the plan or map entry that holds it. */
  public static long of(@Nullable Route route) {
    return 256 + (route == null ? 0 : route.length());
  }
}
