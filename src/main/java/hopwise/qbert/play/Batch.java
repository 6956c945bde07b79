package hopwise.qbert.play;

import hopwise.capacity.HeapSize;
import hopwise.input.InvalidInputException;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plans many positions under one budget.
 *
 * <p>First the hops that have been played are replayed. Then each position gets a short turn, on
 * any core that is idle. That settles nearly all of them. The rest then share what is left of the
 * budget, in {@link Rounds}.
 */
public final class Batch {
  /** Work on a borrowed core cannot be paused for another client, so it must end soon. */
  private static final Duration SHORT_TURN = Duration.ofMillis(20);

  /**
   * The batch borrows idle cores for this many positions at a time. Then it asks again, since other
   * cores may have become idle.
   */
  private static final int POSITIONS_A_LOAN = 256;

  /**
   * After the time limit, positions that had no turn still get a quick first route, until their
   * pyramids add up to this many places. The rest get only a bound.
   */
  private static final int MOST_LATE_PLACES = 60_000;

  /** Once time is up, {@code played} is still replayed for this many hops in all. */
  private static final int MOST_LATE_HOPS = 60_000;

  /** A query about a position from which some hops have since been played. */
  public record Request(Query beforePlayed, Route played) {}

  /**
   * A position's plan, and its best first hops if they were asked for.
   *
   * @param puzzle the position after {@code played}, unless the batch ended before that was known
   */
  public record Result(Puzzle puzzle, Plan plan, @Nullable Best best) {
    /** What left the plan unproved or the hops incomplete, or null. */
    public @Nullable Limit limit() {
      return best == null ? plan.limit() : best.limit();
    }
  }

  private final Planner planner;
  private final List<Request> requests;
  private final boolean hints;

  /** The requests' queries after {@code played}, for as many as have been replayed. */
  private final List<Query> queries = new ArrayList<>();

  private final @Nullable Result[] results;
  private int latePlaces;
  private boolean outOfMemory;

  private Batch(Planner planner, List<Request> requests, boolean hints) {
    this.planner = planner;
    this.requests = requests;
    this.hints = hints;
    results = new Result[requests.size()];
  }

  /**
   * A result for each request, in order. If the time ends before a request has had a turn, it gets
   * only what needs no search: a first bound, and perhaps a first route.
   *
   * @throws InvalidInputException if a hop of {@code played} is found to be illegal
   */
  public static List<Result> plan(
      Planner planner, List<Request> requests, boolean hints, Budget budget) {
    Batch batch = new Batch(planner, requests, hints);
    try (Allowance allowance = planner.allowance(budget)) {
      Limit limit = batch.run(budget, allowance);
      return IntStream.range(0, requests.size())
          .mapToObj(i -> batch.result(i, limit, budget, allowance))
          .toList();
    }
  }

  /** Returns what ended the batch early, if anything did. */
  private @Nullable Limit run(Budget budget, Allowance allowance) {
    try {
      replay(budget, allowance);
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

  /** Comes before any search, so that an illegal hop refuses the batch at once. */
  private void replay(Budget budget, Allowance allowance) {
    int lateHops = 0;
    for (Request request : requests) {
      Limit limit = budget.limit();
      lateHops += limit == null ? 0 : request.played.length();
      if (limit != null && (limit != Limit.TIME || lateHops > MOST_LATE_HOPS)) {
        throw new LimitReached(limit);
      }
      queries.add(afterPlayed(request, allowance));
    }
  }

  private Query afterPlayed(Request request, Allowance allowance) {
    Query before = request.beforePlayed;
    if (request.played.length() == 0) {
      return before;
    }
    try {
      Puzzle now = before.puzzle().afterPlayed(request.played);
      allowance.spend(HeapSize.of(now));
      return new Query(now, before.algorithm(), before.timeLimit());
    } catch (InvalidInputException fault) {
      throw inRequest(queries.size(), fault);
    }
  }

  /** A fault of one request, as a fault of its batch. */
  public static InvalidInputException inRequest(int index, InvalidInputException fault) {
    return new InvalidInputException(
        "/requests/" + index + fault.pointer(),
        "in request %d, %s".formatted(index, fault.getMessage()));
  }

  private void shortTurns(Budget budget, Allowance allowance) {
    Crew.Meter meter =
        bytes -> {
          allowance.spend(bytes);
          budget.check();
        };
    for (int done = 0; done < results.length; done += POSITIONS_A_LOAN) {
      int first = done;
      planner
          .crew()
          .forEach(
              Math.min(POSITIONS_A_LOAN, results.length - first),
              meter,
              (task, own) ->
                  turn(first + task, budget.share(results.length - first).within(SHORT_TURN), own));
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
    results[i] = new Result(query.puzzle(), plan, best);
    meter.charge(earlier == null ? HeapSize.of(plan, best) : 0);
  }

  private boolean wantsTime(int i) {
    Result result = results[i];
    return result == null || result.limit() == Limit.TIME;
  }

  private Result result(int i, @Nullable Limit limit, Budget budget, Allowance allowance) {
    Result result = results[i];
    if (result != null) {
      return result;
    }
    boolean replayed = i < queries.size();
    Query query = replayed ? queries.get(i) : requests.get(i).beforePlayed;
    boolean positionKnown = replayed || requests.get(i).played.length() == 0;
    Plan plan =
        positionKnown && limit == Limit.TIME
            ? withoutTime(query, budget.share(1), allowance)
            : Plan.unknown(query.algorithm());
    plan = plan.stoppedBy(Objects.requireNonNull(limit));
    boolean needsNoHop = plan.proved() && (plan.route() == null || plan.length() == 0);
    return new Result(
        query.puzzle(), plan, hints ? new Best(List.of(), needsNoHop ? null : limit) : null);
  }

  /**
   * The plan of a position that had no turn: a first bound, and perhaps a first route. Once the
   * pool has no room to keep such plans, it is empty.
   */
  private Plan withoutTime(Query query, Budget spent, Allowance allowance) {
    if (outOfMemory) {
      return Plan.unknown(query.algorithm());
    }
    latePlaces += query.puzzle().colours().places();
    Plan plan =
        latePlaces <= MOST_LATE_PLACES
            ? planner.plan(query.puzzle(), query.algorithm(), spent)
            : planner.bound(query.puzzle(), query.algorithm(), spent);
    try {
      allowance.spend(HeapSize.of(plan));
    } catch (LimitReached full) {
      outOfMemory = true;
    }
    return plan;
  }
}
