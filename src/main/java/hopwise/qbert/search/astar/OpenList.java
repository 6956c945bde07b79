package hopwise.qbert.search.astar;

import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;

/**
 * The nodes that A* has yet to expand: least f = g + h first, then the larger g, and then the one
 * that was added first. Each f and g has a ring of nodes, known by its last, so nothing is
 * compared.
 */
final class OpenList {
  private final Positions positions;
  private final Allowance allowance;

  /** By f and g: the last node of the ring. */
  private int[][] rings = new int[0][];

  /** No node comes before this f and g. */
  private int f;

  private int g;

  OpenList(Positions positions, Allowance allowance) {
    this.positions = positions;
    this.allowance = allowance;
  }

  void add(int node, int length) {
    int hops = positions.hops(node);
    int[] lasts = ringsOf(length);
    if (lasts[hops] == Positions.NONE) {
      positions.link(node, node);
    } else {
      positions.link(node, positions.link(lasts[hops]));
      positions.link(lasts[hops], node);
    }
    lasts[hops] = node;
    if (length < f || (length == f && hops > g)) {
      f = length;
      g = hops;
    }
  }

  /** Removes the first node that is not outdated, or returns {@link Positions#NONE}. */
  int take() {
    while (f < rings.length) {
      if (g < 0 || rings[f] == null) {
        g = Math.min(++f, Space.MOST_HOPS);
      } else if (rings[f][g] == Positions.NONE) {
        g--;
      } else {
        int last = rings[f][g];
        int first = positions.link(last);
        positions.link(last, positions.link(first));
        rings[f][g] = first == last ? Positions.NONE : last;
        if (!positions.isOutdated(first)) {
          return first;
        }
      }
    }
    return Positions.NONE;
  }

  /** That of the node that was just taken. */
  int f() {
    return f;
  }

  private int[] ringsOf(int length) {
    if (length >= rings.length) {
      rings = Arrays.copyOf(rings, 2 * length + 1);
    }
    if (rings[length] == null) {
      int size = Math.min(length, Space.MOST_HOPS) + 1;
      allowance.spend((long) Integer.BYTES * size);
      rings[length] = new int[size];
      Arrays.fill(rings[length], Positions.NONE);
    }
    return rings[length];
  }
}
