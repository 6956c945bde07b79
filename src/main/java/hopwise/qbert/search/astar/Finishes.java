package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.Route;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Search;
import java.util.Optional;

/**
 * A second opinion for A*: the exact length of a node's {@link Finish}. In hard levels, nine in ten
 * of the nodes that the pattern tables let through could not meet the bound even without enemies.
 *
 * <p>A finish costs as much as a hundred expansions or far more, so few nodes can have one. But the
 * length never falls along a path, so a node's finish bounds all its descendants. Now and then the
 * path to the node just taken is bisected for its first node that is too long. That cuts off the
 * whole subtree, and the larger a subtree, the sooner one of its nodes is picked.
 */
final class Finishes {
  /**
   * What is known about a node.
   *
   * @param bound a length that no route through it can beat; 0 if that is no news
   * @param postponed whether it must wait for a longer turn, in which its finish can be proved
   * @param firstMove the move that its finish begins with, if that is known
   * @param work what finding this out took
   */
  record Review(int bound, boolean postponed, int firstMove, long work) {
    static final Review NONE = new Review(0, false, 0, 0);
  }

  static final int PRICE = Integer.getInteger("price", 300);
  static final boolean PATHMAX = Boolean.getBoolean("pathmax");

  private final Space space;
  private final Finish whole;
  private final boolean everyNode;
  private final Search search;
  private final Crew crew;
  private final IntArrayList path = new IntArrayList();

  /** Each expansion earns one unit, and each finish costs its price. */
  private long credit = -PRICE;

  /** The latest route that is shortest without enemies for its opening. */
  private Route latest = Route.of();

  /** The node at which A* has last followed that route. */
  private int followed = Positions.NONE;

  /**
   * @param whole the finish of the empty opening, which another engine advances
   * @param everyNode whether each node gets its finish, and not only a sample
   */
  Finishes(Space space, Finish whole, boolean everyNode, Search search, Crew crew) {
    this.space = space;
    this.whole = whole;
    this.everyNode = everyNode;
    this.search = search;
    this.crew = crew;
  }

  /** The best route to follow past the enemies: one that would be shortest without them. */
  Optional<Route> latest() {
    return latest.length() > 0 ? Optional.of(latest) : whole.route();
  }

  /** Reviews the node that A* has taken under {@code f}. No finish takes longer than the turn. */
  Review review(Positions positions, int node, int f, long turn) {
    if (positions.parent(node) == Positions.NONE && everyNode && positions.floor(node) == 0) {
      if (!whole.isSettled()) {
        return new Review(0, true, 0, turn);
      }
      positions.floor(node, whole.bound());
      latest = whole.route().orElse(latest);
      followed = node;
    } else if (everyNode && follows(positions, node)) {
      positions.floor(node, positions.floor(followed));
      followed = node;
    }
    path.elementsCount = 0;
    int above = node;
    for (;
        above != Positions.NONE && positions.floor(above) == 0;
        above = positions.parent(above)) {
      path.add(above);
    }
    int known = above == Positions.NONE ? whole.bound() : positions.floor(above);
    int wanted = everyNode || PATHMAX ? f : search.lowerBound();
    long work = 0;
    if (known <= wanted && (everyNode || ++credit >= 0)) {
      // The nodes of the path up to index `tooLong` are too long, and those from `fine` on are not.
      int tooLong = -1;
      int fine = path.size();
      int least = known;
      while (fine - tooLong > 1 && !search.settled()) {
        int middle = (tooLong + fine) / 2;
        try (Finish finish =
            new Finish(space, positions.route(path.get(middle)), least, search, crew)) {
          finish.advance(turn);
          work += everyNode ? space.graph().places() * 10L : PRICE;
          if (finish.bound() > search.lowerBound()) {
            tooLong = middle;
            positions.floor(path.get(middle), finish.bound());
            known = Math.max(known, finish.bound());
          } else if (!finish.isSettled() && everyNode && finish.spent() == null) {
            return new Review(0, true, 0, turn);
          } else {
            for (; fine > middle; fine--) {
              positions.floor(path.get(fine - 1), Math.max(1, least));
            }
            least = finish.bound();
            positions.floor(path.get(middle), Math.max(1, least));
          }
          if (finish.isSettled()
              && finish.route().isPresent()
              && finish.bound() <= search.lowerBound()) {
            latest = finish.route().orElseThrow();
            followed = path.get(middle);
          }
        }
      }
      credit -= work;
    }
    int g = positions.hops(node);
    int first = followed == node && g < latest.length() ? MoveGraph.move(latest.hops().get(g)) : 0;
    return new Review(known > wanted ? known : 0, false, first, work);
  }

  private boolean follows(Positions positions, int node) {
    int g = positions.hops(node);
    return positions.parent(node) == followed
        && followed != Positions.NONE
        && g <= latest.length()
        && positions.lastHop(node) == latest.hops().get(g - 1);
  }
}
