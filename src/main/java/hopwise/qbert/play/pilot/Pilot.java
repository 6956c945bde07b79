package hopwise.qbert.play.pilot;

import hopwise.qbert.Cube;
import hopwise.qbert.Enemies;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.astar.Scout;
import hopwise.qbert.search.astar.Tolls;
import hopwise.qbert.search.bounds.Balance;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Plan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Chooses one move of a round. The {@link Lookout} first weighs each legal move. A move that wins
 * at once is always taken. Otherwise, where nothing wanders, the planner gives the shortest route.
 * Among wanderers, the pilot takes the first that there is of these:
 *
 * <ol>
 *   <li>A <em>dash</em>: a short finish that is as safe as any move, whatever the wanderers do.
 *   <li>The route that it intended, if that still finishes in the {@link Forecast}, begins with one
 *       of the safest moves, and is unlikely to meet a wanderer. Most turns end here.
 *   <li>The cheapest route that a {@link Scout} finds in the forecast, after one of those moves.
 *   <li>A move with the least risk: if possible, the one with which the scout got furthest.
 * </ol>
 */
public final class Pilot {
  /** The most turns for which risks are worked out. */
  public static final int LOOKAHEAD = 16;

  /** The most moves of a dash. A longer finish is seldom safe from every wanderer. */
  private static final int DASH = 12;

  /** The tolls at which a better route is looked for: one chance in four of meeting a wanderer. */
  private static final int WORRYING_TOLLS = Forecast.TOLL / 4;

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
    Lookout lookout = Lookout.of(planner, puzzle, moves, budget);
    Route route =
        winAtOnce()
            .orElseGet(
                () ->
                    puzzle.hasWanderers()
                        ? amongWanderers(held, lookout)
                        : shortest(held, lookout));
    return new Advice(route, lookout.risks(), threats);
  }

  private Optional<Route> winAtOnce() {
    return moves.entrySet().stream()
        .filter(move -> move.getValue().finishes())
        .map(move -> Route.of(move.getKey()))
        .findFirst();
  }

  private Route amongWanderers(Optional<Route> held, Lookout lookout) {
    Predicate<Route> isSure =
        route -> route.length() <= DASH && lookout.accepts(Exposure.of(puzzle, route));
    return held.filter(isSure)
        .or(() -> dash().filter(isSure))
        .orElseGet(() -> steer(held, lookout));
  }

  /** Where nothing wanders, a route is sure to win, and the planner may prove it the shortest. */
  private Route shortest(Optional<Route> held, Lookout lookout) {
    Plan known = Plan.unknown(Algorithm.AUTO).withRoute(held.orElse(null));
    Route route = planner.resume(puzzle, Algorithm.AUTO, known, budget).route();
    return route != null ? route : Route.of(lookout.moveWithoutARoute(Route.of()));
  }

  /** The first bound ignores enemies and detours, so a dash is tried only if it is well below. */
  private Optional<Route> dash() {
    Puzzle guessed = forecast.puzzle();
    if (Balance.lowerBound(new Graph(guessed)) > DASH / 2) {
      return Optional.empty();
    }
    Scout scout = new Scout(guessed, forecast.tolls(moves.keySet()));
    planner.run(
        guessed,
        Plan.unknown(Algorithm.ASTAR),
        budget.share(2),
        search -> scout.dash(search, DASH));
    return scout.best();
  }

  private Route steer(Optional<Route> held, Lookout lookout) {
    Puzzle guessed = forecast.puzzle();
    Tolls tolls = forecast.tolls(lookout.safestMoves());
    Scout scout = new Scout(guessed, tolls);
    held.ifPresent(scout::consider);
    if (scout.best().filter(route -> tolls.along(guessed, route) < WORRYING_TOLLS).isEmpty()) {
      planner.run(guessed, Plan.unknown(Algorithm.ASTAR), budget, scout::roam);
    }
    return scout.best().orElseGet(() -> Route.of(lookout.moveWithoutARoute(scout.lead())));
  }
}
