package hopwise.qbert.search.astar;

import hopwise.qbert.Game;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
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

  /** The sum of the tolls along a route that is legal in this puzzle. */
  public int along(Puzzle puzzle, Route route) {
    Game game = new Game(puzzle);
    int sum = 0;
    for (int turn = 0; turn < Math.min(turns(), route.length()); turn++) {
      sum += at(turn, ((Replay.Landing) game.play(route.hops().get(turn))).to().place());
    }
    return sum;
  }

  int at(int turn, int place) {
    return turn < halfHops.length ? halfHops[turn][place] : 0;
  }
}
