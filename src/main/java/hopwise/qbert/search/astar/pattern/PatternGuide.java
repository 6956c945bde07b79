package hopwise.qbert.search.astar.pattern;

import static hopwise.qbert.search.astar.pattern.Figures.BOTH;
import static hopwise.qbert.search.astar.pattern.Figures.EVEN;
import static hopwise.qbert.search.astar.pattern.Figures.INSIDE;
import static hopwise.qbert.search.astar.pattern.Figures.ODD;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.search.bounds.Balance;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import java.util.Arrays;
import java.util.List;

/**
 * Additive pattern databases (Korf and Felner, 2002). Every landing is in exactly one region, so
 * the regions' fewest landings add up to a lower bound. A route ends inside one region and outside
 * all the others, so the bound is the least over that choice. The sums for even and for odd rows
 * must also {@link Balance}.
 */
public final class PatternGuide {
  private static final int REMEMBERED_BITS = 10;

  private final Graph graph;
  private final Balance balance;
  private final PatternTable[] tables;

  /** By region and node. */
  private final int[][] spots;

  /** By digit: pairs of a region that sees it, and its weight in that region's colouring. */
  private final int[][] weights;

  /**
   * The position that was estimated last, and each region's colouring in it. The next is usually
   * much the same, so only the digits that differ are read.
   */
  private final long[] last;

  /** One more "colouring" follows the regions': the number of discs left that keep the parity. */
  private final int[] colourings;

  private final long[] figures;

  /** The sums that were balanced last, by their hash, and the bound of each. No key is 0. */
  private final long[] sumsMet = new long[1 << REMEMBERED_BITS];

  private final int[] boundsMet = new int[sumsMet.length];

  PatternGuide(Graph graph, List<Projection> projections, List<PatternTable> tables) {
    this.graph = graph;
    Packing packing = new Packing(graph);
    this.tables = tables.toArray(PatternTable[]::new);
    balance = new Balance(graph);
    spots = projections.stream().map(Projection::spots).toArray(int[][]::new);
    last = new long[packing.words()];
    colourings = new int[projections.size() + 1];
    figures = new long[projections.size()];
    IntArrayList[] uses = new IntArrayList[packing.digits()];
    Arrays.setAll(uses, digit -> new IntArrayList());
    for (int region = 0; region < projections.size(); region++) {
      Projection projection = projections.get(region);
      for (int i = 0; i < projection.digits().length; i++) {
        uses[projection.digits()[i]].add(region, projection.shape().weight(i));
      }
    }
    for (int disc = 0; disc < graph.discCount(); disc++) {
      uses[packing.discDigit(disc)].add(projections.size(), balance.keepsParity(disc) ? 1 : 0);
    }
    weights = Arrays.stream(uses).map(IntArrayList::toArray).toArray(int[][]::new);
  }

  /**
   * The landings that a position needs at least, or {@link Graph#NEVER}.
   *
   * @param node where Q*bert is in the graph that the projections were made from
   */
  public int estimate(long[] bits, int place, int node) {
    read(bits, node);
    int even = outside(EVEN);
    int odd = outside(ODD);
    int both = outside(BOTH);
    int bound = Graph.NEVER;
    for (int end = 0; end < tables.length; end++) {
      int hops = both + gainInside(end, BOTH);
      if (hops < bound) {
        int onEven = even + gainInside(end, EVEN);
        int onOdd = odd + gainInside(end, ODD);
        bound = Math.min(bound, balanced(place, onEven, onOdd, hops));
      }
    }
    return bound;
  }

  /** The sum of the regions' landings, without the balance that rounds an estimate up in steps. */
  int landings(long[] bits, int node) {
    read(bits, node);
    int gain = Graph.NEVER;
    for (int end = 0; end < tables.length; end++) {
      gain = Math.min(gain, gainInside(end, BOTH));
    }
    return outside(BOTH) + gain;
  }

  private void read(long[] bits, int node) {
    follow(bits);
    for (int region = 0; region < tables.length; region++) {
      figures[region] = tables[region].figures(colourings[region], spots[region][node]);
    }
  }

  /** The sum of one figure, as if the route ended outside every region. */
  private int outside(int figure) {
    int sum = 0;
    for (long regionsFigures : figures) {
      sum += Figures.get(regionsFigures, figure);
    }
    return sum;
  }

  /** Few different sums are ever met, and looking one up is far quicker than balancing it. */
  private int balanced(int place, int onEven, int onOdd, int hops) {
    int discs = colourings[tables.length];
    long sums = ((long) onEven << 16 | onOdd) << 16 | hops;
    long key = ((sums << 10 | discs) << 1 | (graph.cube(place).row() & 1)) + 1;
    int slot = (int) ((key * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - REMEMBERED_BITS));
    if (sumsMet[slot] != key) {
      sumsMet[slot] = key;
      boundsMet[slot] = balance.lowerBound(place, discs, onEven, onOdd, hops);
    }
    return boundsMet[slot];
  }

  /** What a figure changes by if the route ends inside the region. */
  private int gainInside(int region, int figure) {
    return Figures.get(figures[region], INSIDE + figure) - Figures.get(figures[region], figure);
  }

  private void follow(long[] bits) {
    for (int word = 0; word < bits.length; word++) {
      while (bits[word] != last[word]) {
        int digit = Packing.firstDifference(word, bits[word] ^ last[word]);
        int change = Packing.get(bits, digit) - Packing.get(last, digit);
        Packing.add(last, digit, change);
        for (int i = 0; i < weights[digit].length; i += 2) {
          colourings[weights[digit][i]] += change * weights[digit][i + 1];
        }
      }
    }
  }
}
