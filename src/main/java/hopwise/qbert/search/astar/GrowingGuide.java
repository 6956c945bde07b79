package hopwise.qbert.search.astar;

import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Pattern tables that grow with the search, so that filling them never takes much longer than the
 * search has. An estimate is the higher of two: that of tables which know nothing of the enemies,
 * and that of tables which do, and therefore have smaller regions.
 */
final class GrowingGuide implements Guide {
  /** Filling so many states takes about as long as one expansion. */
  private static final int STATES_PER_EXPANSION = 16;

  /** Plain tables of this size are usually in the cache, so they are taken early. */
  private static final int USUAL_STATES = 1_200_000;

  /** With two colours, so many cubes have fewer colourings than ten have with three. */
  private static final int TWO_COLOUR_REGION = 15;

  private static final int COUNTED_DISCS = 2;

  private final Space space;
  private final PatternCache cache;
  private final Search search;
  private final Allowance allowance;

  /** The sizes of region that are still to be tried among enemies. */
  private final Queue<Integer> sizes =
      new ArrayDeque<>(List.of(3, Patterns.SMALL_REGION, Patterns.LARGE_REGION));

  private PatternGuide plain;
  private long plainStates;
  private @Nullable PatternGuide amongEnemies;

  /** Whether that one has regions as large as the plain one's, and so takes its place. */
  private boolean outdoesPlain;

  private boolean soughtTraps;
  private long statesFilled;

  GrowingGuide(Space space, PatternCache cache, Search search, Allowance allowance) {
    this.space = space;
    this.cache = cache;
    this.search = search;
    this.allowance = allowance;
    Patterns small = Patterns.plain(space, Patterns.SMALL_REGION, search);
    plainStates = small.states();
    plain = small.guide(cache, search, allowance);
  }

  @Override
  public int estimate(long[] bits, int situation) {
    int estimate = outdoesPlain ? 0 : plain.estimate(bits, situation);
    return amongEnemies == null
        ? estimate
        : Math.max(estimate, amongEnemies.estimate(bits, situation));
  }

  /**
   * Takes the largest tables that are worth having for so many expansions, and fit the memory. Says
   * whether they are new.
   */
  boolean grow(long expansions) {
    long before = statesFilled;
    long states = STATES_PER_EXPANSION * expansions;
    try {
      Optional<HopGraph> situations =
          space.puzzle().hasEnemies() && !sizes.isEmpty()
              ? space
                  .situations()
                  .all((int) Math.min(expansions / 16, Traps.MOST_SITUATIONS), search::check)
              : Optional.empty();
      if (situations.isPresent() && !soughtTraps) {
        soughtTraps = true;
        Traps.find(space, search).ifPresent(search::ruleOut);
      }
      if (!search.settled()) {
        situations.ifPresent(hops -> growAmongEnemies(hops, states));
        growPlain(states);
      }
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
    }
    return statesFilled > before;
  }

  private void growPlain(long states) {
    if (Patterns.radix(space.graph()) == 2) {
      takePlain(TWO_COLOUR_REGION, 0, USUAL_STATES);
    }
    for (int discs = Math.min(COUNTED_DISCS, space.graph().discCount()); discs >= 0; discs--) {
      takePlain(Patterns.LARGE_REGION, discs, discs == 0 ? Math.max(states, USUAL_STATES) : states);
    }
  }

  /** Takes such tables if they are larger than the present ones, and within so many states. */
  private void takePlain(int cubes, int discs, long states) {
    if (!outdoesPlain) {
      Patterns patterns =
          Patterns.of(space, HopGraph.of(space.graph()), false, cubes, discs, search);
      long size = patterns.states();
      if (size > plainStates && size <= states) {
        plain = patterns.guide(cache, search, allowance);
        plainStates = size;
        statesFilled += size;
      }
    }
  }

  private void growAmongEnemies(HopGraph hops, long states) {
    Patterns largest = null;
    while (!sizes.isEmpty()) {
      Patterns patterns = Patterns.of(space, hops, true, sizes.element(), COUNTED_DISCS, search);
      if (patterns.states() > states) {
        break;
      }
      largest = patterns;
      sizes.remove();
    }
    if (largest != null) {
      amongEnemies = largest.guide(cache, search, allowance);
      statesFilled += largest.states();
      outdoesPlain = sizes.isEmpty();
    }
  }
}
