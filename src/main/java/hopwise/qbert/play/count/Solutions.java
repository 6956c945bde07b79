package hopwise.qbert.play.count;

import hopwise.qbert.Route;
import hopwise.qbert.play.Beginner;
import hopwise.qbert.play.Lookahead;
import hopwise.qbert.play.Waypoint;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Plan;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How many shortest routes a position has, and some of them. Two routes differ if their hops do.
 *
 * @param count exact unless there is a {@code limit}, and then a lower bound
 * @param routes the first of them in a fixed order, which begins with the plan's route
 * @param limit what ended the search before the count and the list were complete
 * @param difficulty the {@link Beginner}'s corrections, or null without a proved route or if a
 *     limit ended their count
 */
public record Solutions(
    Plan plan,
    BigInteger count,
    List<Route> routes,
    @Nullable Limit limit,
    @Nullable Integer difficulty) {
  /** Counts the routes and lists up to {@code most}, as far as the budget allows. */
  public static Solutions of(Planner planner, Query query, int most, Budget budget) {
    Plan plan = planner.plan(query.puzzle(), query.algorithm(), budget);
    if (plan.route() == null || !plan.proved()) {
      // Where there is any route there is a shortest one, though it may not be this.
      BigInteger count = plan.route() == null ? BigInteger.ZERO : BigInteger.ONE;
      return new Solutions(plan, count, List.of(), plan.limit(), null);
    }
    Waypoint start = new Waypoint(query.puzzle(), plan.route());
    Lookahead lookahead = new Lookahead(planner, query.algorithm());
    // The difficulty follows one route and the count all of them, so it goes first, with half the
    // time.
    Integer difficulty = difficulty(start, lookahead, budget.share(2));
    try (Allowance allowance = planner.allowance(budget)) {
      RouteGraph graph = new RouteGraph(start, lookahead, allowance);
      List<Route> routes = new ArrayList<>();
      Limit limit = null;
      try {
        graph.list(most, routes, budget);
        new Census(graph, planner).count(budget);
      } catch (LimitReached reached) {
        limit = reached.limit();
      }
      return new Solutions(plan, graph.routesKnown(), List.copyOf(routes), limit, difficulty);
    }
  }

  private static @Nullable Integer difficulty(Waypoint start, Lookahead lookahead, Budget budget) {
    try {
      return Beginner.corrections(start, lookahead, budget);
    } catch (LimitReached reached) {
      return null;
    }
  }
}
