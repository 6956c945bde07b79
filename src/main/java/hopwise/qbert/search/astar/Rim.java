package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import java.util.stream.IntStream;

/**
 * The cubes with few ways out, which a beam should finish first while enemies are about. Left to
 * itself it keeps a corner for last, and then circles for dozens of hops without getting past the
 * snake. In 41 hard levels with a snake, these weights made its routes a tenth shorter.
 */
final class Rim {
  /** What a needed landing counts for on a cube with two neighbours, and on one with only one. */
  private static final int HOPS_ON_AN_EDGE = 1;

  private static final int HOPS_IN_A_CORNER = 12;

  /** Masks for {@link Packing#sum}. Both are empty where there is no enemy. */
  private final long[] edges;

  private final long[] corners;

  Rim(Space space) {
    Graph graph = space.graph();
    edges = new long[space.packing().words()];
    corners = edges.clone();
    for (int place = 0; place < graph.places() && space.puzzle().hasEnemies(); place++) {
      long neighbours =
          IntStream.range(4 * place, 4 * place + 4)
              .filter(arc -> graph.neighbour(arc) != Graph.NOWHERE)
              .count();
      if (neighbours <= 2) {
        Packing.add(neighbours == 2 ? edges : corners, place, 3);
      }
    }
  }

  /** What the landings that the rim still needs add to a position's remoteness. */
  int extraHops(long[] bits) {
    return HOPS_ON_AN_EDGE * Packing.sum(bits, edges)
        + HOPS_IN_A_CORNER * Packing.sum(bits, corners);
  }
}
