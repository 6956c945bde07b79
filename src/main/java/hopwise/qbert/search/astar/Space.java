package hopwise.qbert.search.astar;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;

/**
 * The positions of one puzzle. A position is the bits of a {@link Packing} and one of the {@link
 * Situations}. A move is a number, as in a {@link MoveGraph}.
 */
record Space(Puzzle puzzle, Graph graph, Packing packing, Situations situations) {
  /**
   * No longer route is looked for. Only waiting for an enemy can take so long, and each hop adds to
   * what answers and jobs must hold.
   */
  static final int MOST_HOPS = 2_000;

  Space(Puzzle puzzle, Graph graph, Allowance allowance) {
    this(puzzle, graph, new Packing(graph), Situations.ofRoutes(puzzle, graph, allowance));
  }

  /** How many moves Q*bert has. */
  int moves() {
    return situations.moves();
  }

  /**
   * Makes a move from a position, and writes the bits after it into {@code next}.
   *
   * @return the situation after it, or {@link Graph#NOWHERE} if it is illegal or spoils a cube
   */
  int after(long[] bits, int situation, int move, long[] next) {
    int after = situations.after(situation, move);
    if (after == Graph.NOWHERE) {
      return after;
    }
    System.arraycopy(bits, 0, next, 0, bits.length);
    boolean legal =
        move == MoveGraph.WAIT
            || (packing.take(next, 4 * situations.place(situation) + move)
                && (!situations.isCaught(after) || isFinished(next, after)));
    return legal ? after : Graph.NOWHERE;
  }

  /**
   * Offers a route that solves the puzzle without its enemies, if it meets none of them. It is cut
   * short if it finishes the puzzle early.
   */
  void offerIfItSurvives(Route route, Search search) {
    long[] bits = packing.initial();
    int situation = Situations.START;
    int made = 0;
    while (situation != Graph.NOWHERE && !isFinished(bits, situation)) {
      situation = after(bits, situation, MoveGraph.move(route.hops().get(made++)), bits);
    }
    if (situation != Graph.NOWHERE) {
      search.offer(new Route(route.hops().subList(0, made)));
    }
  }

  boolean isFinished(long[] bits, int situation) {
    return packing.needed(bits) == 0 && graph.mayEndAt(situations.place(situation));
  }
}
