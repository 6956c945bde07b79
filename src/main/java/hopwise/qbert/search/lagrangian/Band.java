package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Variable.Kind;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Groups;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What every route does within a few rows: it gives each cube there an allowed degree, and leaves
 * no <em>island</em>. An island is a group of cubes that hop among themselves, with no hop across
 * the band's border, no start and no arrival. The band asks nothing of the cubes outside it.
 *
 * <p>A state has the digits of the open cubes, and their {@link Groups}. The root's group holds
 * those that are known to be no island.
 */
final class Band implements Diagram.Rules {
  /** Bands of so many rows, of which one begins every {@code stride} rows from the bottom. */
  record Shape(int rows, int stride) {
    /** The bands that cover the cubes in play. */
    List<Band> cover(Counts counts) {
      Graph graph = counts.graph();
      IntSummaryStatistics inPlay =
          IntStream.range(0, graph.places())
              .filter(graph::reachable)
              .map(place -> graph.cube(place).row())
              .summaryStatistics();
      List<Band> bands = new ArrayList<>();
      int bottom = inPlay.getMax();
      do {
        bands.add(new Band(counts, between(graph, bottom - rows + 1, bottom)));
        bottom -= stride;
      } while (bottom + stride - rows >= inPlay.getMin());
      return bands;
    }

    /**
     * Whether each band of the other shape lies within one of this shape. One that begins between
     * two of these begins up to {@code stride − other.stride} rows above the lower.
     */
    boolean holds(Shape other) {
      return other.stride % stride == 0
          ? rows >= other.rows
          : stride % other.stride == 0 && rows >= other.rows + stride - other.stride;
    }

    private static IntPredicate between(Graph graph, int top, int bottom) {
      return place -> graph.cube(place).row() >= top && graph.cube(place).row() <= bottom;
    }
  }

  private static final int LABEL_BITS = 36;

  private final Counts counts;
  private final IntPredicate region;
  private final Slot[][] slots;

  private Band(Counts counts, IntPredicate region) {
    this.counts = counts;
    this.region = region;
    slots = Slot.assign(counts, region);
  }

  @Override
  public boolean has(int variable) {
    return slots[variable].length > 0;
  }

  @Override
  public long next(long state, int variable, int value) {
    Slot[] cubes = slots[variable];
    long digits = Slot.add(cubes, state >>> LABEL_BITS, value);
    if (digits == Diagram.DEAD) {
      return Diagram.DEAD;
    }
    long labels = state & ((1L << LABEL_BITS) - 1);
    if (value > 0) {
      labels = connect(labels, cubes, counts.get(variable).kind());
    }
    for (Slot cube : cubes) {
      labels = cube.start() ? Groups.join(labels, cube.index(), Groups.ROOT) : labels;
    }
    for (Slot cube : cubes) {
      if (cube.closes()) {
        int label = Groups.label(labels, cube.index());
        labels = Groups.clear(labels, cube.index());
        if (label > Groups.ROOT && !Groups.has(labels, label)) {
          return Diagram.DEAD;
        }
      }
    }
    return digits << LABEL_BITS | Groups.renumber(labels);
  }

  @Override
  public boolean accepts(long state) {
    return true;
  }

  @Override
  public Evidence.Part priced(List<int[]> costs) {
    return new Evidence.Part("band", counts.cubes(region), costs);
  }

  private static long connect(long labels, Slot[] cubes, Kind kind) {
    int slot = cubes[0].index();
    long touched = Groups.touch(labels, slot);
    if (cubes.length == 2) {
      return Groups.join(touched, cubes[1].index(), Groups.label(touched, slot));
    }
    boolean fromOutside = kind == Kind.EDGE || kind == Kind.ARRIVALS;
    return fromOutside ? Groups.join(touched, slot, Groups.ROOT) : touched;
  }
}
