package hopwise.qbert.search.lagrangian;

import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/**
 * Closes the gap from both sides where the exact table is too large. {@link Pricing} raises the
 * bound. Ever wider {@link Beam}s, guided by the prices, look for shorter routes and try to rule
 * out the bound's own length. The two share the work, which is counted in rough nanoseconds and
 * never timed.
 */
final class BandSearch implements AutoCloseable {
  private static final int FIRST_WIDTH = 64;

  /** An attempt at a proof ends as soon as it overflows, so it can afford to be much wider. */
  private static final int PROOF_WIDTHS = 16;

  private static final int WORK_PER_EXPANSION = 400;

  /** Beams get this part of the work of the prices: less while those are still changing. */
  private static final double SHARE_WHEN_COOL = 0.5;

  private static final double SHARE_WHEN_WARM = 0.15;
  private static final int MOST_REPEATS = 6;

  /** What one beam came to. */
  private enum Result {
    /** It raised the bound or led to new cuts, so that the next one has a different task. */
    NEWS,
    OVERFLOWED,
    NOTHING_LEFT
  }

  /** An attempt at a proof. The same one, with no more work done on the prices, would end alike. */
  private record Attempt(int target, int room, long pricingWork) {}

  private final Counts counts;
  private final Search search;
  private final Crew crew;
  private final Pricing pricing;
  private final int widest;
  private int width = FIRST_WIDTH;
  private int widestProof = Integer.MAX_VALUE;
  private Attempt failed = new Attempt(0, 0, 0);
  private long granted;
  private long pricingWork;
  private long beamWork;

  /** Whether a wider beam would not fit, or would do no better with the same prices. */
  private boolean beamIsSpent;

  private boolean spent;

  private boolean lackedMemory;

  BandSearch(
      Counts counts,
      List<Band.Shape> shapes,
      int widest,
      Search search,
      Crew crew,
      ObjIntConsumer<Prices> witness) {
    this.counts = counts;
    this.widest = widest;
    this.search = search;
    this.crew = crew;
    pricing = new Pricing(counts, shapes, search, crew, witness);
  }

  /** Whether more work would gain nothing. */
  boolean spent() {
    return spent;
  }

  /** Once it is spent, whether more memory would have let it go further. */
  boolean lackedMemory() {
    return lackedMemory;
  }

  /** Goes on for about so much work. What one call overdraws is taken from the next. */
  void advance(long work) {
    granted += work;
    while (pricingWork + beamWork < granted && !search.settled() && !spent) {
      Optional<Relaxation> relaxation = pricing.relaxation();
      if (relaxation.isPresent() && !beamIsSpent && isBeamsTurn()) {
        if (!fits(() -> widen(relaxation.get()))) {
          width = Math.max(FIRST_WIDTH, width / 2);
          beamIsSpent = true;
        }
      } else if (pricing.canGoOn()) {
        fits(() -> pricingWork += pricing.step());
        beamIsSpent &= !pricing.isCool();
      } else {
        spent = true;
        close();
      }
    }
  }

  @Override
  public void close() {
    pricing.close();
  }

  /** Before taller bands are built, beams get their share of that work too, and may save it. */
  private boolean isBeamsTurn() {
    double share = pricing.isCool() ? SHARE_WHEN_COOL : SHARE_WHEN_WARM;
    return !pricing.canGoOn() || beamWork < share * (pricingWork + pricing.workAhead());
  }

  /** Does some work, and says whether there was room for it. */
  private boolean fits(Runnable work) {
    try {
      work.run();
      return true;
    } catch (TooWide tooWide) {
      return false;
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
      lackedMemory = true;
      return false;
    }
  }

  private void widen(Relaxation relaxation) {
    Result result = Result.NEWS;
    for (int i = 0; i < MOST_REPEATS && result == Result.NEWS && !search.settled(); i++) {
      result = beam(relaxation, pricing.target(), width, false);
    }
    int room = (int) Math.min((long) PROOF_WIDTHS * width, widestProof);
    if (!fits(() -> prove(relaxation, room))) {
      widestProof = Math.max(FIRST_WIDTH, room / 2);
    }
    beamIsSpent = result == Result.NOTHING_LEFT;
    width *= result == Result.OVERFLOWED ? 2 : 1;
  }

  /** Rules out the bound's own length, and then the next, for as long as there is room. */
  private void prove(Relaxation relaxation, int room) {
    Result result = Result.NEWS;
    for (int i = 0; i < MOST_REPEATS && result == Result.NEWS && !search.settled(); i++) {
      Attempt attempt = new Attempt(search.lowerBound(), room, pricingWork);
      result =
          attempt.equals(failed) ? Result.OVERFLOWED : beam(relaxation, attempt.target, room, true);
      failed = result == Result.OVERFLOWED ? attempt : failed;
    }
  }

  private Result beam(Relaxation relaxation, int target, int room, boolean allOrNothing) {
    if (room > widest) {
      throw new TooWide();
    }
    Estimate estimate = relaxation.aimedAt(target);
    Beam.Outcome outcome;
    try (Allowance allowance = search.allowance()) {
      outcome = new Beam(estimate, target, room, allowance).run(allOrNothing, search, crew);
    }
    beamWork += WORK_PER_EXPANSION * (outcome.expanded() + counts.size());
    int bound = search.lowerBound();
    boolean newCuts = false;
    for (int[] values : outcome.found()) {
      newCuts |= offer(relaxation, values);
    }
    if (outcome.complete()) {
      // No route within the target is shorter than what was found.
      int beyond = target < Pricing.LONGEST ? relaxation.lengthFrom(target + 1) : Graph.NEVER;
      int least = outcome.found().stream().mapToInt(counts::hops).reduce(beyond, Math::min);
      String how = "; a search of all that those prices leave open found no route of fewer than ";
      pricing.raise(least, estimate.prices(), "BANDS_AND_SEARCH", how);
    }
    if (newCuts || search.lowerBound() > bound) {
      return Result.NEWS;
    }
    return outcome.complete() ? Result.NOTHING_LEFT : Result.OVERFLOWED;
  }

  /**
   * Offers the route with these counts or, if they make none, says whether new cuts forbid them.
   */
  private boolean offer(Relaxation relaxation, int[] values) {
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
