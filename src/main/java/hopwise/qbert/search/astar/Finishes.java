package hopwise.qbert.search.astar;

import hopwise.qbert.Route;
import hopwise.qbert.play.Review;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Search;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The sweep as A*'s guide, for enemies that soon leave. A node's estimate is the length of its
 * {@link Finish}. That never overestimates, and it is exact as soon as a finish happens to meet no
 * enemy, which it must once they have gone.
 *
 * <p>A finish costs as much as hundreds of expansions. So a node is queued under its parent's f,
 * and is only {@linkplain #review reviewed} when it is taken. The nodes along a finish that is
 * known need no plan of their own.
 */
final class Finishes implements Guide {
  private static final int BYTES_PER_ENTRY = 96;

  private final Space space;
  private final Finish whole;
  private final Outlook outlook;
  private final Search search;
  private final Crew crew;
  private final Allowance allowance;

  /** By node: a route through it that would be the shortest such route without enemies. */
  private final Map<Integer, Route> routes = new HashMap<>();

  private @Nullable Route latest;

  /** What the successors of the node that was reviewed last need at least. */
  private int inherited;

  /** {@code whole} is the finish of the empty opening, which takes its own turns. */
  Finishes(
      Space space, Finish whole, Outlook outlook, Search search, Crew crew, Allowance allowance) {
    this.space = space;
    this.whole = whole;
    this.outlook = outlook;
    this.search = search;
    this.crew = crew;
    this.allowance = allowance;
  }

  @Override
  public int estimate(long[] bits, int situation) {
    return Math.max(inherited, outlook.turns(bits, situation));
  }

  /** The best route to keep to while dodging: the latest that is shortest for its opening. */
  Optional<Route> latest() {
    return latest == null ? whole.route() : Optional.of(latest);
  }

  @Override
  public Optional<Review> review(Positions positions, int node, int f, long turn) {
    int g = positions.hops(node);
    inherited = Math.max(0, f - g - 1);
    Route route = knownRoute(positions, node);
    if (route != null) {
      remember(node, route, 0);
      return Optional.of(new Review(route.length(), moveAfter(g, route), 0));
    } else if (g == 0) {
      return verdict(whole, node, g, 0);
    }
    // The parent's f may be the outlook's, so only a finish along the way bounds this one.
    Route parents = routes.get(positions.parent(node));
    int least = parents == null ? 0 : parents.length();
    try (Finish finish = new Finish(space, positions.route(node), least, search, crew)) {
      finish.advance(turn);
      // A sweep took 400 units on 7 rows, and several thousand on 12.
      long places = space.graph().places();
      return verdict(finish, node, g, places * places / 2);
    }
  }

  private @Nullable Route knownRoute(Positions positions, int node) {
    Route parents = routes.get(positions.parent(node));
    int g = positions.hops(node);
    boolean follows =
        parents != null
            && g <= parents.length()
            && parents.hops().get(g - 1) == positions.lastHop(node);
    return follows ? parents : routes.get(node);
  }

  private Optional<Review> verdict(Finish finish, int node, int g, long work) {
    if (finish.spent() == null) {
      return Optional.empty();
    }
    Route route = finish.route().filter(it -> it.length() == finish.bound()).orElse(null);
    if (route == null) {
      return Optional.of(new Review(finish.bound(), 0, work));
    }
    remember(node, route, (long) Integer.BYTES * route.length());
    latest = route.length() <= search.lowerBound() ? route : latest;
    return Optional.of(new Review(route.length(), moveAfter(g, route), work));
  }

  private void remember(int node, Route route, long bytes) {
    if (routes.put(node, route) == null) {
      allowance.spend(BYTES_PER_ENTRY + bytes);
    }
  }

  private static int moveAfter(int made, Route route) {
    return made < route.length() ? MoveGraph.move(route.hops().get(made)) : 0;
  }
}
