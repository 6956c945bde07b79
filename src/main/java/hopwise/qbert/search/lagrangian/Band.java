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
 * The rules that every route keeps within a few rows. It gives each cube there an allowed degree,
 * and it leaves no <em>island</em>. An island is a group of cubes that hop among themselves, with
 * no hop across the band's border, no start and no arrival. Q*bert could never get to it. The band
 * asks nothing of the cubes outside it.
 *
 * <p>A state has the digits of the open cubes (see {@link Slot}) in its high bits, and their {@link
 * Groups} in its low bits. The root's group holds the cubes that are known to be on no island.
 */
final class Band implements Diagram.Rules {
  /**
   * Bands that are {@code rows} tall. One begins at the bottom, and another every {@code spacing}
   * rows above that.
   */
  record Shape(int rows, int spacing) {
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
        bottom -= spacing;
      } while (bottom + spacing - rows >= inPlay.getMin());
      return bands;
    }

    /**
     * Whether each band of the other shape lies within a band of this shape, which can then inherit
     * its prices.
     *
     * <p>If this shape has a band wherever the other has one, it need only be as tall. Otherwise a
     * band of the other shape may begin up to {@code spacing − other.spacing} rows above the
     * nearest of these, which must be taller by that much.
     */
    boolean holds(Shape other) {
      return other.spacing % spacing == 0
          ? rows >= other.rows
          : spacing % other.spacing == 0 && rows >= other.rows + spacing - other.spacing;
    }

    private static IntPredicate between(Graph graph, int top, int bottom) {
      return place -> graph.cube(place).row() >= top && graph.cube(place).row() <= bottom;
    }
  }

  /**
   * Four bits for each of nine open cubes. That leaves three bits each for their digits in a {@code
   * long}.
   */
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

  /**
   * Records the connections of a variable whose value is not 0, given those of its cubes that are
   * in the band.
   */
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
