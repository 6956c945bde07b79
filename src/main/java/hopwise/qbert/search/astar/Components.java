package hopwise.qbert.search.astar;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** Strongly connected components, by Tarjan's algorithm with a stack of its own. */
final class Components {
  private static final int UNSEEN = -1;

  private Components() {}

  /** For each node, one node that stands for all that it can go to and back from by these hops. */
  static int[] of(HopGraph hops, IntPredicate usable) {
    int size = hops.size();
    int[] component = new int[size];
    int[] order = new int[size];
    Arrays.fill(component, UNSEEN);
    Arrays.fill(order, UNSEEN);
    int[] low = new int[size];
    int[] tried = new int[size];
    int[] path = new int[size];
    int[] pending = new int[size];
    for (int root = 0, seen = 0, pendings = 0; root < size; root++) {
      path[0] = root;
      for (int depth = order[root] == UNSEEN ? 0 : -1; depth >= 0; ) {
        int node = path[depth];
        if (order[node] == UNSEEN) {
          order[node] = seen++;
          low[node] = order[node];
          pending[pendings++] = node;
        }
        if (tried[node] == 4) {
          while (low[node] == order[node] && component[node] == UNSEEN) {
            component[pending[--pendings]] = node;
          }
          depth--;
          continue;
        }
        int hop = 4 * node + tried[node];
        int next = hops.heads()[hop];
        boolean open = next >= 0 && component[next] == UNSEEN && usable.test(hop);
        if (open && order[next] == UNSEEN) {
          // The hop is looked at again on the way back.
          path[++depth] = next;
        } else {
          low[node] = open ? Math.min(low[node], low[next]) : low[node];
          tried[node]++;
        }
      }
    }
    return component;
  }
}
