package hopwise.qbert.search;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.astar.Trace;
import hopwise.qbert.search.bounds.FirstBound;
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
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * Plans routes on the calling thread, helped by idle cores. Safe for any number of threads at once.
 * {@link Attack} says which engines run, and in what order.
 */
public class Planner {

  private final MemoryPool pool;
  private final Crew crew;

  /** A planner whose searches may use any core that no other of its searches is using. */
  public Planner(MemoryPool pool) {
    this(pool, new Crew(Runtime.getRuntime().availableProcessors()));
  }

  public Planner(MemoryPool pool, Crew crew) {
    this.pool = pool;
    this.crew = crew;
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
    return search.run(() -> crew.work(() -> new Attack(puzzle, search, crew).run(algorithm)));
  }

  /**
   * Plans a puzzle that is known to have no route of fewer than {@code least} hops, for a caller
   * that wants none of more than {@code most}. It stops as soon as the bound passes them.
   */
  public Plan between(Puzzle puzzle, int least, int most, Algorithm algorithm, Budget budget) {
    Search search =
        new Search(puzzle, Plan.unknown(algorithm).withBound(least, null), budget, pool);
    search.stopAbove(most);
    return search.run(() -> crew.work(() -> new Attack(puzzle, search, crew).run(algorithm)));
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
            search -> trace.set(Trace.of(puzzle, settings, search)));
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
}
