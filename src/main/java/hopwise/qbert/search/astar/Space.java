package hopwise.qbert.search.astar;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;

/**
 * The positions of one puzzle. A position is the bits of a {@link Packing} and one of the {@link
 * Situations}. A hop is a number from 0 to 3, as in an arc.
 */
record Space(Puzzle puzzle, Graph graph, Packing packing, Situations situations) {
  /**
   * No longer route is looked for. Only waiting for an enemy can take so long, and each hop adds to
   * what answers and jobs must hold.
   */
  static final int MOST_HOPS = 2_000;

  Space(Puzzle puzzle, Graph graph, Allowance allowance) {
    this(puzzle, graph, new Packing(graph), new Situations(puzzle, graph, allowance));
  }

  /**
   * Makes a hop from a position, and writes the bits after it into {@code next}.
   *
   * @return the situation after it, or {@link Graph#NOWHERE} if it is illegal or spoils a cube
   */
  int after(long[] bits, int situation, int hop, long[] next) {
    int after = situations.after(situation, hop);
    if (after == Graph.NOWHERE) {
      return after;
    }
    System.arraycopy(bits, 0, next, 0, bits.length);
    boolean legal =
        packing.take(next, 4 * situations.place(situation) + hop)
            && (!situations.isCaught(after) || isFinished(next, after));
    return legal ? after : Graph.NOWHERE;
  }

  /**
   * Offers a route that solves the puzzle without its enemies. The situations tell quickly if it
   * meets one. The replay has the last word, since enemies pause whenever the puzzle is finished.
   */
  void offerIfItSurvives(Route route, Search search) {
    int situation = Situations.START;
    for (int i = 0; i < route.length() && situation != Graph.NOWHERE; i++) {
      situation = situations.after(situation, Graph.arc(0, route.hops().get(i)));
    }
    if (situation != Graph.NOWHERE && Replay.of(puzzle, route).solved()) {
      search.offer(route);
    }
  }

  boolean isFinished(long[] bits, int situation) {
    return packing.needed(bits) == 0 && graph.mayEndAt(situations.place(situation));
  }
}
