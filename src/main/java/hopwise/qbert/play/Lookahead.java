package hopwise.qbert.play;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tells which hops begin a shortest route, given one such route of n hops.
 *
 * <p>No hop leaves fewer than n − 1, so the only question is whether exactly n − 1 will do. That is
 * cheaper than a plan: the known route often answers it, and a search may stop as soon as its bound
 * passes n − 1.
 *
 * @param splits whether a search that outgrows the memory is split into one for each first move.
 *     That takes longer, but then only time can leave a question open.
 */
public record Lookahead(Planner planner, Algorithm algorithm, boolean splits) {
  /** A lookahead that gives up when a search outgrows the memory. */
  public Lookahead(Planner planner, Algorithm algorithm) {
    this(planner, algorithm, false);
  }

  /**
   * The hops that are proved to begin a shortest route, in the order of {@link Hop}.
   *
   * @param limit what left some other hop undecided, or null if these are all
   */
  public record Best(List<Hop> hops, @Nullable Limit limit) {}

  /** The best hops of the position whose plan this is. An unproved plan proves none. */
  public Best best(Puzzle puzzle, Plan plan, List<Hop> candidates, Budget budget) {
    if (!plan.proved() || plan.route() == null) {
      return new Best(List.of(), plan.limit());
    }
    Waypoint from = new Waypoint(puzzle, plan.route());
    List<Hop> best = new ArrayList<>();
    Limit limit = null;
    for (Hop hop : candidates) {
      try {
        after(from, hop, budget).ifPresent(next -> best.add(hop));
      } catch (LimitReached reached) {
        limit = reached.limit();
      }
    }
    return new Best(List.copyOf(best), limit);
  }

  /**
   * Where the hop leads if it begins a shortest route, or empty if it is illegal or begins only
   * longer ones.
   *
   * @throws LimitReached if the budget or the engine leaves that undecided
   */
  public Optional<Waypoint> after(Waypoint from, Hop hop, Budget budget) {
    Replay first = Replay.of(from.puzzle(), Route.of(hop));
    if (!first.legal() || from.remaining() == 0) {
      return Optional.empty();
    }
    Optional<Route> known = Reordering.beginningWith(hop, from.puzzle(), from.route());
    if (known.isPresent()) {
      return Optional.of(new Waypoint(first.rest(), known.get().withoutFirst()));
    }
    return between(first.rest(), from.remaining() - 1, from.remaining() - 1, budget);
  }

  /**
   * A shortest route for a puzzle that needs at least {@code least} hops, or empty if it needs more
   * than {@code most}.
   *
   * @throws LimitReached if the budget or the engine leaves that undecided
   */
  public Optional<Waypoint> between(Puzzle puzzle, int least, int most, Budget budget) {
    Plan plan = planner.between(puzzle, least, most, algorithm, budget);
    if (plan.lowerBound() > most) {
      return Optional.empty();
    }
    return splits && plan.limit() == Limit.MEMORY
        ? byFirstMove(puzzle, plan, most, budget)
        : Waypoint.of(puzzle, plan);
  }

  /**
   * Finishes an unproved plan by asking about each length in turn, from its bound up. Shorter
   * lengths have been ruled out by then. So a route of n moves exists exactly if some first move
   * leaves a position that needs n − 1, and each of those is a smaller search.
   */
  private Optional<Waypoint> byFirstMove(Puzzle puzzle, Plan plan, int most, Budget budget) {
    for (int length = plan.lowerBound(); length <= most; length++) {
      if (plan.route() != null && plan.length() == length) {
        return Optional.of(new Waypoint(puzzle, plan.route()));
      }
      for (Hop hop : puzzle.moves()) {
        Replay first = Replay.of(puzzle, Route.of(hop));
        Optional<Waypoint> rest =
            first.legal()
                ? between(first.rest(), length - 1, length - 1, budget)
                : Optional.empty();
        if (rest.isPresent()) {
          return Optional.of(new Waypoint(puzzle, rest.get().route().withFirst(hop)));
        }
      }
    }
    return Optional.empty();
  }
}
