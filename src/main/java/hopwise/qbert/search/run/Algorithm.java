package hopwise.qbert.search.run;

/** The engines that a request may ask for. */
public enum Algorithm {
  /** {@link #SWEEP}, after a short try of {@link #ASTAR} if little is left of a large pyramid. */
  AUTO,
  /** A* over how often each edge is hopped. */
  SWEEP,
  /** Hop-by-hop A*, guided by the landings needed and the way to the nearest of them. */
  ASTAR,
  /** Hop-by-hop A*, guided by the landings needed. */
  ASTAR_COUNT,
  /** Hop-by-hop search with no guide. */
  DIJKSTRA,
  /** No search: a tour by nearest unfinished cube, repaired to fit the rule. */
  GREEDY
}
