package hopwise.qbert.search.run;

import hopwise.qbert.Cube;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * All that is known about one puzzle, from one search or several: its shortest route so far, and a
 * length that no route can beat. Engines, the cache, the job store and the routes all pass it on.
 *
 * @param lowerBound no route has fewer hops; {@link Graph#NEVER} if there is no route at all
 * @param proof why that bound holds; null before there is one, and in jobs that 1.0.0 stored
 * @param limit what ended the search before it had a proof; null while it runs
 * @param reason why the status is not {@code OPTIMAL}
 */
public record Plan(
    @Nullable Route route,
    int lowerBound,
    @Nullable Proof proof,
    @Nullable Limit limit,
    @Nullable String reason,
    Stats stats) {

  /**
   * The work that was done.
   *
   * @param algorithm the engine that ran, which is never {@code AUTO}
   * @param cached whether it was done for another request
   */
  public record Stats(Algorithm algorithm, long expanded, Duration time, boolean cached) {
    /** This work added to {@code next}, under the name of that later engine. */
    public Stats plus(Stats next) {
      return new Stats(next.algorithm, expanded + next.expanded, time.plus(next.time), false);
    }
  }

  /**
   * Refuses a bound that its own route disproves. A proved plan has no limit, and no reason unless
   * it has no route.
   */
  public Plan {
    int length = route == null ? Graph.NEVER : route.length();
    if (lowerBound > length) {
      throw new IllegalStateException(
          "a route of %d hops beats the bound of %d".formatted(length, lowerBound));
    } else if (lowerBound == length) {
      proof = length == 0 ? Proof.SOLVED : proof;
      limit = null;
      reason = route == null ? reason : null;
    }
  }

  /** What is known before a search begins. */
  public static Plan unknown(Algorithm asked) {
    Algorithm engine = asked == Algorithm.AUTO ? Algorithm.SWEEP : asked;
    Stats none = new Stats(engine, 0, Duration.ZERO, false);
    return new Plan(null, 0, null, null, "the search has not ended", none);
  }

  public PlanStatus status() {
    if (route == null) {
      return proved() ? PlanStatus.NO_ROUTE : PlanStatus.UNKNOWN;
    }
    return proved() ? PlanStatus.OPTIMAL : PlanStatus.FEASIBLE;
  }

  /** The route's length, or {@link Graph#NEVER} without one. */
  public int length() {
    return route == null ? Graph.NEVER : route.length();
  }

  /** Whether no larger budget could change the answer. */
  public boolean proved() {
    return lowerBound == length();
  }

  /** The one cube that is to blame for there being no route, if one is. */
  public @Nullable Cube reasonCube() {
    return proof == null ? null : proof.cube();
  }

  /** This plan with that route, if it is shorter. */
  public Plan withRoute(@Nullable Route found) {
    boolean shorter = found != null && found.length() < length();
    return shorter ? new Plan(found, lowerBound, proof, limit, reason, stats) : this;
  }

  /** This plan with that bound, if it is higher. */
  public Plan withBound(int bound, @Nullable Proof why) {
    int higher = Math.min(bound, Graph.NEVER);
    return higher > lowerBound ? new Plan(route, higher, why, limit, reason, stats) : this;
  }

  /** A later plan for the same puzzle, with this one's route or bound where that is better. */
  public Plan merge(Plan later) {
    if (proved() && !later.proved()) {
      return this;
    }
    Stats most = later.proved() || stats.time.compareTo(later.stats.time) < 0 ? later.stats : stats;
    return later.withRoute(route).withBound(lowerBound, proof).withStats(most);
  }

  /** Says what ended the search, unless a proof did. */
  public Plan stoppedBy(Limit cause) {
    return proved() ? this : new Plan(route, lowerBound, proof, cause, cause.words(), stats);
  }

  public Plan because(String why) {
    return new Plan(route, lowerBound, proof, limit, why, stats);
  }

  public Plan withStats(Stats work) {
    return new Plan(route, lowerBound, proof, limit, reason, work);
  }

  /** The plan as it is given to a request that did not pay for it. */
  public Plan asCached() {
    return withStats(new Stats(stats.algorithm, stats.expanded, stats.time, true));
  }
}
