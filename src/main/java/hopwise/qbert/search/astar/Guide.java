package hopwise.qbert.search.astar;

/** The heuristics of the hop-by-hop search. None overestimates. */
public enum Guide {
  NONE,
  /** The landings still needed: a hop is one landing. */
  COUNT,
  /** Those, and the hops before the first of them can happen, which give no needed landing. */
  NEAREST
}
