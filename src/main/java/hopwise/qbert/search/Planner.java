package hopwise.qbert.search;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.astar.HopSearch;
import hopwise.qbert.search.astar.PatternCache;
import hopwise.qbert.search.astar.Trace;
import hopwise.qbert.search.bounds.FirstBound;
import hopwise.qbert.search.greedy.Greedy;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;
import hopwise.qbert.search.run.Search;
import hopwise.qbert.search.run.TableCache;
import hopwise.qbert.search.run.Turns;
import hopwise.qbert.search.sweep.Sweep;
import hopwise.qbert.search.sweep.SweepSize;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Plans routes on the calling thread, helped by idle cores. Safe for any number of threads at once.
 */
public class Planner {

  private static final int ENDGAME_LANDINGS = 32;
  private static final int ENDGAME_EXPANSIONS = 30_000;

  private final MemoryPool pool;
  private final Crew crew;
  private final PatternCache tables;

  /** A planner whose searches may use any core that no other of its searches is using. */
  public Planner(MemoryPool pool) {
    this(pool, new Crew(Runtime.getRuntime().availableProcessors()));
  }

  public Planner(MemoryPool pool, Crew crew) {
    this.pool = pool;
    this.crew = crew;
    tables = new PatternCache(pool.tables());
  }

  /** The shortest route, or the best that is known when the budget ends. */
  public Plan plan(Puzzle puzzle, Algorithm algorithm, Budget budget) {
    return resume(puzzle, algorithm, Plan.unknown(algorithm), budget);
  }

  /** The same, starting from the route and bound that an earlier search left. */
  public Plan resume(Puzzle puzzle, Algorithm algorithm, Plan known, Budget budget) {
    return resume(puzzle, algorithm, known, budget, new Progress());
  }

  /** The same, for a caller that reads the search's {@code progress} while it runs. */
  public Plan resume(
      Puzzle puzzle, Algorithm algorithm, Plan known, Budget budget, Progress progress) {
    Search search = new Search(puzzle, known, budget, pool);
    search.reportTo(progress);
    return search.run(() -> crew.work(() -> solve(puzzle, algorithm, search, budget)));
  }

  /**
   * Plans a puzzle that is known to have no route of fewer than {@code least} hops, for a caller
   * that wants none of more than {@code most}. It stops as soon as the bound passes them.
   */
  public Plan between(Puzzle puzzle, int least, int most, Algorithm algorithm, Budget budget) {
    Search search =
        new Search(puzzle, Plan.unknown(algorithm).withBound(least, null), budget, pool);
    search.stopAbove(most);
    return search.run(() -> crew.work(() -> solve(puzzle, algorithm, search, budget)));
  }

  /** Runs engines of the caller's choice, with the planner's memory and cores. */
  public Plan run(Puzzle puzzle, Plan known, Budget budget, Consumer<Search> engines) {
    Search search = new Search(puzzle, known, budget, pool);
    return search.run(() -> crew.work(() -> engines.accept(search)));
  }

  /** Only the bound that every plan starts with, which is cheaper still than its first route. */
  public Plan bound(Puzzle puzzle, Algorithm algorithm, Budget budget) {
    return run(
        puzzle,
        Plan.unknown(algorithm),
        budget,
        search -> FirstBound.raise(puzzle, new Graph(puzzle), search));
  }

  /** Runs one hop-by-hop search, and shows its work. */
  public Trace trace(Puzzle puzzle, Trace.Settings settings, Budget budget) {
    AtomicReference<Trace> trace = new AtomicReference<>();
    Plan end =
        run(
            puzzle,
            Plan.unknown(settings.algorithm()),
            budget,
            search -> trace.set(Trace.of(puzzle, settings, tables, search)));
    return Objects.requireNonNullElse(
        trace.get(), new Trace(null, end.limit(), new TreeMap<>(), List.of()));
  }

  /** The idle cores, for work that is built on plans. */
  public Crew crew() {
    return crew;
  }

  /** The tables that requests share, for work that is built on plans. */
  public TableCache tables() {
    return pool.tables();
  }

  /** Memory for work that is built on plans, which the caller must close. */
  public Allowance allowance(Budget budget) {
    return pool.allowance(budget);
  }

  private void solve(Puzzle puzzle, Algorithm algorithm, Search search, Budget budget) {
    Graph graph = new Graph(puzzle);
    FirstBound.raise(puzzle, graph, search);
    if (search.lowerBound() == Graph.NEVER) {
      return;
    } else if (puzzle.hasEnemies()) {
      try (HopSearch hops = new HopSearch(puzzle, graph, tables, search)) {
        hops.runAmongEnemies(
            algorithm,
            (free, known, time, watcher) ->
                run(
                    free,
                    known,
                    time,
                    inner -> {
                      inner.tell(watcher);
                      solve(free, algorithm, inner, time);
                    }),
            budget);
      }
      return;
    }
    Greedy greedy = new Greedy(graph, search);
    greedy.firstTours();
    if (algorithm == Algorithm.AUTO && !search.settled() && isEndgame(graph)) {
      try (HopSearch hops = new HopSearch(puzzle, graph, tables, search)) {
        hops.attempt(ENDGAME_EXPANSIONS);
      }
      search.credit(search.settled() ? Algorithm.ASTAR_NEAREST : Algorithm.SWEEP);
    }
    if (search.settled()) {
      return;
    }
    search.check();
    switch (algorithm) {
      case AUTO, SWEEP -> Turns.runAlone(search, new Sweep(graph, greedy, search, crew));
      case GREEDY -> greedy.moreTours();
      case ASTAR, ASTAR_NEAREST, ASTAR_COUNT, DIJKSTRA -> {
        try (HopSearch hops = new HopSearch(puzzle, graph, tables, search)) {
          hops.run(algorithm);
        }
      }
    }
  }

  /**
   * The sweep's cost grows with the board's width, a hop-by-hop search's with what is left to do.
   */
  private static boolean isEndgame(Graph graph) {
    return IntStream.range(0, graph.places()).map(p -> graph.demand(p).need()).sum()
            <= ENDGAME_LANDINGS
        && SweepSize.isWide(graph);
  }
}
