package hopwise.qbert.play;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import org.jspecify.annotations.Nullable;

/** Generous estimates of the heap bytes that values take, for paying an allowance. */
public final class Footprint {
  private Footprint() {}

  /** A position reached by hops, which shares its target with the one that it came from. */
  public static long of(Puzzle puzzle) {
    int rows = puzzle.colours().height();
    return 256 + 72L * rows + 8L * puzzle.discs().size() + 2L * puzzle.avoid().size();
  }

  /** A route, with the plan or map entry that holds it. */
  public static long of(@Nullable Route route) {
    return 256 + (route == null ? 0 : 8L * route.length());
  }
}
