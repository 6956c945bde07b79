package hopwise.qbert.play;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.enemies.Survival;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * What each legal first hop leads to.
 *
 * @param plan the plan for the position itself
 * @param hops best first; among equally short ones, that of the plan comes first, and among those
 *     without a route, the longest life
 */
public record Hints(Plan plan, List<Hint> hops) {
  /** A hint looks no further ahead than this for how long Q*bert can live. */
  public static final int LONG_LIFE = 16;

  /**
   * A first hop, and the plan for routes that begin with it; its lengths include that hop.
   *
   * @param survives how many hops he can stay alive for, or {@link #LONG_LIFE} if he can finish
   */
  public record Hint(Replay.Landing first, Plan plan, int survives) {}

  /**
   * Plans the position, and then that after each hop. Time that one leaves goes to the next.
   *
   * <p>Following the first hint again and again must finish the puzzle, which {@code GREEDY} cannot
   * promise. So {@code AUTO} gives its hints.
   */
  public static Hints of(Planner planner, Puzzle puzzle, Algorithm algorithm, Budget budget) {
    Algorithm engine = algorithm == Algorithm.GREEDY ? Algorithm.AUTO : algorithm;
    List<Replay> firsts =
        puzzle.moves().stream()
            .map(hop -> Replay.of(puzzle, Route.of(hop)))
            .filter(Replay::legal)
            .toList();
    Plan own = planner.plan(puzzle, engine, budget.share(firsts.size() + 1));
    Map<Hop, Plan> rests = new EnumMap<>(Hop.class);
    for (int i = 0; i < firsts.size(); i++) {
      Hop hop = firsts.get(i).landings().get(0).hop();
      if (own.status() != PlanStatus.NO_ROUTE && !(own.proved() && beginsWith(own, hop))) {
        rests.put(hop, planner.plan(firsts.get(i).rest(), engine, budget.share(firsts.size() - i)));
      }
    }
    // Only the position's own plan tells which of several best hops comes first.
    boolean again = own.limit() == Limit.TIME && budget.limit() == null;
    return of(
        firsts,
        again ? own.merge(planner.plan(puzzle, engine, budget.share(1))) : own,
        rests,
        rest -> life(planner, rest, budget));
  }

  /** The hops that he lives for, counting the one that led to {@code rest}. */
  private static int life(Planner planner, Puzzle rest, Budget budget) {
    try (Allowance allowance = planner.allowance(budget)) {
      return 1 + Survival.of(rest, LONG_LIFE - 1, budget, allowance);
    }
  }

  /** A hop with no plan among the {@code rests} needs none: the position's own says it all. */
  private static Hints of(
      List<Replay> firsts, Plan own, Map<Hop, Plan> rests, ToIntFunction<Puzzle> lifeAfter) {
    List<Hint> hints = new ArrayList<>();
    for (Replay first : firsts) {
      Replay.Landing landing = first.landings().get(0);
      Plan rest = rests.get(landing.hop());
      Plan plan =
          rest == null || own.status() == PlanStatus.NO_ROUTE
              ? own.withStats(Plan.unknown(own.stats().algorithm()).stats())
              : through(landing.hop(), rest, own);
      int life = plan.route() == null ? lifeAfter.applyAsInt(first.rest()) : LONG_LIFE;
      hints.add(new Hint(landing, plan, life));
    }
    hints.sort(
        Comparator.comparingInt((Hint hint) -> hint.plan.length())
            .thenComparingInt(hint -> -hint.survives)
            .thenComparing(hint -> own.route() == null || !own.route().equals(hint.plan.route()))
            .thenComparingInt(hint -> hint.plan.lowerBound()));
    return new Hints(overall(own, hints.stream().map(Hint::plan).toList()), List.copyOf(hints));
  }

  /** The position's own plan bounds every first hop, and is a route through one of them. */
  private static Plan through(Hop hop, Plan rest, Plan own) {
    if (rest.status() == PlanStatus.NO_ROUTE) {
      return rest.because("after this hop, " + rest.reason());
    }
    Route route = rest.route() == null ? null : rest.route().withFirst(hop);
    return new Plan(
            beginsWith(own, hop) ? own.route() : null,
            rest.lowerBound() + 1,
            null,
            rest.limit(),
            rest.reason(),
            rest.stats())
        .withRoute(route)
        .withBound(own.lowerBound(), own.proof());
  }

  private static boolean beginsWith(Plan plan, Hop hop) {
    return plan.route() != null && plan.route().beginsWith(hop);
  }

  /** A route begins with one of the hops, so the position is as good as the best of them. */
  private static Plan overall(Plan own, List<Plan> hints) {
    Plan all = own.withStats(hints.stream().map(Plan::stats).reduce(own.stats(), Plan.Stats::plus));
    if (own.proved() || hints.isEmpty()) {
      return all;
    }
    int bound = hints.stream().mapToInt(Plan::lowerBound).min().orElseThrow();
    all = all.withRoute(hints.get(0).route()).withBound(bound, null);
    return bound == Graph.NEVER ? all.because("no first hop leads to a route") : all;
  }
}
