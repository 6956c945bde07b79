package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongArrayList;
import hopwise.qbert.Hop;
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
import hopwise.qbert.search.run.Search;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A* past enemies that soon leave. Its guide is the <em>finish</em>: the shortest route from a
 * position if there were no enemies, which another engine plans.
 *
 * <p>Enemies only forbid routes, so that never overestimates. It is exact as soon as a finish
 * happens to meet no enemy, which it must once they have gone. Plans are dear, so a node waits in
 * the queue under its parent's f, and is planned only when it is taken. A finish also gives those
 * of all the positions along it for nothing.
 */
public final class Openings {
  /** Plans a puzzle without enemies, starting from what is known, and shows its progress. */
  public interface Engine {
    Plan plan(Puzzle puzzle, Plan known, Budget budget, Consumer<Plan> watcher);
  }

  private static final int BYTES_PER_FINISH = 400;
  private static final int PLANS_BEFORE_DODGING = 64;

  /** More than a first dodge usually needs, so a spent budget still gets its route. */
  private static final int LIFESPANS_PER_CHECK = 2_048;

  private static final Duration FIRST_SLICE = Duration.ofSeconds(2);

  /** A position without its enemies. */
  private record Key(int place, LongArrayList bits) {}

  private final Space space;
  private final Puzzle free;
  private final Engine engine;
  private final Search search;
  private final Budget budget;
  private final Allowance allowance;
  private final boolean large;
  private final Map<Key, Plan> finishes = new HashMap<>();
  private final IntIntHashMap lifespans = new IntIntHashMap();
  private int plans;

  /** What the children of the node being expanded need at least: one hop less than it does. */
  private int inherited;

  /** On a {@code large} pyramid, one plan may take all the time. */
  Openings(
      Space space,
      boolean large,
      Engine engine,
      Search search,
      Budget budget,
      Allowance allowance) {
    this.space = space;
    this.large = large;
    this.engine = engine;
    this.search = search;
    this.budget = budget;
    this.allowance = allowance;
    free = space.puzzle().withoutEnemies();
  }

  /**
   * Offers a first route, and then settles the search unless that takes more than so many plans.
   */
  void run(int mostPlans) {
    // A spent budget buys the greedy finish, so there is nearly always something to answer.
    dodge(
        Route.of(),
        space.packing().initial(),
        Situations.START,
        null,
        budget.within(Duration.ZERO));
    AStar astar = new AStar(space, this::estimate, allowance);
    while (!search.settled() && plans < mostPlans) {
      int node = astar.takeFor(search);
      if (node != Positions.NONE) {
        search.check();
        visit(astar, node);
      }
    }
  }

  private int estimate(long[] bits, int situation) {
    int needed = Math.max(inherited, known(bits, situation).lowerBound());
    return lifespan(situation) < needed ? Graph.NEVER : needed;
  }

  private void visit(AStar astar, int node) {
    int situation = astar.positions.situation(node);
    Route opening = astar.positions.route(node);
    int needed = astar.f() - opening.length();
    Plan finish = known(astar.bits, situation).withBound(needed, null);
    finish = finish.proved() ? finish : prove(opening, astar.bits, situation, finish);
    remember(astar.bits, situation, finish);
    offer(opening, finish.route());
    if (finish.lowerBound() > needed) {
      astar.putBack(node, opening.length() + finish.lowerBound());
    } else if (!search.settled()) {
      Route route = Objects.requireNonNull(finish.route());
      int hop = number(route.hops().get(0));
      long[] next = astar.bits.clone();
      int after = space.after(astar.bits, situation, hop, next);
      if (after != Graph.NOWHERE && !known(next, after).proved()) {
        remember(next, after, known(next, after).withRoute(route.withoutFirst()));
      }
      inherited = needed - 1;
      astar.expand(node, hop, search.longestWanted());
    }
  }

  /**
   * Plans a finish to the proof. If that takes long, or has been needed often, the search may never
   * end. So a good route gets its turns too.
   */
  private Plan prove(Route opening, long[] bits, int situation, Plan known) {
    Plan finish = known;
    for (int round = 0; ; round++) {
      Duration slice = FIRST_SLICE.multipliedBy(1L << Math.min(2 * round, 20));
      Budget time = large ? budget.share(round == 0 ? 3 : 1).within(slice) : budget.share(1);
      finish = finish.merge(plan(opening, known, time));
      boolean often = ++plans >= PLANS_BEFORE_DODGING && Integer.bitCount(plans) == 1;
      if (!search.settled() && (often || !finish.proved())) {
        search.check();
        dodge(opening, bits, situation, finish.route(), budget.within(slice));
      }
      if (finish.proved()) {
        return finish;
      } else if (search.settled() || finish.limit() != Limit.TIME) {
        search.check();
        throw new LimitReached(Objects.requireNonNull(finish.limit()));
      }
      search.check();
    }
  }

  /**
   * Goes on from an opening until the enemies have gone, and plans the rest from there. It keeps to
   * a route while it can, and otherwise prefers needed landings.
   */
  private void dodge(Route opening, long[] from, int start, @Nullable Route route, Budget time) {
    List<Hop> hops = new ArrayList<>(opening.hops());
    long[] bits = from.clone();
    int situation = start;
    Route ahead = route;
    while (!space.situations().isSafe(situation) && !space.isFinished(bits, situation)) {
      int hop = bestHop(bits, situation, ahead);
      if (hop == Graph.NOWHERE) {
        return;
      }
      hops.add(Graph.hop(hop));
      ahead = ahead != null && ahead.beginsWith(Graph.hop(hop)) ? ahead.withoutFirst() : null;
      situation = space.after(bits.clone(), situation, hop, bits);
    }
    Route dodged = new Route(hops);
    Plan finish = plan(dodged, known(bits, situation).withRoute(ahead), time);
    remember(bits, situation, finish);
  }

  private int bestHop(long[] bits, int situation, @Nullable Route route) {
    long[] next = bits.clone();
    int best = Graph.NOWHERE;
    int least = Graph.NEVER;
    for (int hop = 0; hop < 4; hop++) {
      int after = space.after(bits, situation, hop, next);
      if (after != Graph.NOWHERE && lifespan(after) >= space.packing().needed(next)) {
        int rank =
            route != null && route.beginsWith(Graph.hop(hop)) ? -1 : space.packing().needed(next);
        best = rank < least ? hop : best;
        least = Math.min(rank, least);
      }
    }
    return best;
  }

  /**
   * The most hops that Q*bert can still make, or {@link Graph#NEVER} if he can outlast the enemies.
   */
  private int lifespan(int situation) {
    if (space.situations().isSafe(situation)) {
      return Graph.NEVER;
    } else if (!lifespans.containsKey(situation)) {
      int most = 0;
      for (int hop = 0; hop < 4 && most < Graph.NEVER; hop++) {
        int next = space.situations().after(situation, hop);
        most =
            next == Graph.NOWHERE
                ? most
                : Math.max(most, Math.min(1 + lifespan(next), Graph.NEVER));
      }
      lifespans.put(situation, most);
      if (lifespans.size() % LIFESPANS_PER_CHECK == 0) {
        search.check();
      }
    }
    return lifespans.get(situation);
  }

  /** Offers an opening and then a finish, unless that meets an enemy. */
  private void offer(Route opening, @Nullable Route finish) {
    if (finish != null && opening.length() + finish.length() < search.bestLength()) {
      Route route =
          new Route(Stream.concat(opening.hops().stream(), finish.hops().stream()).toList());
      space.offerIfItSurvives(route, search);
    }
  }

  private Plan plan(Route opening, Plan known, Budget time) {
    learn(opening, known);
    if (known.proved()) {
      return known;
    }
    Plan plan =
        engine.plan(
            Replay.of(free, opening).rest(), known, time, progress -> learn(opening, progress));
    search.count(plan.stats().expanded() - known.stats().expanded());
    return plan;
  }

  /** Passes on at once what a finish says about the whole puzzle. */
  private void learn(Route opening, Plan finish) {
    offer(opening, finish.route());
    if (opening.length() == 0) {
      search.raiseTo(finish);
    }
    search.report();
  }

  private Plan known(long[] bits, int situation) {
    return finishes.getOrDefault(key(bits, situation), Plan.unknown(Algorithm.AUTO));
  }

  private void remember(long[] bits, int situation, Plan finish) {
    if (finishes.put(key(bits, situation), finish) == null) {
      allowance.spend(BYTES_PER_FINISH + (long) Integer.BYTES * space.packing().needed(bits));
    }
  }

  private Key key(long[] bits, int situation) {
    return new Key(space.situations().place(situation), LongArrayList.from(bits));
  }

  private static int number(Hop hop) {
    return Graph.arc(0, hop);
  }
}
