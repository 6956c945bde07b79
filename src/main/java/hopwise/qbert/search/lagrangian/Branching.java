package hopwise.qbert.search.lagrangian;

import java.util.Arrays;

/**
 * Makes the child of a {@link Node} for a value of the next variable, and works out its estimate.
 *
 * <p>A node has a state in every diagram. Its estimate starts at the bound of the prices. When a
 * value takes an arc that is dearer than the diagram's cheapest way on, the difference is added. So
 * the estimate is always the cost of the arcs taken plus the cheapest ways on. It never falls, and
 * it never exceeds the cost of any completion.
 */
final class Branching {
  /** One diagram's layer for a variable, and where in a node that diagram's state is kept. */
  @SuppressWarnings("ArrayRecordComponent") // Views of the estimate's tables, which are only read.
  private record Layer(int word, int shift, char[] arcs, int[] costs, int[] before, int[] after) {
    int state(long[] node) {
      return (char) (node[word] >>> shift);
    }
  }

  private final Counts counts;
  private final OpenCubes open;
  private final CutCounters cuts;
  private final Layer[][] layers;
  private final long[] root;

  Branching(Estimate estimate) {
    Prices prices = estimate.prices();
    counts = prices.counts();
    open = new OpenCubes(counts);
    cuts = new CutCounters(prices);
    int bands = prices.diagrams().size() - 1;
    root = new long[Node.BANDS + (bands + 3) / 4];
    root[Node.SCORE] = Node.score(estimate.bound(), 0);
    open.begin(root);
    layers = new Layer[counts.size()][0];
    for (int index = 0; index <= bands; index++) {
      int word = index == bands ? Node.DIGITS : Node.BANDS + index / 4;
      int shift = index == bands ? Node.ENDS_SHIFT : Character.SIZE * (index % 4);
      root[word] |= (long) Diagram.FIRST << shift;
      Diagram diagram = prices.diagrams().get(index);
      int[][] toGo = estimate.toGo()[index];
      for (int i = 0; i < diagram.variables().length; i++) {
        int variable = diagram.variables()[i];
        int[] costs = prices.costs(index)[variable];
        layers[variable] = Arrays.copyOf(layers[variable], layers[variable].length + 1);
        layers[variable][layers[variable].length - 1] =
            new Layer(word, shift, diagram.layer(i), costs, toGo[i], toGo[i + 1]);
      }
    }
  }

  Counts counts() {
    return counts;
  }

  OpenCubes open() {
    return open;
  }

  /** The node before any variable is decided. */
  long[] root() {
    return root.clone();
  }

  /**
   * Fills {@code estimates} with the estimate after each value of a variable, before the cuts add
   * to it.
   */
  void estimate(long[] node, int variable, long[] estimates) {
    int values = estimates.length;
    Arrays.fill(estimates, Node.estimate(node[Node.SCORE]));
    for (Layer layer : layers[variable]) {
      int state = layer.state(node);
      long before = layer.before[state];
      for (int value = 0; value < values; value++) {
        estimates[value] +=
            layer.costs[value] + layer.after[layer.arcs[state * values + value]] - before;
      }
    }
  }

  /** Writes the node that a value leads to, given its {@link #estimate}; false if there is none. */
  boolean make(long[] node, int variable, int value, int estimate, long[] child) {
    System.arraycopy(node, 0, child, 0, node.length);
    if (!open.decide(child, variable, value)) {
      return false;
    }
    int values = counts.get(variable).values();
    for (Layer layer : layers[variable]) {
      int state = layer.state(node);
      child[layer.word] ^= (long) (state ^ layer.arcs[state * values + value]) << layer.shift;
    }
    int surplus = cuts.count(child, variable, value);
    int hops = Node.hops(node[Node.SCORE]) + counts.get(variable).hops(value);
    child[Node.SCORE] = Node.score(estimate + surplus, hops);
    child[Node.ORIGIN] = node[Node.ORIGIN] * values + value;
    return surplus != CutCounters.BROKEN;
  }
}
