package hopwise.qbert.search.astar;

import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Search;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The engine that runs {@link AStar} for a plan. The f of each node that it takes is a lower bound,
 * and the first finished node is a shortest route.
 *
 * <p>A node's f can turn out too low after it was queued: the guide has grown, or its review says
 * so. It is then queued again under the higher f, and not expanded.
 *
 * <p>With a strong guide, most of a node's successors lie above the bound and are never needed. A
 * <em>sparing</em> prover does not store them. It queues the node itself again under the least f
 * that it left out (partial expansion; Yoshizumi, Miura and Ishida, 2000).
 */
final class Prover implements Engine {
  private final Space space;
  private final Guide guide;
  private final boolean sparing;
  private final Search search;
  private final Allowance allowance;
  private @Nullable AStar astar;
  private int generation;

  /** The nodes below this number were queued when the guide knew less. */
  private int firstCurrent;

  Prover(Space space, Guide guide, boolean sparing, Search search) {
    this.space = space;
    this.guide = guide;
    this.sparing = sparing;
    this.search = search;
    allowance = search.allowance();
  }

  @Override
  public void advance(long work) {
    if (astar == null) {
      astar = new AStar(space, guide, allowance);
    }
    if (generation != guide.generation()) {
      generation = guide.generation();
      firstCurrent = astar.positions.size();
    }
    long left = work;
    while (left > 0 && !search.settled() && spent() == null) {
      int node = astar.take();
      raiseBound(astar.f());
      if (!search.settled() && spent() == null) {
        left -= visit(astar, node, work);
      }
    }
  }

  @Override
  public @Nullable Limit spent() {
    return search.lowerBound() > Space.MOST_HOPS ? Limit.ENGINE : null;
  }

  @Override
  public void close() {
    astar = null;
    allowance.close();
  }

  private void raiseBound(int f) {
    int bound = Math.min(f, search.bestLength());
    if (bound == Graph.NEVER && space.puzzle().hasEnemies()) {
      search.ruleOut(Outlook.CAUGHT);
    } else if (bound > search.lowerBound()) {
      search.raise(bound);
    }
  }

  /** Expands the node just taken or puts it back, and returns the work that this took. */
  private long visit(AStar astar, int node, long turn) {
    search.expand();
    Optional<Guide.Review> review = guide.review(astar.positions, node, astar.f(), turn);
    if (review.isEmpty()) {
      requeue(astar, node, astar.f());
      return turn;
    }
    int revised = Math.max(review.get().bound(), freshF(astar, node));
    if (revised > astar.f()) {
      requeue(astar, node, revised);
    } else if (astar.isFinished(node)) {
      search.offer(astar.positions.route(node));
    } else {
      int highest = sparing ? search.lowerBound() : search.longestWanted();
      requeue(astar, node, astar.expand(node, review.get().firstMove(), highest));
    }
    return 1 + review.get().work();
  }

  private int freshF(AStar astar, int node) {
    Positions positions = astar.positions;
    return node < firstCurrent
        ? positions.hops(node) + guide.estimate(astar.bits, positions.situation(node))
        : astar.f();
  }

  /**
   * All lengths beyond the longest that is sought are alike, which keeps the queue's table small.
   */
  private static void requeue(AStar astar, int node, int f) {
    astar.queue(node, f >= Graph.NEVER ? f : Math.min(f, Space.MOST_HOPS + 1));
  }
}
