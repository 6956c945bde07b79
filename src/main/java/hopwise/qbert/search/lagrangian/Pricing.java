package hopwise.qbert.search.lagrangian;

import hopwise.input.Count;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Proof;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Raises a search's bound step by step. On each rung of the {@link Ladder} it tunes the prices at
 * falling temperatures: a high one moves them far, and a low one brings the smoothed bound close to
 * the true one. Taller bands inherit the prices, so they can start cooler.
 */
final class Pricing implements AutoCloseable {
  /** No {@link Counts} add up to this many hops. */
  static final int LONGEST = 30_000;

  /** In hops. */
  private static final double[] TEMPERATURES = {.5, .3, .15, .1, .06, .03, .015, .008, .004, .002};

  /** For the first rung, the second and any later one, the index of its first temperature. */
  private static final int[] WARMEST = {0, 2, 4};

  /** The index to go back to after a change. */
  private static final int REHEATED = 5;

  /** A temperature is done with once no two diagrams' probabilities differ by much more. */
  private static final double AGREED = .15;

  /** Cooling further and wider beams close a gap of about so many hops. Taller bands do more. */
  private static final int NARROW_GAP = 7;

  private static final int MOST_ROUNDS_PER_TEMPERATURE = 4;
  private static final int WORK_PER_ARC_BUILT = 50;

  private final Counts counts;
  private final Search search;
  private final Crew crew;
  private final Ladder ladder;
  private final ObjIntConsumer<Prices> witness;
  private @Nullable Relaxation relaxation;
  private int rungs;
  private int stage = TEMPERATURES.length;
  private int rounds;

  /** Whether the gap calls for taller bands at once, and there are some to build. */
  private boolean hurried;

  /** The witness is told of each higher bound, with the prices that lead to it. */
  Pricing(
      Counts counts,
      List<Band.Shape> shapes,
      Search search,
      Crew crew,
      ObjIntConsumer<Prices> witness) {
    this.witness = witness;
    this.counts = counts;
    this.search = search;
    this.crew = crew;
    ladder = new Ladder(counts, shapes, search, crew);
  }

  /** The prices so far; empty before the first step, or if even the lowest bands do not fit. */
  Optional<Relaxation> relaxation() {
    return Optional.ofNullable(relaxation);
  }

  boolean canGoOn() {
    return !isCool() || ladder.next().isPresent();
  }

  /** Whether the prices of these bands are as good as they will get. */
  boolean isCool() {
    return stage == TEMPERATURES.length;
  }

  /** The work that the next step commits to, if it builds taller bands. */
  long workAhead() {
    return isCool() && rungs > 1 && !hurried
        ? 2L * WORK_PER_ARC_BUILT * ladder.next().map(ladder::expectedSize).orElse(0L)
        : 0;
  }

  /** The longest length that is still of interest. */
  int target() {
    return Math.min(search.bestLength() - 1, LONGEST);
  }

  /** Has the last few temperatures done again, because the target or the cuts have changed. */
  void reheat() {
    stage = Math.min(stage, REHEATED);
  }

  /** Does a step and returns its work, in rough nanoseconds. */
  long step() {
    if (relaxation == null || isCool()) {
      return climb();
    }
    // A round that fails for lack of memory counts as done.
    return tune(relaxation, stage++);
  }

  /** Raises the search's bound to one that these prices show, alone or with a complete search. */
  void raise(int bound, Prices prices, String method, String how) {
    if (bound > search.lowerBound()) {
      witness.accept(prices, bound);
    }
    if (bound == Graph.NEVER) {
      search.raise(bound);
    } else {
      search.raise(bound, () -> new Proof(method, inWords() + how + Count.of(bound, "hop")));
    }
  }

  /** The argument for the bound of the prices, before it is rounded up. */
  private String inWords() {
    Relaxation priced = relaxation().orElseThrow();
    return String.format(
        Locale.ROOT,
        "with each hop's cost shared out among %s of up to %d rows and %s, each band was solved exactly on its own, and the parts add up to %.2f hops",
        Count.of(ladder.diagrams().size() - 1, "band"),
        ladder.shape().rows(),
        Count.of(priced.pricedCuts(), "cut"),
        Math.floor(100 * priced.hops()) / 100);
  }

  @Override
  public void close() {
    relaxation = null;
    ladder.close();
  }

  private long climb() {
    ladder.climb();
    List<Diagram> diagrams = ladder.diagrams();
    if (diagrams.stream().anyMatch(Diagram::isEmpty)) {
      raise(Graph.NEVER, Prices.even(counts, diagrams), "", "");
    } else if (relaxation == null) {
      relaxation = new Relaxation(counts, diagrams, search, crew);
    } else {
      relaxation.refine(diagrams);
    }
    stage = WARMEST[Math.min(rungs++, WARMEST.length - 1)];
    return WORK_PER_ARC_BUILT * ladder.size();
  }

  private long tune(Relaxation priced, int current) {
    Relaxation.Round round = priced.tune(TEMPERATURES[current], target());
    int gap = target() - priced.aimedAt(target()).bound() / Prices.SCALE;
    hurried = gap > NARROW_GAP && ladder.next().isPresent();
    if (hurried && current >= REHEATED) {
      stage = TEMPERATURES.length;
      rounds = 0;
    } else if (round.disagreement() < AGREED || ++rounds == MOST_ROUNDS_PER_TEMPERATURE) {
      rounds = 0;
    } else {
      stage = current;
    }
    int bound = priced.lowerBound();
    String why =
        bound == Math.ceil(priced.hops())
            ? ", so"
            : "; even and odd rows must also balance, wherever the route ends, so";
    raise(bound, priced.prices(), "BANDS", why + " no route has fewer than ");
    return round.work();
  }
}
