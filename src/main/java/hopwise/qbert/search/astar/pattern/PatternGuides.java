package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The engine that fills pattern tables. It starts with small ones, and in each turn takes the
 * largest that the turn's work can fill, so the tables never cost much more than the search has.
 *
 * <p>It keeps two guides, and an estimate is the higher of theirs. The <em>plain</em> one knows
 * nothing of enemies, so its tables are usually in the cache. The other knows the situations, which
 * makes its tables far larger, and so has smaller regions.
 */
public final class PatternGuides implements Engine {
  /** Filling this many states takes about as long as one expansion. */
  private static final int STATES_PER_UNIT = Integer.getInteger("spu", 8);

  /**
   * The arcade's plain tables have up to this many states. They are soon cached, so count as free.
   */
  private static final int USUAL_STATES = 1_200_000;

  /** With two colours, 15 cubes have fewer colourings than 10 have with three. */
  private static final int TWO_COLOUR_REGION = 15;

  /** Each disc that a table counts doubles its size. */
  private static final int COUNTED_DISCS = 2;

  /** A guide has its own memory, which goes back as soon as it is replaced. */
  private record Filled(PatternGuide guide, long states, Allowance memory) {}

  private final Graph graph;
  private final Situations situations;
  private final Outlook outlook;
  private final Search search;

  /** The partitions that are still to be tried, smallest first. */
  private final Queue<Size> plainSizes = new ArrayDeque<>();

  private final Queue<Size> sizesAmongEnemies = new ArrayDeque<>();
  private @Nullable Filled plain;
  private @Nullable Filled amongEnemies;
  private int generation;
  private boolean searchHasBegun;

  /** The most cubes and counted discs in a region. Its partition is worked out only once. */
  private static final class Size {
    final int cubes;
    final int discs;
    long states;

    Size(int cubes, int discs) {
      this.cubes = cubes;
      this.discs = discs;
    }
  }

  /** It fills tables that know the enemies once the outlook has listed their situations. */
  public PatternGuides(Situations situations, Outlook outlook, Search search) {
    this.situations = situations;
    this.outlook = outlook;
    this.search = search;
    graph = situations.graph();
    int cubes = Partition.radix(graph) == 2 ? TWO_COLOUR_REGION : Partition.LARGE_REGION;
    for (int discs = 0; discs <= Math.min(COUNTED_DISCS, graph.discCount()); discs++) {
      plainSizes.add(new Size(cubes, discs));
    }
    int discs = situations.countsDiscs() ? 0 : COUNTED_DISCS;
    for (int size : new int[] {3, Partition.SMALL_REGION, Partition.LARGE_REGION}) {
      sizesAmongEnemies.add(new Size(size, discs));
    }
  }

  /** The landings that a position needs at least, or {@link Graph#NEVER}. */
  public int estimate(long[] bits, int situation) {
    if (plain == null) {
      plain = fill(Partition.plain(graph, Partition.SMALL_REGION, search), null);
    }
    int place = situations.place(situation);
    int estimate = plain.guide.estimate(bits, place, place);
    return amongEnemies == null
        ? estimate
        : Math.max(estimate, amongEnemies.guide.estimate(bits, place, situation));
  }

  /** A number that rises whenever the estimates may have. */
  public int generation() {
    return generation;
  }

  /** It lets its first turn go, in which the smallest tables settle most endgames. */
  @Override
  public void advance(long work) {
    long states = STATES_PER_UNIT * work;
    if (searchHasBegun) {
      MoveGraph places = MoveGraph.ofPlaces(graph);
      plain = grow(plain, plainSizes, places, Math.max(states, USUAL_STATES));
      outlook
          .moves()
          .ifPresent(moves -> amongEnemies = grow(amongEnemies, sizesAmongEnemies, moves, states));
    }
    searchHasBegun = true;
  }

  /** Tables only serve the other engines. */
  @Override
  public Limit spent() {
    return Limit.ENGINE;
  }

  @Override
  public void close() {
    Stream.of(plain, amongEnemies).filter(Objects::nonNull).forEach(it -> it.memory.close());
  }

  /** The guide of the largest size within {@code mostStates}, or else the present one. */
  private @Nullable Filled grow(
      @Nullable Filled present, Queue<Size> sizes, MoveGraph moves, long mostStates) {
    try {
      Partition largest = null;
      while (!sizes.isEmpty() && sizes.element().states <= mostStates) {
        Size size = sizes.element();
        Partition partition = Partition.of(moves, size.cubes, size.discs, search);
        size.states = partition.states();
        if (size.states <= mostStates) {
          largest = partition;
          sizes.remove();
        }
      }
      return largest == null ? present : fill(largest, present);
    } catch (LimitReached reached) {
      // These tables lack memory, or a count outgrew them. So would any larger ones.
      if (reached.limit() != Limit.ENGINE) {
        reached.throwUnless(Limit.MEMORY);
      }
      sizes.clear();
      return present;
    }
  }

  private Filled fill(Partition partition, @Nullable Filled replaced) {
    Allowance memory = search.allowance();
    Allowance unused = memory;
    try {
      Filled filled = new Filled(partition.guide(search, memory), partition.states(), memory);
      generation++;
      unused = replaced == null ? null : replaced.memory;
      return filled;
    } finally {
      if (unused != null) {
        unused.close();
      }
    }
  }
}
