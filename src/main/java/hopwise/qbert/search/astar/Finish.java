package hopwise.qbert.search.astar;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.bounds.FirstBound;
import hopwise.qbert.search.greedy.Greedy;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Search;
import hopwise.qbert.search.sweep.Sweep;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The engine that plans the rest of a game after an <em>opening</em> as if there were no enemies,
 * by the sweep. Enemies only forbid routes, so its bound holds among them too. Each route that it
 * finds is offered to the search, opening first, if it happens to meet no enemy.
 */
final class Finish implements Engine {
  private final Space space;
  private final Route opening;
  private final Search search;
  private final Search inner;
  private final Graph graph;
  private final Greedy greedy;
  private final Crew crew;
  private @Nullable Sweep sweep;

  /**
   * Finds a first bound and route at once, whatever the budget says.
   *
   * @param least a length that no route with this opening can beat even without enemies
   */
  Finish(Space space, Route opening, int least, Search search, Crew crew) {
    this.space = space;
    this.opening = opening;
    this.search = search;
    this.crew = crew;
    List<Hop> hops = opening.hops().stream().filter(hop -> hop != Hop.WAIT).toList();
    Puzzle rest = Replay.of(space.puzzle().withoutEnemies(), new Route(hops)).rest();
    inner = search.nested(rest, this::learn);
    inner.stopAbove(search.longestWanted() - opening.length());
    graph = new Graph(rest);
    greedy = new Greedy(graph, inner);
    FirstBound.raise(rest, graph, inner);
    inner.raise(least - opening.length());
    if (!inner.settled()) {
      greedy.firstTours();
    }
  }

  /** No route with this opening is shorter. */
  int bound() {
    return Math.min(opening.length() + inner.lowerBound(), Graph.NEVER);
  }

  /** The opening and then the shortest finish so far, which may well meet an enemy. */
  Optional<Route> route() {
    return Optional.ofNullable(inner.best()).map(opening::then);
  }

  /** Whether the finish is proved shortest, or too long to be wanted. */
  boolean isSettled() {
    return inner.settled();
  }

  @Override
  public void advance(long work) {
    if (spent() == null) {
      if (sweep == null) {
        sweep = new Sweep(graph, greedy, inner, crew);
      }
      sweep.advance(work);
    }
    if (inner.settled()) {
      close();
    }
  }

  @Override
  public @Nullable Limit spent() {
    if (inner.settled()) {
      return Limit.ENGINE;
    }
    return sweep == null ? null : sweep.spent();
  }

  @Override
  public void close() {
    if (sweep != null) {
      sweep.close();
      sweep = null;
    }
  }

  private void learn(Plan finish) {
    Route route = finish.route();
    if (route != null && opening.length() + route.length() < search.bestLength()) {
      space.offerIfItSurvives(opening.then(route), search);
    }
    if (opening.length() == 0) {
      search.raiseTo(finish);
    }
  }
}
