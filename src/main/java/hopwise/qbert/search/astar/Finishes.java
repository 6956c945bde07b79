package hopwise.qbert.search.astar;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.astar.Openings.Opening;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Search;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Plans what an {@link Opening} leaves to do as if there were no enemies: its <em>finish</em>. */
final class Finishes {
  private final Puzzle withoutEnemies;
  private final Openings openings;
  private final EnemySearch.Heuristic heuristic;
  private final Search search;

  Finishes(Puzzle puzzle, Openings openings, EnemySearch.Heuristic heuristic, Search search) {
    withoutEnemies = puzzle.withAvoid(List.of());
    this.openings = openings;
    this.heuristic = heuristic;
    this.search = search;
  }

  /** Improves what is known of a finish, to the proof if the budget allows. */
  Plan plan(Opening opening, Plan known, Budget budget) {
    if (known.proved()) {
      return known;
    }
    Puzzle rest = Replay.of(withoutEnemies, new Route(opening.hops())).rest();
    // A share of all the time keeps that search's reports apart from the outer one's.
    Plan plan = heuristic.plan(rest, known, budget.share(1));
    search.count(plan.stats().expanded() - known.stats().expanded());
    return plan;
  }

  /**
   * What a finish tells of the finish after one more hop. A hop shortens a route by at most one,
   * and by just that if it is the route's first.
   */
  static Plan after(Plan finish, Opening next) {
    int bound = finish.lowerBound();
    Plan after =
        Plan.unknown(finish.stats().algorithm())
            .withBound(bound == Graph.NEVER ? bound : bound - 1, null);
    List<Hop> hops = finish.route() == null ? List.of() : finish.route().hops();
    boolean follows = !hops.isEmpty() && hops.get(0) == next.hops().get(next.length() - 1);
    return follows ? after.withRoute(new Route(hops.subList(1, hops.size()))) : after;
  }

  /**
   * A route that goes on from an opening until it is past the enemies, and is planned from there.
   * It keeps to the finish's route while it can, and otherwise prefers needed landings.
   */
  Optional<Route> dodge(Opening opening, Plan finish, Budget budget) {
    if (openings.isOver(opening)) {
      return openings.route(opening, plan(opening, finish, budget));
    }
    return openings
        .after(opening, opening.length() + Math.max(finish.lowerBound(), openings.needed(opening)))
        .stream()
        .min(
            Comparator.comparingInt((Opening next) -> after(finish, next).length())
                .thenComparingInt(openings::needed))
        .flatMap(next -> dodge(next, after(finish, next), budget));
  }
}
