package hopwise.qbert.search.astar;

import hopwise.qbert.Hop;
import hopwise.qbert.search.enemies.MoveGraph;
import java.util.Set;

/**
 * What a {@link Beam} should shun although its puzzle allows it.
 *
 * @param firstMoves the moves that a route may begin with
 * @param halfHops by turn and then by place: what being there counts for, in half hops
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and is read in hot loops.
public record Tolls(Set<Hop> firstMoves, int[][] halfHops) {
  static final Tolls NONE = new Tolls(Set.copyOf(Hop.ALL), new int[0][]);

  boolean mayBeginWith(int move) {
    return firstMoves.contains(MoveGraph.hop(move));
  }

  /** After this many turns there are no more tolls. */
  int turns() {
    return halfHops.length;
  }

  int at(int turn, int place) {
    return turn < halfHops.length ? halfHops[turn][place] : 0;
  }
}
