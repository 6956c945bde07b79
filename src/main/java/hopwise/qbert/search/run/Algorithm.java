package hopwise.qbert.search.run;

/** The engines that a request may ask for. */
public enum Algorithm {
  /** {@link #SWEEP}, after a short try of {@link #ASTAR_NEAREST} if little is left to do. */
  AUTO,
  /** A* over how often each edge is hopped. Among enemies that stay, {@link #ASTAR} takes over. */
  SWEEP,
  /** Hop-by-hop A*, guided by pattern tables. */
  ASTAR,
  /** Hop-by-hop A*, guided by the landings needed and the way to the nearest of them. */
  ASTAR_NEAREST,
  /** Hop-by-hop A*, guided by the landings needed. */
  ASTAR_COUNT,
  /** Hop-by-hop search with no guide. */
  DIJKSTRA,
  /**
   * A quick route with no proof: a tour by nearest unfinished cube, repaired to fit the rule. Among
   * enemies, a few narrow beam searches.
   */
  GREEDY
}
