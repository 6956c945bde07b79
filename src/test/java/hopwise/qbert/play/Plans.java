package hopwise.qbert.play;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;

/** Planning and judging, as the engine tests do it. */
public final class Plans {
  public static final Planner PLANNER = new Planner(new MemoryPool(400 << 20));

  /** Uses one thread, so that {@link #cutAfter} ends a search at the same place on every run. */
  public static final Planner ALONE = new Planner(new MemoryPool(400 << 20), new Crew(1));

  private static final List<Algorithm> EXACT =
      List.of(
          Algorithm.SWEEP,
          Algorithm.ASTAR,
          Algorithm.ASTAR_NEAREST,
          Algorithm.ASTAR_COUNT,
          Algorithm.DIJKSTRA);

  private Plans() {}

  public static Budget ample() {
    return new Budget(Duration.ofMinutes(5));
  }

  /** A budget that ends at its {@code checks}th check, however fast the machine is. */
  public static Budget cutAfter(long checks) {
    return new Budget(checks, new AtomicLong()::getAndIncrement);
  }

  public static Plan plan(Puzzle puzzle) {
    return PLANNER.plan(puzzle, Algorithm.AUTO, ample());
  }

  public static OptionalInt shortest(Puzzle puzzle) {
    return provedLength(puzzle, plan(puzzle));
  }

  /** The optimum, or empty for no route; fails unless the plan is proved and its route replays. */
  public static OptionalInt provedLength(Puzzle puzzle, Plan plan) {
    if (plan.status() == PlanStatus.OPTIMAL) {
      assertSolves(puzzle, plan.route());
      return OptionalInt.of(plan.route().length());
    }
    assertThat(plan.status()).as("%s", puzzle).isEqualTo(PlanStatus.NO_ROUTE);
    return OptionalInt.empty();
  }

  /** Every exact engine must match plain search, and GREEDY must not contradict it. */
  public static void assertAllAgree(Puzzle puzzle) {
    OptionalInt optimum = PlainSearch.shortest(puzzle);
    for (Algorithm engine : EXACT) {
      assertThat(provedLength(puzzle, PLANNER.plan(puzzle, engine, ample())))
          .as("%s on %s", engine, puzzle)
          .isEqualTo(optimum);
    }
    assertHonest(puzzle, PLANNER.plan(puzzle, Algorithm.GREEDY, ample()), optimum);
  }

  /** Nothing that the plan says may be false. */
  public static void assertHonest(Puzzle puzzle, Plan plan, OptionalInt optimum) {
    if (plan.status() == PlanStatus.FEASIBLE) {
      assertSolves(puzzle, plan.route());
      assertThat(optimum.orElseThrow()).isBetween(plan.lowerBound(), plan.route().length());
      assertThat(plan.lowerBound()).isLessThan(plan.route().length());
    } else if (plan.status() == PlanStatus.UNKNOWN) {
      assertThat(plan.lowerBound()).isLessThanOrEqualTo(optimum.orElse(Integer.MAX_VALUE));
    } else {
      assertThat(provedLength(puzzle, plan)).as("%s", puzzle).isEqualTo(optimum);
    }
  }

  public static void assertSolves(Puzzle puzzle, Route route) {
    assertThat(Replay.of(puzzle, route).solved()).as("%s solves %s", route, puzzle).isTrue();
  }
}
