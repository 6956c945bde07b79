package hopwise.qbert.search.astar.pattern;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import hopwise.qbert.search.enemies.Components;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.TableCache;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The puzzle as one region sees it. Only its own cubes have colours, and hops elsewhere are free.
 * So the nodes outside it that lead to each other are one <em>spot</em>, and each node inside it is
 * a spot of its own. Some discs may be counted, and the others can be ridden again.
 *
 * @param shape all that its table depends on
 * @param digits those of the {@link Packing} that it sees: its cubes, and then the counted discs
 * @param spots by node of the {@link MoveGraph}
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and is read in hot loops.
public record Projection(Shape shape, int[] digits, int[] spots) {
  static final int NO_DIGIT = -1;

  /**
   * It names no place and no present colour, so regions of many puzzles have the same one.
   *
   * @param radixes by digit: how many values it has
   * @param periods by digit: as in a cube's demand; a disc has 0, as it is used up like such a cube
   * @param parities by digit of a cube: that of its row
   * @param cubes by spot: the digit of its cube, or {@link #NO_DIGIT} outside the region
   * @param ends the spots on which a route may end
   * @param hops sorted; see {@link #hop}
   */
  record Shape(
      IntArrayList radixes,
      IntArrayList periods,
      IntArrayList parities,
      IntArrayList cubes,
      IntArrayList ends,
      LongArrayList hops)
      implements TableCache.Key<PatternTable> {
    @Override
    public long bytes(PatternTable table) {
      return 1024 + table.bytes() + 16L * (hops.size() + cubes.size());
    }

    /** What one more in this digit adds to a colouring's number. After the last, their count. */
    int weight(int digit) {
      int weight = 1;
      for (int lower = 0; lower < digit; lower++) {
        weight *= radixes.get(lower);
      }
      return weight;
    }

    /** How many pairs of a colouring and a spot there are. */
    long states() {
      return (long) weight(radixes.size()) * cubes.size();
    }
  }

  /**
   * The projection of these places and discs.
   *
   * @param radix more than any cube ever needs
   */
  static Projection of(MoveGraph hops, Packing packing, int[] region, int[] discs, int radix) {
    Graph graph = hops.graph();
    int[] digits =
        IntStream.concat(Arrays.stream(region), Arrays.stream(discs).map(packing::discDigit))
            .toArray();
    int[] own = new int[packing.digits()];
    Arrays.fill(own, NO_DIGIT);
    Shape shape =
        new Shape(
            new IntArrayList(),
            new IntArrayList(),
            new IntArrayList(),
            new IntArrayList(),
            new IntArrayList(),
            new LongArrayList());
    for (int i = 0; i < digits.length; i++) {
      own[digits[i]] = i;
      boolean cube = i < region.length;
      shape.radixes.add(cube ? radix : 2);
      shape.periods.add(cube ? graph.demand(digits[i]).period() : 0);
    }
    Arrays.stream(region).forEach(place -> shape.parities.add(graph.cube(place).row() % 2));
    int[] places = hops.places();
    int[] heads = hops.heads();
    int[] ridden = new int[heads.length];
    for (int hop = 0; hop < heads.length; hop++) {
      int disc = hops.disc(hop);
      ridden[hop] = disc == Graph.NOWHERE ? NO_DIGIT : own[packing.discDigit(disc)];
    }
    int[] components =
        Components.of(hops, hop -> own[places[heads[hop]]] == NO_DIGIT && ridden[hop] == NO_DIGIT);
    int[] spots = numberSpots(hops, components, own, shape);
    LongArrayList all = new LongArrayList();
    for (int hop = 0; hop < heads.length; hop++) {
      if (heads[hop] != Graph.NOWHERE) {
        int from = spots[MoveGraph.tail(hop)];
        int to = spots[heads[hop]];
        int cube = MoveGraph.lands(hop) ? shape.cubes.get(to) : NO_DIGIT;
        if (from != to || cube != NO_DIGIT || ridden[hop] != NO_DIGIT) {
          all.add(hop(from, to, cube, ridden[hop]));
        }
      }
    }
    shape.hops.add(Arrays.stream(all.toArray()).sorted().distinct().toArray());
    return new Projection(shape, digits, spots);
  }

  /**
   * Packs a move between spots, so that moves sort by where they begin. It has the digits of the
   * cube that it turns and the disc that it boards, each of which may be {@link #NO_DIGIT}.
   */
  static long hop(int from, int to, int cube, int disc) {
    return (long) from << 40 | (long) to << 16 | (cube - NO_DIGIT) << 8 | (disc - NO_DIGIT);
  }

  static int from(long hop) {
    return (int) (hop >>> 40);
  }

  static int to(long hop) {
    return (int) (hop >>> 16) & 0xffffff;
  }

  static int cube(long hop) {
    return ((int) hop >>> 8 & 0xff) + NO_DIGIT;
  }

  static int disc(long hop) {
    return ((int) hop & 0xff) + NO_DIGIT;
  }

  /** The spots inside come first, so that their numbers do not depend on where the region is. */
  private static int[] numberSpots(MoveGraph hops, int[] components, int[] own, Shape shape) {
    int[] numbers = new int[hops.size()];
    Arrays.fill(numbers, Graph.NOWHERE);
    int[] spots = new int[hops.size()];
    boolean[] ends = new boolean[hops.size()];
    for (boolean inside : new boolean[] {true, false}) {
      for (int node = 0; node < spots.length; node++) {
        int place = hops.places()[node];
        if (hops.graph().reachable(place) && inside == (own[place] != NO_DIGIT)) {
          if (numbers[components[node]] == Graph.NOWHERE) {
            numbers[components[node]] = shape.cubes.size();
            shape.cubes.add(own[place]);
          }
          spots[node] = numbers[components[node]];
          ends[spots[node]] |= hops.graph().mayEndAt(place);
        }
      }
    }
    shape.ends.add(IntStream.range(0, shape.cubes.size()).filter(spot -> ends[spot]).toArray());
    return spots;
  }
}
