package hopwise.qbert.play;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.play.Lookahead.Best;
import hopwise.qbert.play.Review.Grade;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes a {@link Review} by planning each position of a game.
 *
 * <p>Neighbouring positions tell a lot about each other. A hop lowers the bound by at most one, and
 * a route from the next position is one from this position too. So a stretch of perfect play needs
 * no search for its lengths.
 */
public final class Reviewer {
  private final Planner planner;
  private final Algorithm algorithm;
  private final Allowance allowance;
  private final List<Hop> hops;
  private final boolean solved;

  /** Position i is the one before hop i. */
  private final List<Puzzle> positions = new ArrayList<>();

  private final Plan[] plans;
  private final @Nullable Best[] best;

  private Reviewer(Planner planner, Query query, List<Hop> legalHops, Allowance allowance) {
    this.planner = planner;
    this.allowance = allowance;
    algorithm = query.algorithm();
    Puzzle position = query.puzzle();
    positions.add(position);
    int graded = 0;
    while (graded < legalHops.size() && !position.solved()) {
      position = Replay.of(position, Route.of(legalHops.get(graded++))).rest();
    }
    solved = position.solved();
    hops = legalHops.subList(0, graded);
    best = new Best[hops.size()];
    plans = new Plan[graded + 1];
    Arrays.fill(plans, Plan.unknown(algorithm));
    if (solved) {
      plans[graded] = plans[graded].withRoute(Route.of());
    }
  }

  /** Reviews a route, as far as the budget and the memory allow. */
  public static Review review(Planner planner, Query query, Route route, Budget budget) {
    Replay replay = Replay.of(query.puzzle(), route);
    List<Hop> legalHops = route.hops().subList(0, replay.landings().size());
    try (Allowance allowance = planner.allowance(budget)) {
      Reviewer reviewer = new Reviewer(planner, query, legalHops, allowance);
      return reviewer.review(reviewer.search(budget), replay.failure());
    }
  }

  /**
   * Plans the positions and grades the hops. Returns the limit to report for any that it never got
   * to.
   */
  private Limit search(Budget budget) {
    try {
      for (Hop hop : hops) {
        Puzzle next = Replay.of(positions.get(positions.size() - 1), Route.of(hop)).rest();
        allowance.spend(Footprint.of(next) + Footprint.of(Route.of()));
        positions.add(next);
      }
      learnBackwards();
      Limit limit = Rounds.run(plans.length, budget, this::turn);
      // The last position's route gives every earlier position one.
      keep(hops.size(), atLeastAGuess(hops.size()));
      keep(0, atLeastAGuess(0));
      learnBackwards();
      IntStream.range(1, plans.length).forEach(this::learnFromPrevious);
      return Objects.requireNonNullElse(limit, Limit.ENGINE);
    } catch (LimitReached noMemory) {
      plans[0] = atLeastAGuess(0);
      return noMemory.limit();
    }
  }

  /**
   * The plan of position i, with a quick first route if it had none. The planner nearly always
   * finds one before it first checks its budget.
   */
  private Plan atLeastAGuess(int i) {
    return plans[i].status() == PlanStatus.UNKNOWN
        ? planner.resume(positions.get(i), algorithm, plans[i], new Budget(Duration.ZERO))
        : plans[i];
  }

  /** Plans position i, and then grades the hop that led to it. */
  private boolean turn(int i, Budget budget) {
    if (i > 0) {
      learnFromPrevious(i);
    }
    if (!plans[i].proved()) {
      keep(i, planner.resume(positions.get(i), algorithm, plans[i], budget));
    }
    if (i == 0) {
      return plans[i].limit() == Limit.TIME;
    }
    Best earlier = best[i - 1];
    Best found = earlier != null && earlier.limit() == null ? earlier : bestAt(i - 1, budget);
    best[i - 1] = found;
    return plans[i].limit() == Limit.TIME || found.limit() == Limit.TIME;
  }

  /** The hop that was played needs no search once the plan after it is proved. */
  private Best bestAt(int i, Budget budget) {
    Hop played = hops.get(i);
    boolean settled = plans[i].proved() && plans[i + 1].proved();
    List<Hop> open =
        positions.get(i).moves().stream().filter(hop -> !settled || hop != played).toList();
    Best found = new Lookahead(planner, algorithm).best(positions.get(i), plans[i], open, budget);
    if (!settled || plans[i + 1].length() >= plans[i].length()) {
      return found;
    }
    return new Best(
        Stream.concat(found.hops().stream(), Stream.of(played)).sorted().toList(), found.limit());
  }

  /** Gives position i what follows from the plan before it: a bound, and perhaps a route. */
  private void learnFromPrevious(int i) {
    Plan previous = plans[i - 1];
    boolean hopeless = previous.status() == PlanStatus.NO_ROUTE;
    plans[i] = plans[i].withBound(hopeless ? Graph.NEVER : previous.lowerBound() - 1, null);
    if (previous.route() != null && !plans[i].proved()) {
      Reordering.beginningWith(hops.get(i - 1), positions.get(i - 1), previous.route())
          .ifPresent(route -> keep(i, plans[i].withRoute(route.withoutFirst())));
    }
  }

  private void keep(int i, Plan plan) {
    allowance.spend(Footprint.of(plan.route()) - Footprint.of(plans[i].route()));
    plans[i] = plan;
  }

  /** Gives each position the route that makes the played hop and then follows the next one's. */
  private void learnBackwards() {
    for (int i = hops.size() - 1; i >= 0; i--) {
      Route rest = plans[i + 1].route();
      if (rest != null && rest.length() + 1 < plans[i].length()) {
        keep(i, plans[i].withRoute(rest.withFirst(hops.get(i))));
      }
    }
  }

  private Review review(Limit limit, @Nullable String failure) {
    for (int i = 0; i < plans.length; i++) {
      plans[i] = plans[i].limit() == null ? plans[i].stoppedBy(limit) : plans[i];
    }
    Best none = new Best(List.of(), limit);
    List<Grade> grades =
        IntStream.range(0, hops.size())
            .mapToObj(
                i ->
                    new Grade(
                        hops.get(i),
                        plans[i],
                        plans[i + 1],
                        Objects.requireNonNullElse(best[i], none)))
            .toList();
    return new Review(plans[0], grades, solved, solved ? null : failure);
  }
}
