package hopwise.qbert.play;

import hopwise.qbert.play.Lookahead.Best;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plans many positions under one budget.
 *
 * <p>First each position that looks quick gets a short turn, on any core that is idle. That settles
 * nearly all of them. The rest then share what is left of the budget, in {@link Rounds}.
 */
public final class Batch {
  /** A lent core cannot be paused for another client, so it gets only work that ends soon. */
  private static final Duration SHORT_TURN = Duration.ofMillis(20);

  /** Cores are asked for anew after so many positions, as others may have become idle. */
  private static final int POSITIONS_A_LOAN = 256;

  /**
   * Once time is up, pyramids with so many places in all still get a route, and the rest a bound.
   */
  private static final int MOST_LATE_PLACES = 60_000;

  /** A position's plan, and its best first hops if they were asked for. */
  public record Result(Plan plan, @Nullable Best best) {
    /** What left the plan unproved or the hops incomplete, or null. */
    public @Nullable Limit limit() {
      return best == null ? plan.limit() : best.limit();
    }
  }

  private final Planner planner;
  private final List<Query> queries;
  private final boolean hints;
  private final @Nullable Result[] results;
  private int latePlaces;

  private Batch(Planner planner, List<Query> queries, boolean hints) {
    this.planner = planner;
    this.queries = queries;
    this.hints = hints;
    results = new Result[queries.size()];
  }

  /** A result for each query, in order. One that time never reaches gets what needs no search. */
  public static List<Result> plan(
      Planner planner, List<Query> queries, boolean hints, Budget budget) {
    Batch batch = new Batch(planner, queries, hints);
    try (Allowance allowance = planner.allowance(budget)) {
      Limit limit = batch.run(budget, allowance);
      return IntStream.range(0, queries.size())
          .mapToObj(i -> batch.result(i, limit, budget))
          .toList();
    }
  }

  /** Returns what ended the batch early, if anything did. */
  private @Nullable Limit run(Budget budget, Allowance allowance) {
    try {
      shortTurns(budget, allowance);
    } catch (LimitReached reached) {
      return reached.limit();
    }
    int[] open = IntStream.range(0, results.length).filter(this::wantsTime).toArray();
    return Rounds.run(
        open.length,
        budget,
        (task, share) -> {
          turn(open[task], share, allowance::spend);
          return wantsTime(open[task]) && share.limit() != null;
        });
  }

  private void shortTurns(Budget budget, Allowance allowance) {
    int[] quick =
        IntStream.range(0, results.length).filter(i -> queries.get(i).looksQuick()).toArray();
    Crew.Meter meter =
        bytes -> {
          allowance.spend(bytes);
          budget.check();
        };
    for (int done = 0; done < quick.length; done += POSITIONS_A_LOAN) {
      int first = done;
      planner
          .crew()
          .forEach(
              Math.min(POSITIONS_A_LOAN, quick.length - first),
              meter,
              (task, own) ->
                  turn(
                      quick[first + task],
                      budget.share(results.length - first).within(SHORT_TURN),
                      own));
    }
  }

  /** A later turn searches from the beginning, so that it finds the route that a plan would. */
  private void turn(int i, Budget share, Crew.Meter meter) {
    Query query = queries.get(i);
    Budget budget = share.within(query.timeLimit());
    Result earlier = results[i];
    Plan plan = earlier == null ? Plan.unknown(query.algorithm()) : earlier.plan();
    if (!plan.proved()) {
      plan = plan.merge(planner.plan(query.puzzle(), query.algorithm(), budget));
    }
    Lookahead lookahead = new Lookahead(planner, query.algorithm());
    Best best = hints ? lookahead.best(query.puzzle(), plan, query.puzzle().moves(), budget) : null;
    results[i] = new Result(plan, best);
    meter.charge(earlier == null ? Footprint.of(plan.route()) : 0);
  }

  private boolean wantsTime(int i) {
    Result result = results[i];
    return result == null || result.limit() == Limit.TIME;
  }

  private Result result(int i, @Nullable Limit limit, Budget budget) {
    Result result = results[i];
    if (result != null) {
      return result;
    }
    Query query = queries.get(i);
    Plan plan =
        limit == Limit.TIME ? withoutTime(query, budget.share(1)) : Plan.unknown(query.algorithm());
    plan = plan.stoppedBy(Objects.requireNonNull(limit));
    boolean needsNoHop = plan.proved() && (plan.route() == null || plan.length() == 0);
    return new Result(plan, hints ? new Best(List.of(), needsNoHop ? null : limit) : null);
  }

  private Plan withoutTime(Query query, Budget spent) {
    latePlaces += query.puzzle().colours().places();
    return latePlaces <= MOST_LATE_PLACES
        ? planner.plan(query.puzzle(), query.algorithm(), spent)
        : planner.bound(query.puzzle(), query.algorithm(), spent);
  }
}
