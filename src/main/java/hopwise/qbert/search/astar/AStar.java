package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;

/**
 * Textbook A* (Hart, Nilsson and Raphael, 1968) over the positions of a {@link Space}. A caller
 * {@linkplain #take takes} nodes and {@linkplain #expand expands} them, or lets it {@link
 * #advance}.
 *
 * <p>A guide need not be consistent, because a position that is reached in fewer hops is queued
 * again. If it never overestimates, no route that is yet to be found is shorter than the {@link #f}
 * of the node just taken.
 */
final class AStar {
  final Positions positions;

  /** Those of the node just taken. */
  final long[] bits;

  private final Space space;
  private final Guide guide;
  private final OpenList open;
  private final long[] next;

  /** The least f among the nodes that were left out for their length. */
  private int leftOut = Graph.NEVER;

  /** It ends once the search's bound is higher than this, and queues no node of a higher f. */
  private int highestF = Graph.NEVER;

  private int f;

  /** The nodes below this number were queued when the guide knew less. */
  private int firstCurrent;

  AStar(Space space, Guide guide, Allowance allowance) {
    this.space = space;
    this.guide = guide;
    bits = space.packing().initial();
    next = bits.clone();
    positions = new Positions(bits.length, allowance);
    open = new OpenList(positions, allowance);
    reach(Situations.START, Positions.NONE, 0, Graph.NEVER);
  }

  /**
   * Finds a route as short as the search's bound, or else raises that bound. It queues no node of a
   * higher f, and so needs a fraction of the memory.
   */
  void tryBound(Search search) {
    highestF = search.lowerBound();
    advance(search, Long.MAX_VALUE);
  }

  /** Makes up to so many expansions, and tells the search its bounds and its route. */
  void advance(Search search, long expansions) {
    for (long left = expansions; left > 0 && isOpen(search); left--) {
      int node = takeFor(search);
      if (node != Positions.NONE) {
        search.expand();
        int length =
            node < firstCurrent
                ? positions.hops(node) + guide.estimate(bits, positions.situation(node))
                : f;
        if (length > f) {
          putBack(node, length);
        } else if (isFinished(node)) {
          search.offer(positions.route(node));
        } else {
          expand(node, 0, Math.min(highestF, search.longestWanted()));
        }
      }
    }
  }

  /**
   * Takes a node and raises the search's bound. Returns {@link Positions#NONE} if that ends its
   * work.
   */
  int takeFor(Search search) {
    int node = take();
    int bound = Math.min(Math.min(f, leftOut), search.bestLength());
    if (bound > search.lowerBound()) {
      search.raise(bound, () -> Traps.proof(space, bound, search));
    }
    if (isOpen(search) && f > leftOut) {
      throw new LimitReached(Limit.ENGINE);
    }
    return isOpen(search) ? node : Positions.NONE;
  }

  private boolean isOpen(Search search) {
    return !search.settled() && search.lowerBound() <= highestF;
  }

  /** Has the nodes in the queue estimated again as they are taken, since the guide has grown. */
  void guideHasGrown() {
    firstCurrent = positions.size();
  }

  /** The next node, or {@link Positions#NONE} if none is left. */
  int take() {
    int node = open.take();
    f = node == Positions.NONE ? Graph.NEVER : open.f();
    if (node != Positions.NONE) {
      positions.read(node, bits);
    }
    return node;
  }

  /** The g + h of the node just taken. */
  int f() {
    return f;
  }

  boolean isFinished(int node) {
    return space.isFinished(bits, positions.situation(node));
  }

  /** Whether any node was left out for its length, so that an empty queue proves nothing. */
  boolean leftOutAny() {
    return leftOut < Graph.NEVER;
  }

  /** Queues what the hops from the node just taken lead to, up to an f of {@code longest}. */
  void expand(int node, int firstHop, int longest) {
    for (int i = 0; i < 4; i++) {
      int hop = (firstHop + i) % 4;
      int situation = space.after(bits, positions.situation(node), hop, next);
      if (situation != Graph.NOWHERE) {
        reach(situation, node, hop, longest);
      }
    }
  }

  /** Queues the node just taken again, under a higher f. */
  void putBack(int node, int higher) {
    if (higher < Graph.NEVER) {
      open.add(node, higher);
    }
  }

  private void reach(int situation, int parent, int hop, int longest) {
    int hops = parent == Positions.NONE ? 0 : positions.hops(parent) + 1;
    if (hops < positions.fewestHops(next, situation)) {
      int length = hops + guide.estimate(next, situation);
      if (length > longest || hops > Space.MOST_HOPS || length >= Graph.NEVER) {
        leftOut = Math.min(leftOut, length);
      } else {
        open.add(positions.add(next, situation, parent, hop), length);
      }
    }
  }
}
