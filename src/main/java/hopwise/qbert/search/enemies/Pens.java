package hopwise.qbert.search.enemies;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The cubes that Q*bert can still land on from each situation. A <em>pen</em> is a situation from
 * which he can never get back to some cube, as when a snake holds him in a bottom corner. A route
 * may well finish in a pen, so a position is only a dead end if such a cube still needs a landing.
 */
public final class Pens {
  private final int[] components;

  /** By component: the digits of a {@link Packing} are 3 for the cubes that are out of reach. */
  private final long[][] outOfReach;

  /** {@code components} are those of all the graph's arcs. */
  Pens(MoveGraph moves, int[] components, Packing packing, Allowance allowance) {
    this.components = components;
    long[] everyCube = new long[packing.words()];
    for (int place = 0; place < moves.graph().places(); place++) {
      Packing.add(everyCube, place, 3);
    }
    int count = Arrays.stream(components).max().orElseThrow() + 1;
    allowance.spendInPieces((24 + (long) Long.BYTES * everyCube.length) * count);
    outOfReach = new long[count][];
    Arrays.setAll(outOfReach, component -> everyCube.clone());
    // Arcs lead to no higher component, so in this order each is complete before it is read.
    for (int node : byComponent(components)) {
      for (int arc = MoveGraph.MOVES * node; arc < MoveGraph.MOVES * (node + 1); arc++) {
        follow(moves, arc, outOfReach[components[node]]);
      }
    }
  }

  /** Whether a cube that still needs a landing is out of reach from this situation. */
  public boolean strand(long[] bits, int situation) {
    long[] lost = outOfReach[components[situation]];
    for (int word = 0; word < bits.length; word++) {
      if ((bits[word] & lost[word]) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether Q*bert can never again land on this place. */
  public boolean isOutOfReach(int place, int situation) {
    return Packing.get(outOfReach[components[situation]], place) != 0;
  }

  private void follow(MoveGraph moves, int arc, long[] lost) {
    int head = moves.heads()[arc];
    if (head != Graph.NOWHERE) {
      for (int word = 0; word < lost.length; word++) {
        lost[word] &= outOfReach[components[head]][word];
      }
    }
    int landing = moves.landing(arc);
    if (landing != Graph.NOWHERE) {
      Packing.add(lost, landing, -Packing.get(lost, landing));
    }
  }

  private static int[] byComponent(int[] components) {
    return IntStream.range(0, components.length)
        .mapToLong(node -> (long) components[node] << 32 | node)
        .sorted()
        .mapToInt(pair -> (int) pair)
        .toArray();
  }
}
