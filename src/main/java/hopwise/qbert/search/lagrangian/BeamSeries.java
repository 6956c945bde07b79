package hopwise.qbert.search.lagrangian;

import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Search;
import java.util.Optional;

/**
 * Runs ever wider {@link CountBeam}s under the current prices, and reports what they show. Each
 * width has two aims:
 *
 * <ul>
 *   <li>To find a route that is shorter than the best so far. That beam drops nodes when it is
 *       full.
 *   <li>To prove that no route is as short as the lower bound. That beam gives up when it is full.
 * </ul>
 *
 * <p>A bound is raised only after a beam that dropped no node for lack of room. Such a beam has
 * tried all counts within its target, so no route is shorter than the counts that it found. If it
 * found none, every route is longer than the target.
 */
final class BeamSeries {
  /** Narrow enough to cost less than a round of prices. Widths double, so little is lost by it. */
  private static final int FIRST_WIDTH = 64;

  /**
   * A proof ends as soon as it overflows, so it can afford to be this many times as wide. On nine
   * positions of 16 to 24 rows, 8 and 32 were about as fast.
   */
  private static final int PROOF_WIDTHS = 16;

  /** Roughly what it takes to try all values of one cube's variables from one node. */
  private static final int TICKS_PER_EXPANSION = 400;

  /**
   * The most beams in a row for one aim. After that the prices get a turn, to make use of the new
   * bounds and cuts.
   */
  private static final int MOST_REPEATS = 6;

  /** How one beam ended. */
  private enum Result {
    /** It raised the bound or led to new cuts, so the same width is worth another try. */
    NEWS,
    /** It had to drop nodes, so a wider one may do better. */
    OVERFLOWED,
    /** It tried everything, so only other prices can do better. */
    NOTHING_LEFT
  }

  /**
   * An attempt at a proof. An equal one would have the same prices, and so would end the same way.
   */
  private record Attempt(int target, int width, long pricingTicks) {}

  private final Counts counts;
  private final Pricing pricing;
  private final int widest;
  private final Room room;
  private final Search search;
  private final Crew crew;
  private int width = FIRST_WIDTH;
  private int widestProof = Integer.MAX_VALUE;
  private Attempt lastFailed = new Attempt(0, 0, 0);
  private long ticks;
  private boolean canGoOn = true;

  BeamSeries(Counts counts, Pricing pricing, int widest, Room room, Search search, Crew crew) {
    this.counts = counts;
    this.pricing = pricing;
    this.widest = widest;
    this.room = room;
    this.search = search;
    this.crew = crew;
  }

  /** The work of all beams so far. */
  long ticks() {
    return ticks;
  }

  /** False if a wider beam would not fit, or would do no better with the same prices. */
  boolean canGoOn() {
    return canGoOn;
  }

  /** Lets the series go on, because there are new prices. */
  void resume() {
    canGoOn = true;
  }

  /** Pursues both aims at the current width, and then doubles the width if that could help. */
  void runNext(Relaxation relaxation) {
    if (!room.attempt(() -> findAndProve(relaxation))) {
      width = Math.max(FIRST_WIDTH, width / 2);
      canGoOn = false;
    }
  }

  private void findAndProve(Relaxation relaxation) {
    Result result = Result.NEWS;
    for (int i = 0; i < MOST_REPEATS && result == Result.NEWS && !search.settled(); i++) {
      result = runBeam(relaxation, pricing.target(), width, false);
    }
    int proofWidth = (int) Math.min((long) PROOF_WIDTHS * width, widestProof);
    if (!room.attempt(() -> prove(relaxation, proofWidth))) {
      widestProof = Math.max(FIRST_WIDTH, proofWidth / 2);
    }
    canGoOn = result != Result.NOTHING_LEFT;
    if (result == Result.OVERFLOWED) {
      width *= 2;
    }
  }

  /**
   * Rules out the lower bound's own length, and then the next, for as long as the width is enough.
   */
  private void prove(Relaxation relaxation, int proofWidth) {
    Result result = Result.NEWS;
    for (int i = 0; i < MOST_REPEATS && result == Result.NEWS && !search.settled(); i++) {
      Attempt attempt = new Attempt(search.lowerBound(), proofWidth, pricing.ticks());
      if (attempt.equals(lastFailed)) {
        return;
      }
      result = runBeam(relaxation, attempt.target, proofWidth, true);
      if (result == Result.OVERFLOWED) {
        lastFailed = attempt;
      }
    }
  }

  private Result runBeam(Relaxation relaxation, int target, int nodes, boolean allOrNothing) {
    if (nodes > widest) {
      throw new TooWide();
    }
    Estimate estimate = relaxation.aimedAt(target);
    CountBeam.Outcome outcome;
    try (Allowance allowance = search.allowance()) {
      outcome = new CountBeam(estimate, target, nodes, allowance).run(allOrNothing, search, crew);
    }
    ticks += TICKS_PER_EXPANSION * (outcome.expanded() + counts.size());
    int boundBefore = search.lowerBound();
    boolean newCuts = false;
    for (int[] values : outcome.found()) {
      newCuts |= offerOrForbid(relaxation, values);
    }
    if (outcome.complete()) {
      int beyond = target < Pricing.LONGEST ? relaxation.lengthFrom(target + 1) : Graph.NEVER;
      int least = outcome.found().stream().mapToInt(counts::hops).reduce(beyond, Math::min);
      pricing.raiseBySearch(least, estimate.prices());
    }
    if (newCuts || search.lowerBound() > boundBefore) {
      return Result.NEWS;
    }
    return outcome.complete() ? Result.NOTHING_LEFT : Result.OVERFLOWED;
  }

  /**
   * Offers the route that has these values. If they make no route, because a disc would fly
   * backwards, it looks for flow cuts that forbid them. Returns whether it added a cut.
   */
  private boolean offerOrForbid(Relaxation relaxation, int[] values) {
    if (counts.hops(values) >= search.bestLength()) {
      return false;
    }
    Optional<Route> route = counts.route(values);
    route.ifPresent(search::offer);
    boolean newCuts = route.isEmpty() && relaxation.forbid(values);
    if (route.isPresent() || newCuts) {
      pricing.reheat();
    }
    return newCuts;
  }
}
