package hopwise.qbert.search.astar;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.bounds.FirstBound;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds a route for a player who expects to be driven off it, by {@link Beam}s under the {@link
 * PlayersGuide}. Of the routes that it meets, it keeps the cheapest, counting hops and {@link
 * Tolls}. It proves nothing.
 */
public final class Scout {
  /**
   * The expansions of the first beam, which take a few milliseconds in the arcade. With a third as
   * many and a lighter border, 20 of the 70 hardest rounds were lost instead of 12.
   */
  private static final int WORK = 15_000;

  private static final int NARROWEST = 8;
  private static final int WIDEST = 400;

  /** The weight of the border in each beam. A beam is twice as wide as the one before it. */
  private static final int[] TIDINESS = {3, 2, 0};

  private final Puzzle puzzle;
  private final Tolls tolls;
  private @Nullable Route best;
  private int bestHalfHops = Graph.NEVER;
  private Route lead = Route.of();

  /** Nothing may wander in the puzzle. */
  public Scout(Puzzle puzzle, Tolls tolls) {
    this.puzzle = puzzle;
    this.tolls = tolls;
  }

  /** Keeps a route that finishes the puzzle, if it begins as allowed and is the cheapest so far. */
  public void consider(Route route) {
    int halfHops = 2 * route.length() + tolls.along(puzzle, route);
    if (halfHops < bestHalfHops && tolls.firstMoves().contains(route.hops().get(0))) {
      best = route;
      bestHalfHops = halfHops;
    }
  }

  /** Runs one beam, and then wider ones for as long as no route is known. */
  public void roam(Search search) {
    run(search, TIDINESS.length, (space, allowance) -> new PlayersGuide(space, search, allowance));
  }

  /** Runs one beam that looks only for a finish within {@code most} moves, wherever it ends. */
  public void dash(Search search, int most) {
    search.stopAbove(most);
    run(search, 1, (space, allowance) -> PlayersGuide.tablesAlone(space, search, allowance));
  }

  /** The cheapest route so far. */
  public Optional<Route> best() {
    return Optional.ofNullable(best);
  }

  /**
   * How the first beam's most promising route began, even if it did not finish. It may be empty.
   */
  public Route lead() {
    return lead;
  }

  private void run(Search search, int mostBeams, BiFunction<Space, Allowance, Guide> newGuide) {
    Graph graph = new Graph(puzzle);
    FirstBound.raise(puzzle, graph, search);
    wantOnlyCheaper(search);
    if (search.settled()) {
      return;
    }
    try (Allowance allowance = search.allowance()) {
      Space space = new Space(puzzle, graph, allowance);
      Guide guide = newGuide.apply(space, allowance);
      runBeam(0, space, guide, search);
      for (int beam = 1; beam < mostBeams && best == null; beam++) {
        runBeam(beam, space, guide, search);
      }
    }
  }

  private void runBeam(int number, Space space, Guide guide, Search search) {
    int firstWidth = Math.max(NARROWEST, Math.min(WORK / (search.lowerBound() + 1), WIDEST));
    try (Allowance allowance = search.allowance()) {
      Beam beam = new Beam(space, guide, TIDINESS[number], tolls, search, allowance);
      try {
        beam.run(
            firstWidth << number,
            route -> {
              consider(route);
              wantOnlyCheaper(search);
            });
      } finally {
        // The budget may end in the middle of the beam, and its lead is then all that there is.
        lead = number == 0 ? beam.leader() : lead;
      }
    }
  }

  private void wantOnlyCheaper(Search search) {
    if (best != null) {
      search.stopAbove(Math.min(search.longestWanted(), (bestHalfHops - 1) / 2));
    }
  }
}
