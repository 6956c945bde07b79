package hopwise.qbert.search.lagrangian;

import com.carrotsearch.hppc.CharArrayList;
import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import hopwise.qbert.search.run.Crew;
import java.util.Arrays;

/**
 * The nearly cheapest paths of one diagram, often a hundredth of it, on which prices are tuned.
 *
 * <p>The cost of the cheapest path is a jagged function of the prices. The <em>soft minimum</em>,
 * {@code −log Σ exp(−cost)} over all paths with costs in units of a temperature, is smooth. Its
 * gradient is how often each value occurs when paths are drawn with those weights. One pass
 * forwards and one backwards give both (the forward–backward algorithm).
 */
final class Core {
  /**
   * An arc is kept if its cheapest path is within this many temperatures of the cheapest of all. A
   * dearer path has a weight below {@code exp(−24)}, which stays small even when the prices move.
   */
  private static final int REACH = 24;

  /**
   * Eight bytes for the arc itself, and about six for its part of the states and of spare room in
   * the lists.
   */
  private static final long BYTES_PER_ARC = 14;

  /**
   * The weights {@code exp(−slack)} are looked up in a table. With this many entries for each
   * temperature, they are right to within 2%.
   */
  private static final int WEIGHTS_PER_TEMPERATURE = 32;

  private static final float[] WEIGHTS = new float[REACH * WEIGHTS_PER_TEMPERATURE + 2];

  static {
    for (int i = 0; i < WEIGHTS.length; i++) {
      WEIGHTS[i] = (float) StrictMath.exp(-i / (double) WEIGHTS_PER_TEMPERATURE);
    }
  }

  /** A layer's arcs, sorted by value, and the weight of the paths that reach each of its states. */
  private static final class Layer {
    final int[] firsts;
    final CharArrayList from = new CharArrayList();
    final CharArrayList to = new CharArrayList();
    final FloatArrayList weights = new FloatArrayList();
    final double[] reached;

    Layer(int values, int states) {
      firsts = new int[values + 1];
      reached = new double[states];
    }
  }

  /** The states of one of the diagram's layers that are kept, numbered as they are met. */
  private static final class Kept {
    final IntArrayList states = new IntArrayList();

    /** By how much the cheapest path through each is dearer than the cheapest of all. */
    final IntArrayList slacks = new IntArrayList();

    private final char[] numbersPlusOne;

    Kept(int all) {
      numbersPlusOne = new char[all];
    }

    char keep(int state, int slack) {
      if (numbersPlusOne[state] == 0) {
        states.add(state);
        slacks.add(slack);
        numbersPlusOne[state] = (char) states.size();
      }
      int number = numbersPlusOne[state] - 1;
      slacks.set(number, Math.min(slacks.get(number), slack));
      return (char) number;
    }
  }

  private final int[] variables;
  private final Layer[] layers;
  private int widest = 1;
  private long size;

  /**
   * The core of the estimate's diagram with this index. The temperature is in the units of the
   * prices.
   */
  Core(Estimate estimate, int index, double temperature, Crew.Meter meter) {
    Diagram diagram = estimate.prices().diagrams().get(index);
    int[][] toGo = estimate.toGo()[index];
    variables = diagram.variables();
    layers = new Layer[variables.length];
    int reach = (int) (REACH * temperature);
    Kept here = new Kept(toGo[0].length);
    here.keep(Diagram.FIRST, 0);
    for (int i = 0; i < layers.length; i++) {
      int[] costs = estimate.prices().costs(index)[variables[i]];
      char[] arcs = diagram.layer(i);
      Kept next = new Kept(toGo[i + 1].length);
      Layer layer = new Layer(costs.length, here.states.size());
      for (int value = 0; value < costs.length; value++) {
        for (int from = 0; from < here.states.size(); from++) {
          int to = arcs[here.states.get(from) * costs.length + value];
          int slack = costs[value] + toGo[i + 1][to] - toGo[i][here.states.get(from)];
          if (slack + here.slacks.get(from) <= reach) {
            layer.from.add((char) from);
            layer.to.add(next.keep(to, slack + here.slacks.get(from)));
            layer.weights.add(WEIGHTS[(int) (slack * WEIGHTS_PER_TEMPERATURE / temperature + 0.5)]);
          }
        }
        layer.firsts[value + 1] = layer.from.size();
      }
      meter.charge(BYTES_PER_ARC * layer.from.size());
      layers[i] = layer;
      size += layer.from.size();
      widest = Math.max(widest, next.states.size());
      here = next;
    }
  }

  long size() {
    return size;
  }

  /**
   * The soft minimum after a change of the costs, less a constant that does not depend on the
   * change.
   *
   * @param changes by variable and value, in temperatures
   * @param chances is filled with the chance of each value of each variable
   */
  double softMinimum(double[][] changes, double[][] chances) {
    double[] after = new double[widest];
    double soft = 0;
    double total = 1;
    layers[0].reached[0] = 1;
    for (int i = 0; i < layers.length; i++) {
      double[] factors = chances[variables[i]];
      double[] next = i + 1 < layers.length ? layers[i + 1].reached : after;
      Arrays.fill(next, 0);
      // Dividing by each layer's total keeps the weights within a double's range.
      double scale = 1 / total;
      total = 0;
      for (int value = 0; value < factors.length; value++) {
        if (layers[i].firsts[value] < layers[i].firsts[value + 1]) {
          factors[value] = StrictMath.exp(-changes[variables[i]][value]) * scale;
          total += forwards(layers[i], value, factors[value], next);
        }
      }
      soft -= StrictMath.log(total);
    }
    Arrays.fill(after, 1 / total);
    double[] before = new double[widest];
    for (int i = layers.length - 1; i >= 0; i--) {
      double[] factors = chances[variables[i]];
      Arrays.fill(before, 0, layers[i].reached.length, 0);
      for (int value = 0; value < factors.length; value++) {
        factors[value] = backwards(layers[i], value, factors[value], after, before);
      }
      double[] spare = after;
      after = before;
      before = spare;
    }
    return soft;
  }

  private static double forwards(Layer layer, int value, double factor, double[] next) {
    double total = 0;
    for (int arc = layer.firsts[value], limit = layer.firsts[value + 1]; arc < limit; arc++) {
      double weight = factor * layer.weights.buffer[arc] * layer.reached[layer.from.buffer[arc]];
      next[layer.to.buffer[arc]] += weight;
      total += weight;
    }
    return total;
  }

  private static double backwards(
      Layer layer, int value, double factor, double[] after, double[] before) {
    double chance = 0;
    for (int arc = layer.firsts[value], limit = layer.firsts[value + 1]; arc < limit; arc++) {
      double weight = factor * layer.weights.buffer[arc] * after[layer.to.buffer[arc]];
      before[layer.from.buffer[arc]] += weight;
      chance += layer.reached[layer.from.buffer[arc]] * weight;
    }
    return chance;
  }
}
