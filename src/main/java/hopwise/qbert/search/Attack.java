package hopwise.qbert.search;

import hopwise.qbert.Enemies;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.astar.Diagnosis;
import hopwise.qbert.search.astar.HopEngines;
import hopwise.qbert.search.bounds.FirstBound;
import hopwise.qbert.search.greedy.Greedy;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Search;
import hopwise.qbert.search.run.Turns;
import hopwise.qbert.search.sweep.Sweep;
import hopwise.qbert.search.sweep.SweepSize;
import java.util.stream.IntStream;

/**
 * The order in which the engines run on one puzzle. It is decided here and nowhere else.
 *
 * <p>Every plan begins with a bound that costs microseconds, and then looks for a quick first
 * route. After that the engines of the algorithm take {@link Turns}. The number beside an engine is
 * its share of each round.
 */
final class Attack {
  /** About a millisecond, within which most endgames are settled. */
  private static final long FIRST_ROUND = 1_000;

  /** Beyond nine whole rows, A* with tables seldom ends, and the sweep is no longer quick. */
  private static final int MOST_CUBES_TO_PROVE = 45;

  /** On a wide board that needs no more landings than this, A* usually ends before the sweep. */
  private static final int ENDGAME_LANDINGS = 32;

  /** About 30 ms, after which the sweep takes over. */
  private static final int ENDGAME_WORK = 30_000;

  private final Puzzle puzzle;
  private final Graph graph;
  private final Search search;
  private final Crew crew;
  private final boolean small;

  Attack(Puzzle puzzle, Search search, Crew crew) {
    this.puzzle = puzzle;
    this.search = search;
    this.crew = crew;
    graph = new Graph(puzzle);
    small = puzzle.colours().cubes().size() <= MOST_CUBES_TO_PROVE;
  }

  /** Settles the search, unless a limit ends it first or the algorithm is {@code GREEDY}. */
  void run(Algorithm algorithm) {
    FirstBound.raise(puzzle, graph, search);
    if (puzzle.solved()) {
      search.offer(Route.of());
    } else if (search.lowerBound() < Graph.NEVER && puzzle.hasEnemies()) {
      amongEnemies(algorithm);
    } else if (search.lowerBound() < Graph.NEVER) {
      withoutEnemies(algorithm);
    }
  }

  private void withoutEnemies(Algorithm algorithm) {
    Greedy greedy = new Greedy(graph, search);
    greedy.firstTours();
    if (algorithm == Algorithm.AUTO && !search.settled() && isEndgameOfAWideBoard()) {
      tryEndgame();
    }
    if (search.settled()) {
      return;
    }
    search.check();
    switch (algorithm) {
      case GREEDY -> greedy.moreTours();
      case AUTO, SWEEP -> Turns.runAlone(search, new Sweep(graph, greedy, search, crew));
      case ASTAR, ASTAR_NEAREST, ASTAR_COUNT, DIJKSTRA -> {
        try (HopEngines hops = new HopEngines(puzzle, graph, search, crew)) {
          hopByHop(algorithm, hops).run();
        }
      }
    }
  }

  private void amongEnemies(Algorithm algorithm) {
    boolean leaveSoon = Enemies.stay(puzzle) <= graph.places();
    boolean toBlame;
    try (HopEngines hops = new HopEngines(puzzle, graph, search, crew)) {
      if (leaveSoon) {
        hops.firstDodge();
      }
      hops.firstBeams();
      if (algorithm == Algorithm.GREEDY || search.settled()) {
        return;
      }
      boolean sweeps = algorithm == Algorithm.AUTO || algorithm == Algorithm.SWEEP;
      if (sweeps && !leaveSoon) {
        search.credit(Algorithm.ASTAR);
      }
      (sweeps ? withTheSweep(hops, leaveSoon) : hopByHop(algorithm, hops)).run();
      toBlame = !hops.isImpossibleAnyway();
    }
    if (toBlame && search.lowerBound() == Graph.NEVER && search.wantsAnyRoute()) {
      Diagnosis.explain(puzzle, graph, search, crew);
    }
  }

  /** {@code AUTO} and {@code SWEEP} among enemies. */
  private Turns withTheSweep(HopEngines hops, boolean leaveSoon) {
    Turns turns = new Turns(search, FIRST_ROUND);
    turns.add(hops.sweepWithoutEnemies(), 1).add(hops.outlook(), small ? 1 : 0.125);
    if (leaveSoon) {
      turns.add(hops.astarGuidedByTheSweep(), 1).add(hops.dodges(), 1);
    }
    return leaveSoon && !small ? turns : addTheTables(turns, hops);
  }

  /** The algorithms that never ask the sweep. */
  private Turns hopByHop(Algorithm algorithm, HopEngines hops) {
    Turns turns = new Turns(search, FIRST_ROUND);
    return algorithm == Algorithm.ASTAR
        ? addTheTables(turns.add(hops.outlook(), small ? 1 : 0.125), hops)
        : turns.add(hops.astarWithoutTables(algorithm), 1);
  }

  /**
   * Where A* seldom ends, the beams get nearly all the work. Elsewhere, a share of a half gave
   * routes a tenth shorter than one of a sixth, and proofs hardly later.
   */
  private Turns addTheTables(Turns turns, HopEngines hops) {
    turns.add(hops.patternTables(), small ? 1 : 0.25);
    return small
        ? turns.add(hops.beams(), 0.5).add(hops.astar(), 1)
        : turns.add(hops.beams(), 4).add(hops.astar(), 0.125);
  }

  /** The sweep's cost grows with the board's width, and that of A* with what is left to do. */
  private boolean isEndgameOfAWideBoard() {
    int landings = IntStream.range(0, graph.places()).map(it -> graph.demand(it).need()).sum();
    return landings <= ENDGAME_LANDINGS && SweepSize.isWide(graph);
  }

  private void tryEndgame() {
    try (HopEngines hops = new HopEngines(puzzle, graph, search, crew);
        Turns turns = hopByHop(Algorithm.ASTAR_NEAREST, hops)) {
      turns.advance(ENDGAME_WORK);
    }
    search.credit(search.settled() ? Algorithm.ASTAR_NEAREST : Algorithm.SWEEP);
  }
}
