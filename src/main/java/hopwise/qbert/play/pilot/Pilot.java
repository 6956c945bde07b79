package hopwise.qbert.play.pilot;

import hopwise.qbert.Cube;
import hopwise.qbert.Enemies;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.astar.Scout;
import hopwise.qbert.search.bounds.Balance;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Plan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Chooses one move of a round. */
public final class Pilot {
  /** The most turns for which risks are worked out. */
  public static final int LOOKAHEAD = 16;

  private final int DASH = Integer.getInteger("dash", 12);
  private final int BEAMS = Integer.getInteger("beams", 3);
  private final double SLACK = Integer.getInteger("slack", 0) / 1000.0 + 1e-9;
  public static final int[] COUNTS = new int[8];

  private final Planner planner;
  private final Puzzle puzzle;
  private final Budget budget;
  private final Forecast forecast;
  private final Map<Hop, FirstMove> moves;

  private Pilot(Planner planner, Puzzle puzzle, Budget budget) {
    this.planner = planner;
    this.puzzle = puzzle;
    this.budget = budget;
    forecast = new Forecast(puzzle);
    moves = FirstMove.allOf(puzzle);
  }

  /**
   * The advice for a position. It gives a legal move, if there is one, however small the budget.
   *
   * @param intended what is left of the route in the previous advice; any route will do
   */
  public static Advice advise(Planner planner, Puzzle puzzle, Route intended, Budget budget) {
    return new Pilot(planner, puzzle, budget).advise(intended);
  }

  private Advice advise(Route intended) {
    List<Cube> threats = List.copyOf(Enemies.of(puzzle).threats());
    if (moves.isEmpty()) {
      return new Advice(Route.of(), new Odds(LOOKAHEAD, Map.of()), threats);
    }
    Optional<Route> held = forecast.finishOf(intended);
    try (Lookout lookout = new Lookout(puzzle, moves, budget, planner.allowance(budget))) {
      Route route = puzzle.hasWanderers() ? amongWanderers(held, lookout) : shortest(held, lookout);
      return new Advice(route, lookout.risks(), threats);
    }
  }

  private Route amongWanderers(Optional<Route> held, Lookout lookout) {
    Optional<Route> sure =
        held.filter(lookout::isSureFinish).or(() -> dash().filter(lookout::isSureFinish));
    if (sure.isPresent()) {
      COUNTS[0]++;
      return sure.get();
    }
    Set<Hop> safest = lookout.safestMoves();
    return held.filter(route -> safest.contains(route.hops().get(0)) && !forecast.worries(route))
        .orElseGet(() -> replan(safest, lookout, budget));
  }

  /** Where nothing wanders, a route is sure to win, and the planner may prove it the shortest. */
  private Route shortest(Optional<Route> held, Lookout lookout) {
    Plan known = Plan.unknown(Algorithm.AUTO).withRoute(held.orElse(null));
    Route route = planner.resume(puzzle, Algorithm.AUTO, known, budget).route();
    return route != null ? route : Route.of(lookout.safestMove());
  }

  private Optional<Route> dash() {
    Puzzle guessed = forecast.puzzle();
    if (Balance.lowerBound(new Graph(guessed)) > DASH / 2) {
      return Optional.empty();
    }
    COUNTS[1]++;
    Scout scout = new Scout(guessed, forecast.tolls(moves.keySet()));
    return Optional.ofNullable(
        planner
            .run(
                guessed,
                Plan.unknown(Algorithm.ASTAR),
                budget.share(2),
                search -> {
                  search.stopAbove(DASH);
                  scout.run(search, 1);
                })
            .route());
  }

  private Route replan(Set<Hop> safest, Lookout lookout, Budget time) {
    COUNTS[2]++;
    Puzzle guessed = forecast.puzzle();
    Scout scout = new Scout(guessed, forecast.tolls(safest));
    Plan plan =
        planner.run(
            guessed, Plan.unknown(Algorithm.ASTAR), time, search -> scout.run(search, BEAMS));
    if (plan.route() != null) {
      return plan.route();
    }
    COUNTS[3]++;
    return Route.of(scout.lead().hops().stream().findFirst().orElseGet(lookout::safestMove));
  }
}
