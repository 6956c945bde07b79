package hopwise.qbert.search.astar;

import hopwise.qbert.Enemies;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Search;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The hop-by-hop engines. Each runs {@link AStar}, and they differ in its guide. Turns are counted
 * in expansions and not in time, so a proved answer is the same on every run.
 */
public final class HopSearch implements AutoCloseable {
  /** Beyond so many cubes A* with tables seldom ends, so the beam gets most of the time. */
  private static final int MOST_CUBES_TO_PROVE = 45;

  /** On a small pyramid, {@link Openings} beats tables for enemies that leave this soon. */
  private static final int SHORT_STAY = 16;

  private static final int PLANS_BEFORE_TABLES = 500;
  private static final Duration MOST_TIME_FOR_A_BOUND = Duration.ofSeconds(5);
  private static final int FIRST_TURN = 1_000;
  private static final int NARROWEST_BEAM = 8;

  /** No one weight of the beam's border suits every puzzle, so these take turns. */
  private static final int[] TIDINESS = {4, 2, 6, 1};

  private final Space space;
  private final PatternCache cache;
  private final Search search;
  private final Allowance allowance;
  private final boolean large;
  private @Nullable GrowingGuide tables;

  /** The measure of the next turns, in expansions. */
  private long turn = FIRST_TURN;

  private int beams;

  public HopSearch(Puzzle puzzle, Graph graph, PatternCache cache, Search search) {
    this.search = search;
    this.cache = cache;
    allowance = search.allowance();
    space = new Space(puzzle, graph, allowance);
    large = puzzle.colours().cubes().size() > MOST_CUBES_TO_PROVE;
  }

  /** Gives {@code ASTAR_NEAREST} so many expansions, and gives up quietly if memory is short. */
  public void attempt(long expansions) {
    ifItFits(own -> withoutTables(Algorithm.ASTAR_NEAREST, own).advance(search, expansions));
  }

  /**
   * Settles the search with one of the four hop-by-hop algorithms, unless a limit ends it first.
   */
  public void run(Algorithm algorithm) {
    if (algorithm == Algorithm.ASTAR) {
      runWithTables();
    } else {
      withoutTables(algorithm, allowance).advance(search, Long.MAX_VALUE);
    }
  }

  /**
   * Plans among enemies. For {@code AUTO} and {@code SWEEP}, an engine that knows nothing of them
   * gives a bound, and the route if that survives. Past enemies that soon leave, it guides A*.
   */
  public void runAmongEnemies(Algorithm algorithm, Openings.Engine engine, Budget budget) {
    boolean sweeps = algorithm == Algorithm.AUTO || algorithm == Algorithm.SWEEP;
    if (space.puzzle().solved()) {
      search.offer(Route.of());
    } else if (Enemies.stay(space.puzzle()) <= (large ? space.graph().places() : SHORT_STAY)) {
      int plans = !sweeps ? 0 : large ? Integer.MAX_VALUE : PLANS_BEFORE_TABLES;
      ifItFits(own -> new Openings(space, large, engine, search, budget, own).run(plans));
    } else {
      for (int tries = large ? TIDINESS.length : 1; tries > 0 && search.best() == null; tries--) {
        beam();
      }
      if (sweeps && !search.settled()) {
        planWithoutEnemies(
            engine, large ? budget.share(4).within(MOST_TIME_FOR_A_BOUND) : budget.share(1));
      }
    }
    if (!search.settled() && algorithm != Algorithm.GREEDY) {
      search.credit(sweeps ? Algorithm.ASTAR : algorithm);
      run(sweeps ? Algorithm.ASTAR : algorithm);
    }
  }

  @Override
  public void close() {
    allowance.close();
    if (tables != null) {
      tables.close();
    }
  }

  private AStar withoutTables(Algorithm algorithm, Allowance own) {
    return new AStar(space, Guide.withoutTables(algorithm, space, own), own);
  }

  private void planWithoutEnemies(Openings.Engine engine, Budget time) {
    Plan unknown = Plan.unknown(Algorithm.AUTO);
    Plan free = engine.plan(space.puzzle().withoutEnemies(), unknown, time, this::learn);
    search.count(free.stats().expanded());
  }

  private void learn(Plan free) {
    Route route = free.route();
    if (route != null) {
      space.offerIfItSurvives(route, search);
    }
    search.raiseTo(free);
    search.report();
  }

  /**
   * A* and the beam take turns, each twice the last. When A* is out of memory it tries one bound at
   * a time, and after that the beam goes on alone.
   */
  private void runWithTables() {
    GrowingGuide guide = tables();
    ifItFits(
        own -> {
          AStar astar = new AStar(space, guide, own);
          astar.advance(search, turn);
          while (!search.settled()) {
            turn *= 2;
            if (guide.grow(turn)) {
              astar.guideHasGrown();
            }
            beam();
            astar.advance(search, large ? turn / 4 : turn);
          }
        });
    boolean fits = !large;
    while (fits) {
      fits = ifItFits(own -> new AStar(space, guide, own).tryBound(search));
    }
    while (beam()) {
      turn *= 2;
    }
    throw new LimitReached(Limit.MEMORY);
  }

  private boolean beam() {
    long expansions = large ? 8 * turn : turn / 3;
    int width =
        (int) Math.max(NARROWEST_BEAM, Math.min(expansions / (search.lowerBound() + 1), 1 << 24));
    int tidiness = TIDINESS[beams++ % TIDINESS.length];
    return ifItFits(own -> new HopBeam(space, tables(), tidiness, search, own).run(width));
  }

  private GrowingGuide tables() {
    if (tables == null) {
      tables = new GrowingGuide(space, cache, search);
    }
    return tables;
  }

  /** Does the work unless the search is settled, and says whether it was done within the memory. */
  private boolean ifItFits(Consumer<Allowance> work) {
    if (search.settled()) {
      return false;
    }
    try (Allowance own = search.allowance()) {
      work.accept(own);
      return true;
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
      return false;
    }
  }
}
