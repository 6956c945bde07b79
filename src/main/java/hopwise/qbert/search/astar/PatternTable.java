package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.search.astar.Pattern.Shape;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import java.util.Arrays;

/**
 * The fewest landings that a region's cubes get, for each of its colourings and each spot. A
 * <em>state</em> is such a pair. It has six figures: the landings on even rows, on odd rows and on
 * both, for routes that end inside the region and for those that end outside it.
 *
 * <p>Each figure is filled in by a breadth-first search backwards from the finished region, in
 * which a hop costs 1 if its landing counts and 0 if not.
 */
final class PatternTable {
  static final int EVEN = 0;
  static final int ODD = 1;
  static final int BOTH = 2;

  /** Is added to one of those three for a route that ends inside the region. */
  static final int INSIDE = 3;

  static final int FIGURES = 6;

  private static final int NO_WAY = 0xff;
  private static final int STATES_PER_CHECK = 1 << 14;

  private final byte[] figures;
  private final int spots;

  /** The caller pays for the table, and this for what it needs while it is filled. */
  PatternTable(Shape shape, Allowance allowance, Runnable check) {
    spots = shape.cubes().size();
    figures = new byte[Math.toIntExact(bytes(shape))];
    Filling filling = new Filling(shape, allowance, check);
    for (int figure = 0; figure < FIGURES; figure++) {
      byte[] landings = filling.fill(figure % INSIDE, figure >= INSIDE);
      for (int state = 0; state < landings.length; state++) {
        figures[FIGURES * state + figure] = landings[state];
      }
    }
  }

  static long bytes(Shape shape) {
    return FIGURES * shape.states();
  }

  int state(int colouring, int spot) {
    return colouring * spots + spot;
  }

  /** One of a state's figures, or {@link Graph#NEVER} if no such route finishes the region. */
  int landings(int state, int figure) {
    int landings = figures[FIGURES * state + figure] & 0xff;
    return landings == NO_WAY ? Graph.NEVER : landings;
  }

  private static final class Filling {
    private final Shape shape;
    private final Runnable check;
    private final int spots;
    private final int[] weights;
    private final long[] hops;

    /** By spot: the first of the hops that end on it. */
    private final int[] firstHops;

    private final byte[] landings;

    /** The states that need as many landings as is now being looked at, and one more. */
    private IntArrayList level;

    private IntArrayList nextLevel;

    Filling(Shape shape, Allowance allowance, Runnable check) {
      this.shape = shape;
      this.check = check;
      spots = shape.cubes().size();
      weights = new int[shape.radixes().size()];
      Arrays.setAll(weights, shape::weight);
      hops = shape.hops().toArray();
      firstHops = new int[spots + 1];
      for (long hop : hops) {
        firstHops[Pattern.to(hop) + 1]++;
      }
      for (int spot = 0; spot < spots; spot++) {
        firstHops[spot + 1] += firstHops[spot];
      }
      allowance.spend(shape.states());
      landings = new byte[(int) shape.states()];
      level = allowance.intList();
      nextLevel = allowance.intList();
    }

    byte[] fill(int rows, boolean endsInside) {
      Arrays.fill(landings, (byte) NO_WAY);
      addEnds(endsInside);
      for (int count = 0, visited = 0; !level.isEmpty(); count++) {
        if (count + 1 == NO_WAY) {
          throw new LimitReached(Limit.MEMORY);
        }
        while (!level.isEmpty()) {
          int state = level.removeLast();
          if ((landings[state] & 0xff) == count) {
            undoLanding(state / spots, state % spots, count, rows);
          }
          if (++visited % STATES_PER_CHECK == 0) {
            check.run();
          }
        }
        IntArrayList empty = level;
        level = nextLevel;
        nextLevel = empty;
      }
      return landings;
    }

    /** The cubes are finished, and the discs, whose digits are the highest, may be in any state. */
    private void addEnds(boolean inside) {
      int cubes = Arrays.stream(shape.cubes().toArray()).max().orElseThrow() + 1;
      for (int end : shape.ends().toArray()) {
        if (inside == (shape.cubes().get(end) != Pattern.NO_DIGIT)) {
          for (int state = end; state < landings.length; state += shape.weight(cubes) * spots) {
            landings[state] = 0;
            level.add(state);
          }
        }
      }
    }

    private void undoLanding(int colouring, int spot, int count, int rows) {
      int cube = shape.cubes().get(spot);
      if (cube == Pattern.NO_DIGIT) {
        undoHops(colouring, spot, count, level);
        return;
      }
      boolean counts = rows == BOTH || rows == shape.parities().get(cube);
      int before = counts ? count + 1 : count;
      IntArrayList queue = counts ? nextLevel : level;
      int radix = shape.radixes().get(cube);
      int needed = colouring / weights[cube] % radix;
      if (needed + 1 < radix) {
        undoHops(colouring + weights[cube], spot, before, queue);
      }
      if (needed + 1 == shape.periods().get(cube)) {
        undoHops(colouring - needed * weights[cube], spot, before, queue);
      }
    }

    private void undoHops(int colouring, int spot, int count, IntArrayList queue) {
      for (int i = firstHops[spot]; i < firstHops[spot + 1]; i++) {
        int disc = Pattern.disc(hops[i]);
        if (disc == Pattern.NO_DIGIT || colouring / weights[disc] % 2 == 0) {
          int before = disc == Pattern.NO_DIGIT ? colouring : colouring + weights[disc];
          int state = before * spots + Pattern.from(hops[i]);
          if (count < (landings[state] & 0xff)) {
            landings[state] = (byte) count;
            queue.add(state);
          }
        }
      }
    }
  }
}
