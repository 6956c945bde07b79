package hopwise.qbert.search.astar;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.astar.Openings.Opening;
import hopwise.qbert.search.astar.Openings.Position;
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
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A* over the first hops of a puzzle with enemies. Its heuristic is the shortest route of what is
 * left if there were no enemies, which another engine plans.
 *
 * <p>Enemies only forbid routes, so that never overestimates. It is exact as soon as the planned
 * route happens to meet no enemy, which it must after the last of them. Plans are dear, so an
 * opening waits in the queue under its parent's bound and is planned only when it comes out. A
 * planned route also gives the plans of all the positions along it for nothing.
 */
public final class EnemySearch {
  /** Plans a puzzle without enemies, starting from what is known of it. */
  public interface Heuristic {
    Plan plan(Puzzle puzzle, Plan known, Budget budget);
  }

  private static final Proof CAUGHT =
      Proof.bySearch("every route that finishes the cubes meets an enemy");
  private static final int BYTES_PER_OPENING = 800;
  private static final int PLANS_BEFORE_DODGING = 64;

  /** No route that begins so is shorter than {@code bound}. */
  private record Node(Opening opening, int bound, boolean planned, int number) {}

  private record Key(int hops, Position position) {}

  /**
   * Among equal bounds, planned openings come first, and then the longest: it is nearest to safety.
   */
  private final PriorityQueue<Node> queue =
      new PriorityQueue<>(
          Comparator.comparingInt(Node::bound)
              .thenComparingInt(node -> node.planned() ? 0 : 1)
              .thenComparingInt(node -> -node.opening().length())
              .thenComparingInt(Node::number));

  private final Set<Key> queued = new HashSet<>();

  /** What is known of each position's finish. */
  private final Map<Position, Plan> plans = new HashMap<>();

  private final Openings openings;
  private final Finishes finishes;
  private final Search search;
  private final Budget budget;
  private final Allowance allowance;
  private int plansMade;

  /**
   * A route that was found because a share of the time ran out. It is given only with an unproved
   * answer, so that a proved one does not depend on the clock.
   */
  private Optional<Route> reserve = Optional.empty();

  private EnemySearch(
      Puzzle puzzle,
      Graph graph,
      Heuristic heuristic,
      Search search,
      Budget budget,
      Allowance allowance) {
    this.search = search;
    this.budget = budget;
    this.allowance = allowance;
    openings = new Openings(graph, new Enemies(graph, puzzle.avoid()));
    finishes = new Finishes(puzzle, openings, heuristic, search);
  }

  /** Settles the search, unless a limit ends it first. */
  public static void run(
      Puzzle puzzle, Graph graph, Heuristic heuristic, Search search, Budget budget) {
    try (Allowance allowance = search.allowance()) {
      new EnemySearch(puzzle, graph, heuristic, search, budget, allowance).run();
    }
  }

  private void run() {
    Opening empty = openings.empty();
    // A spent budget buys the greedy route, so there is nearly always something to answer.
    finishes.dodge(empty, known(empty), new Budget(Duration.ZERO)).ifPresent(search::offer);
    add(empty, 0);
    try {
      while (!search.settled() && !queue.isEmpty()) {
        visit(queue.remove());
      }
    } catch (LimitReached reached) {
      reserve.filter(route -> route.length() > search.lowerBound()).ifPresent(search::offer);
      throw reached;
    }
    if (search.best() == null) {
      Plan free = known(empty);
      search.raise(
          Graph.NEVER, () -> free.route() == null ? Objects.requireNonNull(free.proof()) : CAUGHT);
    } else {
      search.raise(search.bestLength());
    }
  }

  private void visit(Node node) {
    search.raise(Math.min(node.bound(), search.bestLength()));
    if (search.settled()) {
      return;
    }
    search.check();
    Opening opening = node.opening();
    Plan finish = known(opening).proved() ? known(opening) : prove(opening);
    openings.route(opening, finish).ifPresent(search::offer);
    int bound = opening.length() + finish.lowerBound();
    if (bound > node.bound()) {
      if (bound < search.bestLength()) {
        queue.add(new Node(opening, bound, true, node.number()));
      }
    } else if (!openings.isOver(opening)) {
      for (Opening next : openings.after(opening, bound)) {
        plans.put(next.position(), Finishes.after(finish, next).merge(known(next)));
        add(next, bound);
      }
    }
  }

  /**
   * Plans an opening's finish to the proof. If that takes much of the time, is beyond the engine,
   * or has been needed often, the search may never end, and a good route gets its turn.
   */
  private Plan prove(Opening opening) {
    Plan finish = finishes.plan(opening, known(opening), budget.share(3));
    if (finish.limit() == Limit.TIME) {
      report(opening, finish);
      if (search.settled()) {
        return finish;
      }
      Optional<Route> dodged = finishes.dodge(opening, finish, budget);
      reserve =
          Stream.concat(reserve.stream(), dodged.stream())
              .min(Comparator.comparingInt(Route::length));
      search.check();
      finish = finishes.plan(opening, known(opening), budget);
    }
    Limit limit = finish.limit();
    boolean often = ++plansMade >= PLANS_BEFORE_DODGING && Integer.bitCount(plansMade) == 1;
    if (limit == null ? often : budget.limit() == null) {
      finishes.dodge(opening, finish, budget).ifPresent(search::offer);
    }
    if (limit != null) {
      report(opening, finish);
      throw new LimitReached(limit);
    }
    plans.put(opening.position(), finish);
    return finish;
  }

  /** Raises the bound: every route begins with this opening or with one in the queue. */
  private void report(Opening opening, Plan finish) {
    int own = opening.length() + finish.lowerBound();
    int others = queue.isEmpty() ? Graph.NEVER : queue.element().bound();
    search.raise(Math.min(Math.min(own, others), search.bestLength()));
    search.check();
  }

  private void add(Opening opening, int bound) {
    if (queued.add(new Key(opening.length(), opening.position()))) {
      allowance.spend(BYTES_PER_OPENING + (long) Integer.BYTES * bound);
      queue.add(new Node(opening, bound, known(opening).proved(), queued.size()));
    }
  }

  private Plan known(Opening opening) {
    return plans.getOrDefault(opening.position(), Plan.unknown(Algorithm.AUTO));
  }
}
