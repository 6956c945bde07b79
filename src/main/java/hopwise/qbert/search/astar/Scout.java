package hopwise.qbert.search.astar;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.astar.pattern.BoardTables;
import hopwise.qbert.search.astar.pattern.PatternGuide;
import hopwise.qbert.search.bounds.FirstBound;
import hopwise.qbert.search.enemies.Corners;
import hopwise.qbert.search.enemies.Escapes;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;

/**
 * Finds a route for a player who expects to be driven off it. It runs {@link Beam}s with a guide
 * that is no bound: beside the pattern tables, it counts the {@link Corners} and shuns pens. So its
 * routes do the corners while that is easy, and leave Q*bert free until the end.
 */
public final class Scout {
  private final int CORNER = Integer.getInteger("corner", 15);
  private final int CORNERLANDING = Integer.getInteger("cl", 0);
  private final int NEVER_TURNS = Integer.getInteger("never", 40);
  private final int PEN = Integer.getInteger("pen", 4);
  private final int WORK = Integer.getInteger("work", 5000);
  private final int WIDEST = Integer.getInteger("widest", 200);
  private static final int NARROWEST = 8;
  private final int[] TIDINESS = {Integer.getInteger("tidy", 1), 2, 0};

  private final Puzzle puzzle;
  private final Tolls tolls;
  private Route lead = Route.of();

  /** Nothing may wander in the puzzle. */
  public Scout(Puzzle puzzle, Tolls tolls) {
    this.puzzle = puzzle;
    this.tolls = tolls;
  }

  /** Runs ever wider beams, at most {@code beams} of them, until one offers the search a route. */
  public void run(Search search, int beams) {
    Graph graph = new Graph(puzzle);
    FirstBound.raise(puzzle, graph, search);
    if (search.settled()) {
      return;
    }
    try (Allowance allowance = search.allowance()) {
      Space space = new Space(puzzle, graph, allowance);
      Guide guide = guide(space, search, allowance);
      int width = Math.max(NARROWEST, Math.min(WORK / (search.lowerBound() + 1), WIDEST));
      for (int i = 0; i < beams && search.best() == null; i++) {
        try (Allowance scratch = search.allowance()) {
          Beam beam = new Beam(space, guide, TIDINESS[i % TIDINESS.length], tolls, search, scratch);
          try {
            beam.run(width << i);
          } finally {
            lead = i == 0 ? beam.leader() : lead;
          }
        }
      }
    }
  }

  /**
   * How the first beam's most promising route began, even if it did not finish. It may be empty.
   */
  public Route lead() {
    return lead;
  }

  private Guide guide(Space space, Search search, Allowance allowance) {
    PatternGuide patterns = BoardTables.guide(puzzle, space.graph(), search, allowance);
    Escapes escapes = new Escapes(space.situations(), situation -> false);
    Corners corners = new Corners(space.situations(), escapes, search::check, allowance);
    boolean hurried = !search.wantsAnyRoute();
    return (bits, situation) -> {
      int place = space.situations().place(situation);
      int landings = patterns.estimate(bits, place, place);
      if (hurried || landings == 0 || landings >= Graph.NEVER) {
        return landings;
      }
      return landings * (escapes.isFree(situation) ? 1 : PEN)
          + CORNERLANDING * corners.landings(bits)
          + CORNER * Math.min(corners.turns(bits, situation), NEVER_TURNS) / 10;
    };
  }
}
