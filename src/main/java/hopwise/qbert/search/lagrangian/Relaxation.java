package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Prices.PricedCut;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.List;

/**
 * An easier puzzle than the real one, in which each band chooses its own values and need not agree
 * with the others (a Lagrangian decomposition). It keeps the latest prices, the cuts that were
 * found for them, and the {@link Estimate} that they give.
 */
final class Relaxation {
  /**
   * The flow cuts' counters must fit in the one word of a {@link Node}'s key that is kept for them.
   */
  private static final int MOST_FLOW_CUTS = 21;

  /**
   * A cut without a multiplier is dropped once it is satisfied by this margin. One that is nearly
   * violated may soon be needed again.
   */
  private static final double IDLE_SURPLUS = 0.2;

  /**
   * The cap on a {@linkplain #aimedAt surcharge}, in hops. It applies to an ending that allows no
   * length near the target. A surcharge that is too low only weakens the bound.
   */
  private static final int LARGEST_SURCHARGE = 8;

  private final Counts counts;
  private final Ends ends;

  /**
   * The last states of the {@link Ends}. Each is an <em>ending</em>, and stands for the ends and
   * rides that have one lead.
   */
  private final long[] endings;

  private final Crew crew;
  private final Search search;
  private final CutFinder finder;

  /** Flow cuts that a beam's best counts violated. They stay even if their multiplier is 0. */
  private final List<Cut> pinned = new ArrayList<>();

  private Estimate estimate;

  /** Starts from even prices. No diagram is empty, and the last is that of the {@link Ends}. */
  Relaxation(Counts counts, List<Diagram> diagrams, Search search, Crew crew) {
    this.counts = counts;
    ends = new Ends(counts);
    this.crew = crew;
    this.search = search;
    endings = diagrams.get(diagrams.size() - 1).lastStates();
    finder = new CutFinder(counts);
    estimate = Estimate.of(Prices.even(counts, diagrams), crew, search);
  }

  /** What a round of {@link #tune} did: its work, and how far the diagrams still disagree. */
  record Round(long ticks, double disagreement) {}

  /** Moves the prices to taller {@link Band}s. */
  void refine(List<Diagram> taller) {
    estimate = Estimate.of(estimate.prices().spreadOver(taller), crew, search);
  }

  /**
   * Improves the prices for one round, and looks for new cuts.
   *
   * @param temperature in hops; see {@link Core}
   * @param target the prices are to show that no route has this many hops or fewer
   */
  Round tune(double temperature, int target) {
    SoftBound soft;
    Prices tuned;
    try (Allowance allowance = search.allowance()) {
      soft =
          new SoftBound(aimedAt(target), temperature * Prices.SCALE, crew, search.meter(allowance));
      tuned = soft.maximise();
    }
    double[][] chances = soft.chances();
    List<PricedCut> cuts = new ArrayList<>(tuned.cuts());
    cuts.removeIf(it -> isIdle(it) && it.cut().surplus(chances) > IDLE_SURPLUS);
    add(finder.connectivityCuts(chances), cuts);
    add(finder.flowCuts(chances), cuts);
    if (tuned.safe()) {
      estimate = Estimate.of(tuned.with(cuts), crew, search);
    }
    return new Round(soft.ticks(), soft.disagreement());
  }

  /** Adds flow cuts that these counts violate, and says whether there was room for a new one. */
  boolean forbid(int[] values) {
    double[][] chances = new double[values.length][];
    for (int variable = 0; variable < values.length; variable++) {
      chances[variable] = new double[counts.get(variable).values()];
      chances[variable][values[variable]] = 1;
    }
    List<PricedCut> cuts = new ArrayList<>(estimate.prices().cuts());
    List<Cut> added = add(finder.flowCuts(chances), cuts);
    pinned.addAll(added);
    // Only cuts without a multiplier came or went, so the costs to go are as they were.
    estimate = new Estimate(estimate.prices().with(cuts), estimate.toGo());
    return !added.isEmpty();
  }

  /**
   * The estimate for asking whether a route has at most {@code target} hops.
   *
   * <p>Each ending allows only some lengths. Suppose that the target is 41, and one ending allows
   * 36, 40 and 44. A route with that ending is then within the target only if it has 40 hops or
   * fewer. So the ending pays a <em>surcharge</em> of one hop, and its cost can be compared with 41
   * like any other.
   */
  Estimate aimedAt(int target) {
    int[] surcharges = new int[endings.length];
    for (int i = 0; i < endings.length; i++) {
      int hops = 0;
      while (hops < LARGEST_SURCHARGE && ends.lengthFrom(target - hops, endings[i]) > target) {
        hops++;
      }
      surcharges[i] = hops * Prices.SCALE;
    }
    return estimate.withSurcharges(surcharges);
  }

  Prices prices() {
    return estimate.prices();
  }

  /** The bound of the prices alone, in hops. */
  double hops() {
    return estimate.bound() / (double) Prices.SCALE;
  }

  /**
   * The bound of the prices, rounded up to the first length that an ending allows and that the
   * prices do not rule out with that ending.
   */
  int lowerBound() {
    int bound = lengthFrom(-Math.floorDiv(-estimate.bound(), Prices.SCALE));
    while (bound < Graph.NEVER && aimedAt(bound).bound() > (long) bound * Prices.SCALE) {
      bound = lengthFrom(bound + 1);
    }
    return bound;
  }

  /** The least length, from {@code hops} up, that the balance of even and odd rows allows. */
  int lengthFrom(int hops) {
    return ends.lengthFrom(hops, endings);
  }

  int pricedCuts() {
    return (int) estimate.prices().cuts().stream().filter(it -> it.multiplier() > 0).count();
  }

  private boolean isIdle(PricedCut priced) {
    return priced.multiplier() == 0 && !pinned.contains(priced.cut());
  }

  /** Adds the cuts that are new, and returns them. A flow cut may take an unpriced one's place. */
  private List<Cut> add(List<Cut> found, List<PricedCut> cuts) {
    List<Cut> added = new ArrayList<>();
    for (Cut cut : found) {
      if (cuts.stream().noneMatch(it -> it.cut().sameAs(cut))
          && (!cut.isFlow() || makeRoom(cuts))) {
        cuts.add(new PricedCut(cut, 0));
        added.add(cut);
      }
    }
    return added;
  }

  private boolean makeRoom(List<PricedCut> cuts) {
    List<PricedCut> flows = cuts.stream().filter(it -> it.cut().isFlow()).toList();
    return flows.size() < MOST_FLOW_CUTS
        || flows.stream().filter(this::isIdle).findFirst().map(cuts::remove).orElse(false);
  }
}
