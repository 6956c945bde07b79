package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import java.util.Optional;

/** A heuristic: the moves that a position still needs at least, or {@link Graph#NEVER}. */
interface Guide {
  /**
   * A closer look at one node.
   *
   * @param bound a length that no route through the node can beat
   * @param firstMove the move that A* should try first from it
   * @param work what finding this out took
   */
  record Review(int bound, int firstMove, long work) {
    static final Optional<Review> NO_NEWS = Optional.of(new Review(0, 0, 0));
  }

  int estimate(long[] bits, int situation);

  /** The same, for a caller that is content with any estimate above {@code enough}. */
  default int estimate(long[] bits, int situation, int enough) {
    return estimate(bits, situation);
  }

  /**
   * Reviews a node that was just taken under {@code f}, for a guide that is too dear to ask about
   * every node that is queued. The result is empty if that would take more work than {@code turn}.
   */
  default Optional<Review> review(Positions positions, int node, int f, long turn) {
    return Review.NO_NEWS;
  }

  /**
   * How far from finished a position with this estimate seems to a beam. It need not be a bound.
   */
  default int remoteness(long[] bits, int situation, int estimate) {
    return estimate;
  }

  /**
   * A number that rises whenever the guide has learnt more, so that its estimates may be higher.
   */
  default int generation() {
    return 0;
  }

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
