package hopwise.qbert.search.run;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One search in progress: where engines report routes and bounds, and check their budget. The
 * search is settled when the bound meets the best route, or is {@link Graph#NEVER} without one.
 */
public final class Search {
  private static final int EXPANSIONS_PER_CHECK = 128;

  private final Puzzle puzzle;
  private final Budget budget;
  private final MemoryPool pool;
  private final Plan known;
  private final long began = System.nanoTime();
  private Plan plan;

  /** The search that this one is a part of, which counts its work and checks the budget. */
  private @Nullable Search outer;

  /** Is shown each better plan of a nested search. */
  private @Nullable Consumer<Plan> watcher;

  private Progress progress = new Progress();
  private long expanded;
  private int ceiling = Graph.NEVER;

  /** A search that starts from what is {@code known}, and whose work adds to that plan's. */
  public Search(Puzzle puzzle, Plan known, Budget budget, MemoryPool pool) {
    this.puzzle = puzzle;
    this.known = known;
    this.budget = budget;
    this.pool = pool;
    plan = known;
  }

  /**
   * Runs the engines until they return or a limit ends them.
   *
   * <p>If they must give their memory to an older search, they run again once there is room, from
   * the same beginning. So a proved route is the same whatever else the service is doing.
   */
  public Plan run(Runnable engines) {
    Plan best = known;
    long bytesNeeded = 0;
    while (true) {
      try {
        if (bytesNeeded > 0) {
          pool.awaitRoom(budget, bytesNeeded);
        }
        plan = known;
        engines.run();
        return end(best, Limit.ENGINE);
      } catch (LimitReached reached) {
        return end(best, reached.limit());
      } catch (MemoryPool.GaveWay gaveWay) {
        best = best.merge(plan);
        bytesNeeded = gaveWay.bytes;
      }
    }
  }

  /** A new, empty allowance, which the caller must close. */
  public Allowance allowance() {
    return new Allowance(pool, budget, true);
  }

  /** A meter that checks the budget, and pays from an allowance. */
  public Crew.Meter meter(Allowance allowance) {
    return bytes -> {
      check();
      allowance.spendInPieces(bytes);
    };
  }

  /** Counts one expansion, and now and then {@linkplain #check checks} the budget. */
  public void expand() {
    if (outer != null) {
      outer.expand();
    } else if (++expanded % EXPANSIONS_PER_CHECK == 0) {
      check();
    }
  }

  /** Counts expansions that were made on other threads. */
  public void count(long expansions) {
    if (outer != null) {
      outer.count(expansions);
    } else {
      expanded += expansions;
    }
  }

  /**
   * A search of another puzzle, under this one's budget and memory, whose work counts as this
   * one's.
   */
  public Search aside(Puzzle other) {
    Search inner = new Search(other, Plan.unknown(Algorithm.AUTO), budget, pool);
    inner.outer = this;
    return inner;
  }

  /**
   * The same, for a puzzle that helps to settle this one. The watcher is shown each better plan,
   * and the nested search ends as soon as this one is settled.
   */
  public Search nested(Puzzle other, Consumer<Plan> watcher) {
    Search inner = aside(other);
    inner.watcher = watcher;
    return inner;
  }

  /**
   * Lets other threads read this search's best plan from {@code progress}, as of its last check.
   */
  public void reportTo(Progress progress) {
    this.progress = progress;
  }

  /** The tables that searches share. */
  public TableCache tables() {
    return pool.tables();
  }

  /** Publishes progress, and {@linkplain Budget#check checks} the budget. */
  public void check() {
    if (outer != null) {
      outer.check();
    } else {
      progress.report(plan.withStats(stats()));
      budget.check();
    }
  }

  /** Keeps this route if it is the shortest so far, once the game's own rules have accepted it. */
  public void offer(Route route) {
    if (route.length() < bestLength() && !Replay.of(puzzle, route).solved()) {
      throw new IllegalStateException("[%s] does not solve %s".formatted(route.notation(), puzzle));
    }
    improve(plan.withRoute(route));
  }

  /** Records that the engine has tried every way of making fewer hops than this. */
  public void raise(int bound) {
    raise(bound, () -> Proof.bySearch(bound));
  }

  /**
   * Records that no route has fewer hops than this. It asks for the proof only if that raises the
   * bound.
   */
  public void raise(int bound, Supplier<Proof> proof) {
    if (Math.min(bound, Graph.NEVER) > lowerBound()) {
      Proof why = proof.get();
      Plan raised = plan.withBound(bound, why);
      improve(bound < Graph.NEVER ? raised : raised.because(why.text()));
    }
  }

  /** Takes the bound of an easier puzzle, which has all the routes that this one has. */
  public void raiseTo(Plan easier) {
    int bound = easier.lowerBound();
    raise(bound, () -> Objects.requireNonNullElseGet(easier.proof(), () -> Proof.bySearch(bound)));
  }

  /**
   * Ends the search when its bound passes {@code hops}, for a caller that wants no longer route.
   */
  public void stopAbove(int hops) {
    ceiling = hops;
  }

  /** The hops of the longest route that is still wanted. */
  public int longestWanted() {
    return Math.min(ceiling, bestLength() - 1);
  }

  /** Records why there is no route. */
  public void ruleOut(Proof proof) {
    raise(Graph.NEVER, () -> proof);
  }

  /** Gives a better reason for there being no route. */
  public void explain(Proof proof) {
    plan = new Plan(null, Graph.NEVER, proof, null, proof.text(), plan.stats());
  }

  /**
   * Whether the caller wants a route of any length, and so would want to know why there is none.
   */
  public boolean wantsAnyRoute() {
    return ceiling == Graph.NEVER;
  }

  /** Names the engine that the plan's stats credit. */
  public void credit(Algorithm engine) {
    plan = plan.withStats(Plan.unknown(engine).stats());
  }

  /** Whether there is nothing left to search for: the plan is proved, or no longer wanted. */
  public boolean settled() {
    return plan.proved()
        || lowerBound() > ceiling
        || (watcher != null && outer != null && outer.settled());
  }

  public @Nullable Route best() {
    return plan.route();
  }

  /** The best route's length, or {@link Graph#NEVER}. */
  public int bestLength() {
    return plan.length();
  }

  public int lowerBound() {
    return plan.lowerBound();
  }

  public long expanded() {
    return expanded;
  }

  private void improve(Plan better) {
    if (better.length() < bestLength() || better.lowerBound() > lowerBound()) {
      plan = better;
      if (watcher != null) {
        watcher.accept(plan);
      }
    }
  }

  private Plan end(Plan earlier, Limit limit) {
    return earlier.merge(plan).withStats(stats()).stoppedBy(limit);
  }

  private Plan.Stats stats() {
    Duration time = Duration.ofNanos(System.nanoTime() - began);
    return known.stats().plus(new Plan.Stats(plan.stats().algorithm(), expanded, time, false));
  }
}
