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
 * Raises a search's lower bound by finding good {@link Prices}. It takes a puzzle's {@link Counts}
 * and the shapes of the bands to try. It gives the search each higher bound, and keeps the {@link
 * #relaxation} that guides the beams.
 *
 * <p>Each call of {@link #improve} does one of two things. While the {@link Cooling} has
 * temperatures left, it tunes the prices for one round. After that it builds the next, taller bands
 * of the {@link Ladder}, which inherit the prices, and the cooling begins again.
 *
 * <p>Any prices at all give a true bound, as {@link Prices} explains, and {@link
 * Relaxation#lowerBound} works it out in whole numbers. So the choices made here decide only how
 * high the bound gets, and how soon.
 */
final class Pricing implements AutoCloseable {
  /**
   * No values of any {@link Counts} add up to this many hops. So if there is no route within this
   * length, there is none at all.
   */
  static final int LONGEST = 30_000;

  /**
   * Polishing and wider beams can close a gap of about this many hops. A wider gap needs taller
   * bands, which can gain ten hops where polishing gains a fraction of one.
   */
  private static final int NARROW_GAP = 7;

  /** Roughly what it takes to find one arc of a diagram, and to merge its state. */
  private static final int TICKS_PER_ARC_BUILT = 50;

  private final Counts counts;
  private final Search search;
  private final Crew crew;
  private final Ladder ladder;
  private final Cooling cooling = new Cooling();
  private final ObjIntConsumer<Prices> witness;
  private @Nullable Relaxation relaxation;
  private int rungsClimbed;
  private long ticks;

  /** Whether the gap is wide, and there are taller bands to build. */
  private boolean needsTallerBands;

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

  /** The prices so far. It is empty until the first bands are built, and if those do not fit. */
  Optional<Relaxation> relaxation() {
    return Optional.ofNullable(relaxation);
  }

  boolean canGoOn() {
    return !isCool() || ladder.next().isPresent();
  }

  /** Whether the prices of these bands are as good as they will get. */
  boolean isCool() {
    return cooling.isOver();
  }

  /** The work so far. */
  long ticks() {
    return ticks;
  }

  /**
   * The work that beams could still save: that of building the next bands, and as much again to
   * tune them. It is 0 if those bands should not wait, because they are the cheap second ones or
   * the gap is wide.
   */
  long ticksAhead() {
    return isCool() && rungsClimbed > 1 && !needsTallerBands
        ? 2L * TICKS_PER_ARC_BUILT * ladder.next().map(ladder::expectedSize).orElse(0L)
        : 0;
  }

  /** The length of the longest route that would be better than the best so far. */
  int target() {
    return Math.min(search.bestLength() - 1, LONGEST);
  }

  /** Makes the next rounds polish the prices again, because the target or the cuts have changed. */
  void reheat() {
    cooling.reheat();
  }

  /**
   * Tunes the prices for one round, or builds taller bands. Call it only if it {@link #canGoOn}.
   */
  void improve() {
    if (relaxation == null || isCool()) {
      climb();
    } else {
      tune(relaxation);
    }
  }

  /** Raises the bound to one that a complete beam has proved under these prices. */
  void raiseBySearch(int bound, Prices prices) {
    String how = "; a search of all that those prices leave open found no route of fewer than ";
    raise(bound, prices, "BANDS_AND_SEARCH", how);
  }

  @Override
  public void close() {
    relaxation = null;
    ladder.close();
  }

  private void climb() {
    ladder.climb();
    List<Diagram> diagrams = ladder.diagrams();
    if (diagrams.stream().anyMatch(Diagram::isEmpty)) {
      // Every route keeps each diagram's rules, and nothing keeps this one's.
      raise(Graph.NEVER, Prices.even(counts, diagrams), "", "");
    } else if (relaxation == null) {
      relaxation = new Relaxation(counts, diagrams, search, crew);
    } else {
      relaxation.refine(diagrams);
    }
    rungsClimbed++;
    cooling.restart();
    ticks += TICKS_PER_ARC_BUILT * ladder.size();
  }

  private void tune(Relaxation priced) {
    Relaxation.Round round = priced.tune(cooling.beginRound(), target());
    int gap = target() - priced.aimedAt(target()).bound() / Prices.SCALE;
    needsTallerBands = gap > NARROW_GAP && ladder.next().isPresent();
    cooling.endRound(round.disagreement(), needsTallerBands);
    int bound = priced.lowerBound();
    String why =
        bound == Math.ceil(priced.hops())
            ? ", so"
            : "; even and odd rows must also balance, wherever the route ends, so";
    raise(bound, priced.prices(), "BANDS", why + " no route has fewer than ");
    ticks += round.ticks();
  }

  /** The proof's text is the {@link #sumInWords}, then {@code how}, and then the bound. */
  private void raise(int bound, Prices prices, String method, String how) {
    if (bound > search.lowerBound()) {
      witness.accept(prices, bound);
    }
    if (bound == Graph.NEVER) {
      search.raise(bound);
    } else {
      search.raise(bound, () -> new Proof(method, sumInWords() + how + Count.of(bound, "hop")));
    }
  }

  /** The argument for the bound of the prices, before it is rounded up. */
  private String sumInWords() {
    Relaxation priced = relaxation().orElseThrow();
    return String.format(
        Locale.ROOT,
        "with each hop's cost shared out among %s of up to %d rows and %s, each band was solved exactly on its own, and the parts add up to %.2f hops",
        Count.of(ladder.diagrams().size() - 1, "band"),
        ladder.shape().rows(),
        Count.of(priced.pricedCuts(), "cut"),
        Math.floor(100 * priced.hops()) / 100);
  }
}
