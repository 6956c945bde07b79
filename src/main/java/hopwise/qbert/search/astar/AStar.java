package hopwise.qbert.search.astar;

import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;

/**
 * Textbook A* (Hart, Nilsson and Raphael, 1968) over the positions of a {@link Space}. A caller
 * {@linkplain #take takes} nodes and {@linkplain #expand expands} them. A node's g is the moves
 * that led to it, and its f is g plus the guide's estimate.
 *
 * <p>A guide need not be consistent, because a position that is reached in fewer moves is queued
 * again. If it never overestimates, no route that is yet to be found is shorter than the {@link #f}
 * of the node just taken.
 */
final class AStar {
  final Positions positions;

  /** The colours and discs of the node just taken. */
  final long[] bits;

  private final Space space;
  private final Guide guide;
  private final OpenList open;
  private final long[] next;
  private int f;

  AStar(Space space, Guide guide, Allowance allowance) {
    this.space = space;
    this.guide = guide;
    bits = space.packing().initial();
    next = bits.clone();
    positions = new Positions(bits.length, allowance);
    open = new OpenList(positions, allowance);
    int estimate = guide.estimate(bits, Situations.START);
    queue(positions.add(bits, Situations.START, Positions.NONE, 0), estimate);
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

  /** The f under which the node just taken was queued. */
  int f() {
    return f;
  }

  /** Whether the node just taken finishes the puzzle. */
  boolean isFinished(int node) {
    return space.isFinished(bits, positions.situation(node));
  }

  /**
   * Queues what each move from the node just taken leads to, beginning with {@code firstMove}. It
   * leaves out the positions whose f is above {@code highest}, and those beyond the longest route
   * that is sought.
   *
   * @return the least f that was left out, or {@link Graph#NEVER}
   */
  int expand(int node, int firstMove, int highest) {
    int leftOut = Graph.NEVER;
    int g = positions.hops(node) + 1;
    for (int i = 0; i < space.moves(); i++) {
      int move = (firstMove + i) % space.moves();
      int situation = space.after(bits, positions.situation(node), move, next);
      int length =
          situation == Graph.NOWHERE
              ? Graph.NEVER
              : g + guide.estimate(next, situation, highest - g);
      if (length >= Graph.NEVER || length > highest || g > Space.MOST_HOPS) {
        leftOut = Math.min(leftOut, length);
      } else if (g < positions.fewestHops(next, situation)) {
        open.add(positions.add(next, situation, node, move), length);
      }
    }
    return leftOut;
  }

  /** Queues a node under this f, unless that says that it leads to no route. */
  void queue(int node, int length) {
    if (length < Graph.NEVER) {
      open.add(node, length);
    }
  }
}
