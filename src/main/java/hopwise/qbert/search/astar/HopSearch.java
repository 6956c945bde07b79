package hopwise.qbert.search.astar;

import hopwise.qbert.Enemies;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Proof;
import hopwise.qbert.search.run.Search;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The hop-by-hop engines. Each runs {@link AStar}, and they differ in its guide. Turns are counted
 * in expansions and not in time, so a proved answer is the same on every run.
 */
public final class HopSearch implements AutoCloseable {
  /** Tables of regions this small take a millisecond, and settle most endgames. */
  private static final int SMALL_REGION = 6;

  static final int LARGE_REGION = 10;

  /** Beyond so many cubes A* with tables seldom ends, so the beam gets most of the time. */
  private static final int MOST_CUBES_TO_PROVE = 45;

  private static final int SHORT_STAY = 16;
  private static final int PLANS_BEFORE_TABLES = 500;
  private static final int FIRST_WIDTH = 8;

  private final Space space;
  private final Search search;
  private final Patterns patterns;
  private final Allowance allowance;
  private final boolean large;
  private long turn;

  public HopSearch(Puzzle puzzle, Graph graph, PatternCache cache, Search search) {
    this.search = search;
    allowance = search.allowance();
    space = new Space(puzzle, graph, allowance);
    patterns = new Patterns(space, cache, search);
    large = puzzle.colours().cubes().size() > MOST_CUBES_TO_PROVE;
  }

  /** Gives {@code ASTAR_NEAREST} so many expansions, and gives up quietly if memory is short. */
  public static void attempt(Puzzle puzzle, Graph graph, Search search, long expansions) {
    try (Allowance allowance = search.allowance()) {
      Space space = new Space(puzzle, graph, allowance);
      Guide guide = plainGuide(space, Algorithm.ASTAR_NEAREST, allowance);
      new AStar(space, guide, allowance).advance(search, expansions);
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
    }
  }

  /**
   * Settles the search with one of the four hop-by-hop algorithms, unless a limit ends it first.
   */
  public void run(Algorithm algorithm) {
    if (algorithm == Algorithm.ASTAR) {
      runWithTables();
    } else {
      new AStar(space, plainGuide(space, algorithm, allowance), allowance)
          .advance(search, Long.MAX_VALUE);
    }
  }

  /**
   * Plans among enemies, with an engine that knows nothing of them as its help. That gives a bound,
   * and the route if it survives. Past enemies that soon leave, it is A*'s guide.
   */
  public void runAmongEnemies(Algorithm algorithm, Openings.Engine engine, Budget budget) {
    if (space.puzzle().solved()) {
      search.offer(Route.of());
      return;
    }
    int stay = Enemies.stay(space.puzzle());
    boolean passing = stay <= (large ? space.graph().places() : SHORT_STAY);
    boolean sweeps = algorithm == Algorithm.AUTO || algorithm == Algorithm.SWEEP;
    try (Allowance own = search.allowance()) {
      Openings openings = new Openings(space, large, engine, search, budget, own);
      if (passing) {
        openings.firstRoute();
      }
      if (passing && sweeps) {
        openings.run(large ? Integer.MAX_VALUE : PLANS_BEFORE_TABLES);
      }
    }
    if (!search.settled() && (sweeps || search.best() == null)) {
      ifItFits(
          own -> HopBeam.run(space, patterns.guide(SMALL_REGION, 0, own), FIRST_WIDTH, search));
    }
    if (!search.settled() && sweeps && !passing) {
      planWithoutEnemies(
          engine, large ? budget.share(4).within(Duration.ofSeconds(5)) : budget.share(1));
    }
    if (!search.settled() && algorithm != Algorithm.GREEDY) {
      search.credit(sweeps ? Algorithm.ASTAR : algorithm);
      run(sweeps ? Algorithm.ASTAR : algorithm);
    }
  }

  @Override
  public void close() {
    allowance.close();
  }

  /** The guide of an algorithm that has no tables. */
  static Guide plainGuide(Space space, Algorithm algorithm, Allowance allowance) {
    return switch (algorithm) {
      case ASTAR_NEAREST -> Guide.nearest(space, new Nearest(space.graph(), allowance));
      case ASTAR_COUNT -> Guide.count(space);
      default -> Guide.NONE;
    };
  }

  /** Gives a search the bound of its puzzle without the enemies, which only forbid routes. */
  static void raiseTo(Plan free, Search search) {
    Proof proof = free.proof();
    search.raise(
        free.lowerBound(), () -> proof == null ? Proof.bySearch(free.lowerBound()) : proof);
  }

  private void planWithoutEnemies(Openings.Engine engine, Budget time) {
    Plan free = engine.plan(space.puzzle().withoutEnemies(), Plan.unknown(Algorithm.AUTO), time);
    search.count(free.stats().expanded());
    Route route = free.route();
    if (route != null && Replay.of(space.puzzle(), route).solved()) {
      search.offer(route);
    }
    raiseTo(free, search);
  }

  /** Each guide costs more to build than the last, and A* begins again with it. */
  private void runWithTables() {
    boolean enemies = space.puzzle().hasEnemies();
    takeTurns(own -> Optional.of(patterns.guide(SMALL_REGION, 0, own)), 1_000, 1_000);
    takeTurns(own -> Optional.of(patterns.guide(LARGE_REGION, 0, own)), 16_000, 64_000);
    if (enemies) {
      ifItFits(own -> Traps.find(space, search).ifPresent(search::ruleOut));
      takeTurns(own -> patterns.guideAmongEnemies(1_000_000, 2, own), 64_000, 64_000);
      takeTurns(own -> patterns.guideAmongEnemies(10_000_000, 2, own), 256_000, Long.MAX_VALUE);
    }
    takeTurns(own -> Optional.of(patterns.guide(LARGE_REGION, 2, own)), 256_000, Long.MAX_VALUE);
    if (!search.settled()) {
      throw new LimitReached(Limit.MEMORY);
    }
  }

  /** A* and the beam take turns, each four times the last, until neither has memory for another. */
  private void takeTurns(
      Function<Allowance, Optional<PatternGuide>> tables, long first, long last) {
    ifItFits(own -> tables.apply(own).ifPresent(guide -> takeTurns(guide, first, last)));
  }

  private void takeTurns(PatternGuide guide, long first, long last) {
    turn = first;
    ifItFits(
        own -> {
          AStar astar = new AStar(space, guide, own);
          for (; turn <= last && !search.settled(); turn *= large ? 2 : 4) {
            astar.advance(search, large ? turn / 16 : turn);
            beam(guide);
          }
        });
    while (turn <= last && beam(guide)) {
      turn *= 2;
    }
  }

  private boolean beam(PatternGuide guide) {
    int width = (int) Math.max(FIRST_WIDTH, (large ? turn : turn / 4) / (search.lowerBound() + 1));
    return ifItFits(unused -> HopBeam.run(space, guide, width, search));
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
