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
final class GrowingGuide implements Guide, AutoCloseable {
  /** Filling so many states takes about as long as one expansion. */
  private static final int STATES_PER_EXPANSION = 16;

  /** Plain tables of this size are usually in the cache, so they are taken early. */
  private static final int USUAL_STATES = 1_200_000;

  /** With two colours, so many cubes have fewer colourings than ten have with three. */
  private static final int TWO_COLOUR_REGION = 15;

  private static final int COUNTED_DISCS = 2;

  /** Each set of tables has its own memory, which goes back as soon as it is replaced. */
  private record Tables(PatternGuide guide, long states, Allowance memory) {}

  private final Space space;
  private final PatternCache cache;
  private final Search search;
  private final Traps traps;

  /** The sizes of region that are still to be tried among enemies. */
  private final Queue<Integer> sizes =
      new ArrayDeque<>(List.of(3, Patterns.SMALL_REGION, Patterns.LARGE_REGION));

  private Tables plain;
  private @Nullable Tables amongEnemies;

  /** Whether that one has regions as large as the plain one's, and so takes its place. */
  private boolean outdoesPlain;

  private long statesFilled;

  GrowingGuide(Space space, PatternCache cache, Search search) {
    this.space = space;
    this.cache = cache;
    this.search = search;
    traps = new Traps(space, search);
    plain = fill(Patterns.plain(space, Patterns.SMALL_REGION, search), null);
  }

  @Override
  public int estimate(long[] bits, int situation) {
    int estimate = outdoesPlain ? 0 : plain.guide.estimate(bits, situation);
    return amongEnemies == null
        ? estimate
        : Math.max(estimate, amongEnemies.guide.estimate(bits, situation));
  }

  /**
   * Takes the largest tables that are worth having for so many expansions, and fit the memory. Says
   * whether they are new.
   */
  boolean grow(long expansions) {
    long before = statesFilled;
    long states = STATES_PER_EXPANSION * expansions;
    try {
      int most = (int) Math.min(expansions / 16, Traps.MOST_SITUATIONS);
      Optional<HopGraph> situations =
          space.puzzle().hasEnemies() && !sizes.isEmpty()
              ? space.situations().all(most, search::check)
              : Optional.empty();
      situations.map(traps::ofAll).orElseGet(() -> traps.ofEach(most)).ifPresent(search::ruleOut);
      if (!search.settled()) {
        situations.ifPresent(hops -> growAmongEnemies(hops, states));
        growPlain(states);
      }
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
    }
    return statesFilled > before;
  }

  @Override
  public void close() {
    plain.memory.close();
    if (amongEnemies != null) {
      amongEnemies.memory.close();
    }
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
      if (size > plain.states && size <= states) {
        plain = fill(patterns, plain);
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
      amongEnemies = fill(largest, amongEnemies);
      outdoesPlain = sizes.isEmpty();
    }
  }

  private Tables fill(Patterns patterns, @Nullable Tables replaced) {
    Allowance memory = search.allowance();
    Allowance unused = memory;
    try {
      Tables tables = new Tables(patterns.guide(cache, search, memory), patterns.states(), memory);
      statesFilled += tables.states;
      unused = replaced == null ? null : replaced.memory;
      return tables;
    } finally {
      if (unused != null) {
        unused.close();
      }
    }
  }
}
