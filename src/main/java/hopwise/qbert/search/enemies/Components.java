package hopwise.qbert.search.enemies;

import static hopwise.qbert.search.enemies.MoveGraph.MOVES;

import hopwise.qbert.search.model.Graph;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Strongly connected components, by Tarjan's algorithm (1972) with a stack of its own. */
public final class Components {
  private static final int UNSEEN = -1;

  private Components() {}

  /**
   * Gives two nodes the same number if the usable arcs lead from each to the other. The numbers
   * count from 0, and no such arc leads to a higher one.
   */
  public static int[] of(MoveGraph moves, IntPredicate usable) {
    int size = moves.size();
    int[] component = new int[size];
    int[] order = new int[size];
    Arrays.fill(component, UNSEEN);
    Arrays.fill(order, UNSEEN);
    int[] low = new int[size];
    int[] tried = new int[size];
    int[] path = new int[size];
    int[] pending = new int[size];
    for (int root = 0, seen = 0, pendings = 0, found = 0; root < size; root++) {
      path[0] = root;
      for (int depth = order[root] == UNSEEN ? 0 : -1; depth >= 0; ) {
        int node = path[depth];
        if (order[node] == UNSEEN) {
          order[node] = seen++;
          low[node] = order[node];
          pending[pendings++] = node;
        }
        if (tried[node] == MOVES) {
          if (low[node] == order[node]) {
            while (component[node] == UNSEEN) {
              component[pending[--pendings]] = found;
            }
            found++;
          }
          depth--;
          continue;
        }
        int arc = MOVES * node + tried[node];
        int next = moves.heads()[arc];
        boolean open = next != Graph.NOWHERE && component[next] == UNSEEN && usable.test(arc);
        if (open && order[next] == UNSEEN) {
          // The arc is looked at again on the way back.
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
