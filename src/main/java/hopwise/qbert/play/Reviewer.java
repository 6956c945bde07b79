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
    for (int i = 0; i < legalHops.size() && !position.solved(); i++) {
      position = Replay.of(position, Route.of(legalHops.get(i))).rest();
      allowance.spend(Footprint.of(position) + Footprint.of(Route.of()));
      positions.add(position);
    }
    hops = legalHops.subList(0, positions.size() - 1);
    best = new Best[hops.size()];
    plans = new Plan[positions.size()];
    Arrays.fill(plans, Plan.unknown(algorithm));
    if (position.solved()) {
      plans[hops.size()] = plans[hops.size()].withRoute(Route.of());
    }
    learnBackwards();
  }

  /** Reviews a route, as far as the budget allows. */
  public static Review review(Planner planner, Query query, Route route, Budget budget) {
    Replay replay = Replay.of(query.puzzle(), route);
    List<Hop> legalHops = route.hops().subList(0, replay.landings().size());
    try (Allowance allowance = planner.allowance(budget)) {
      Reviewer reviewer = new Reviewer(planner, query, legalHops, allowance);
      Limit limit = Rounds.run(reviewer.plans.length, budget, reviewer::turn);
      return reviewer.review(Objects.requireNonNullElse(limit, Limit.ENGINE), replay.failure());
    }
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
    List<Hop> open = Stream.of(Hop.values()).filter(hop -> !settled || hop != played).toList();
    Best found = new Lookahead(planner, algorithm).best(positions.get(i), plans[i], open, budget);
    if (!settled || plans[i + 1].length() >= plans[i].length()) {
      return found;
    }
    return new Best(
        Stream.concat(found.hops().stream(), Stream.of(played)).sorted().toList(), found.limit());
  }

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

  private void learnBackwards() {
    for (int i = hops.size() - 1; i >= 0; i--) {
      Route rest = plans[i + 1].route();
      if (rest != null && rest.length() + 1 < plans[i].length()) {
        keep(i, plans[i].withRoute(rest.withFirst(hops.get(i))));
      }
    }
  }

  /** {@code limit} is blamed for whatever no search has a cause of its own for. */
  private Review review(Limit limit, @Nullable String failure) {
    int last = hops.size();
    if (plans[last].status() == PlanStatus.UNKNOWN) {
      // Even a spent budget nearly always buys a route, and that gives every earlier position one.
      keep(
          last,
          planner.resume(positions.get(last), algorithm, plans[last], new Budget(Duration.ZERO)));
    }
    learnBackwards();
    for (int i = 0; i < plans.length; i++) {
      if (i > 0) {
        learnFromPrevious(i);
      }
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
    boolean solved = positions.get(hops.size()).solved();
    return new Review(plans[0], grades, solved, solved ? null : failure);
  }
}
