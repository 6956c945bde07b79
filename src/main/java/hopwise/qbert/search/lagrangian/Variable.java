package hopwise.qbert.search.lagrangian;

/**
 * One of the {@link Counts}. Its value adds to the degree of {@code place}, and for an edge also to
 * that of {@code other}.
 *
 * @param other the cube across an edge, or {@code Graph.NOWHERE}
 * @param arc the arc of an edge or a ride, or {@code Graph.NOWHERE}
 * @param values how many values it has, counting from 0
 */
record Variable(Kind kind, int place, int other, int arc, int values) {
  /** What is counted. */
  enum Kind {
    /** The hops along an edge, either way. */
    EDGE,
    /** Whether a disc is boarded from this cube. */
    RIDE,
    /** How many rides land on this cube. */
    ARRIVALS,
    /** Whether the route ends on this cube. */
    END
  }

  /** The hops that a value adds to the route's length. */
  int hops(int value) {
    return kind == Kind.EDGE || kind == Kind.RIDE ? value : 0;
  }
}
