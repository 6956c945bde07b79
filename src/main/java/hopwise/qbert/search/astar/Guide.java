package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;

/** A heuristic: the hops that a position still needs at least, or {@link Graph#NEVER}. */
interface Guide {
  int estimate(long[] bits, int situation);

  /** The guide of {@code DIJKSTRA}, {@code ASTAR_COUNT} or {@code ASTAR_NEAREST}. */
  static Guide withoutTables(Algorithm algorithm, Space space, Allowance allowance) {
    Packing packing = space.packing();
    Nearest nearest = new Nearest(space.graph(), allowance);
    return switch (algorithm) {
      case DIJKSTRA -> (bits, situation) -> 0;
      // A hop is one landing.
      case ASTAR_COUNT -> (bits, situation) -> packing.needed(bits);
      case ASTAR_NEAREST ->
          (bits, situation) ->
              packing.needed(bits) + nearest.idleHops(bits, space.situations().place(situation));
      default -> throw new IllegalArgumentException(algorithm + " is not such a guide");
    };
  }
}
