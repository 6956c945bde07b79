package hopwise.qbert.search.enemies;

import static hopwise.qbert.search.enemies.MoveGraph.MOVES;

import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What no amount of hopping in circles can change about the colours.
 *
 * <p>Under a rule whose colours repeat every 2 or 3 landings, give each cube a weight, and add up
 * the weights of a walk's landings modulo that period. The weights are an <em>invariant</em> if
 * every cycle among the situations adds up to 0. Then all the walks between two situations of one
 * component have the same sum. A guard that lets Q*bert pass only in step with it often makes an
 * invariant that the target colours contradict.
 *
 * <p>They are found by Gaussian elimination. At first each cube that lies on a cycle is an
 * invariant by itself. A tree is grown in each component, and every other arc closes one cycle. A
 * cycle that some invariants do not add up to 0 on uses one of them to cancel its sum in the rest.
 *
 * <p>No bound relies on this being right: a {@link TurnTable} is a lower bound for any weights at
 * all. True invariants are just the ones that keep it small.
 */
final class Invariants {
  private static final int NO_ARC = -1;
  private static final int NODES_PER_CHECK = 512;

  private final MoveGraph moves;
  private final int[] components;
  private final int period;
  private final boolean[] onCycle;

  /** Each has a weight for every place. */
  private final List<byte[]> weights = new ArrayList<>();

  /** By node: the arc of its component's tree that leads to it, and its depth there, from 1. */
  private final int[] treeArcs;

  private final int[] depths;

  /** {@code components} are those of all the graph's arcs. */
  Invariants(MoveGraph moves, int[] components, Runnable check) {
    this.moves = moves;
    this.components = components;
    Graph graph = moves.graph();
    period =
        IntStream.range(0, graph.places()).map(it -> graph.demand(it).period()).max().orElseThrow();
    onCycle = new boolean[graph.places()];
    for (int arc = 0; arc < moves.heads().length; arc++) {
      if (staysInComponent(arc) && MoveGraph.lands(arc)) {
        onCycle[moves.landing(arc)] = true;
      }
    }
    for (int place = 0; place < onCycle.length; place++) {
      if (period > 1 && onCycle[place] && graph.demand(place).period() == period) {
        byte[] alone = new byte[onCycle.length];
        alone[place] = 1;
        weights.add(alone);
      }
    }
    treeArcs = new int[moves.size()];
    depths = new int[moves.size()];
    growTrees(check);
  }

  /** The modulus of the sums. */
  int period() {
    return period;
  }

  List<byte[]> weights() {
    return weights;
  }

  /** Whether a cube lies on no cycle, so that a route can land on it only a few times. */
  boolean isRare(int place) {
    return !onCycle[place];
  }

  private void growTrees(Runnable check) {
    int[] queue = new int[moves.size()];
    int read = 0;
    int write = 0;
    for (int root = 0; root < queue.length && !weights.isEmpty(); root++) {
      if (depths[root] == 0) {
        depths[root] = 1;
        treeArcs[root] = NO_ARC;
        queue[write++] = root;
      }
      while (read < write) {
        int node = queue[read++];
        if (read % NODES_PER_CHECK == 0) {
          check.run();
        }
        for (int arc = MOVES * node; arc < MOVES * (node + 1); arc++) {
          int head = moves.heads()[arc];
          if (staysInComponent(arc) && depths[head] == 0) {
            depths[head] = depths[node] + 1;
            treeArcs[head] = arc;
            queue[write++] = head;
          } else if (staysInComponent(arc)) {
            cancel(sumsOfCycle(arc));
          }
        }
      }
    }
  }

  /** The cycle goes down the tree to the arc, along it, and backwards up the tree from its head. */
  private int[] sumsOfCycle(int arc) {
    int[] sums = new int[weights.size()];
    add(sums, arc, 1);
    int forwards = MoveGraph.tail(arc);
    int backwards = moves.heads()[arc];
    while (forwards != backwards) {
      if (depths[forwards] >= depths[backwards]) {
        add(sums, treeArcs[forwards], 1);
        forwards = MoveGraph.tail(treeArcs[forwards]);
      } else {
        add(sums, treeArcs[backwards], period - 1);
        backwards = MoveGraph.tail(treeArcs[backwards]);
      }
    }
    return sums;
  }

  private void add(int[] sums, int arc, int times) {
    int place = moves.landing(arc);
    for (int i = 0; place != Graph.NOWHERE && i < sums.length; i++) {
      sums[i] += times * weights.get(i)[place];
    }
  }

  /** Modulo 2 or 3, every number but 0 is its own inverse, so no division is needed. */
  private void cancel(int[] sums) {
    byte[] used = null;
    int usedSum = 0;
    for (int i = sums.length - 1; i >= 0; i--) {
      int sum = sums[i] % period;
      if (sum != 0 && used == null) {
        used = weights.remove(i);
        usedSum = sum;
      } else if (sum != 0 && used != null) {
        byte[] kept = weights.get(i);
        for (int place = 0; place < kept.length; place++) {
          kept[place] = (byte) ((kept[place] + (period - sum) * usedSum * used[place]) % period);
        }
      }
    }
  }

  private boolean staysInComponent(int arc) {
    int head = moves.heads()[arc];
    return head != Graph.NOWHERE && components[head] == components[MoveGraph.tail(arc)];
  }
}
