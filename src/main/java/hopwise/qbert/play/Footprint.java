package hopwise.qbert.play;

import hopwise.qbert.Enemy;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import org.jspecify.annotations.Nullable;

/** Generous estimates of what one more position or route of a game adds to the heap. */
public final class Footprint {
  private Footprint() {}

  /** A position reached by hops, which shares its target with the one that it came from. */
  public static long of(Puzzle puzzle) {
    return 256L + puzzle.colours().places() + 8L * puzzle.discs().size() + ofEnemies(puzzle);
  }

  /** Each position has its own paths and paces, but a game's positions share their chase tables. */
  private static long ofEnemies(Puzzle puzzle) {
    long bytes = 4L * puzzle.avoid().size();
    for (Enemy enemy : puzzle.enemies()) {
      bytes += 128 + 8L * enemy.path().size() + 2L * enemy.pace().size();
    }
    return bytes;
  }

  /** A route, with the plan or map entry that holds it. */
  public static long of(@Nullable Route route) {
    return 256L + (route == null ? 0 : route.length());
  }
}
