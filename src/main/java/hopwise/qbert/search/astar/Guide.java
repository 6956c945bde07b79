package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Graph;

/** A heuristic: the hops that a position still needs at least, or {@link Graph#NEVER}. */
interface Guide {
  /** No guide, which makes A* Dijkstra's algorithm. */
  Guide NONE = (bits, situation) -> 0;

  int estimate(long[] bits, int situation);

  /** The landings still needed: a hop is one landing. */
  static Guide count(Space space) {
    return (bits, situation) -> space.packing().needed(bits);
  }

  /** Those, and the hops before the first of them can happen, which give no needed landing. */
  static Guide nearest(Space space, Nearest nearest) {
    return (bits, situation) ->
        space.packing().needed(bits) + nearest.idleHops(bits, space.situations().place(situation));
  }
}
