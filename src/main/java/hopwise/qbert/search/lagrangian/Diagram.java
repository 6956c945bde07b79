package hopwise.qbert.search.lagrangian;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.search.run.Crew;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A decision diagram: all the ways of giving values to some variables that a set of {@link Rules}
 * accepts, as the paths through a layered graph. Each variable has a layer of states, and each
 * state an arc for each value. In every layer, state 0 stands for "no way on".
 *
 * <p>It is built forwards from the rules, and then reduced backwards by merging states with equal
 * arcs (Bryant, 1986). Time and memory are linear in its {@link #size}.
 */
final class Diagram {
  /** What the rules answer for a value that is not allowed. */
  static final long DEAD = -1;

  /** The state before the first variable. */
  static final int FIRST = 1;

  /**
   * Stands for an infinite cost, which is that of state 0. All real costs together must stay below
   * half of it.
   */
  static final int FAR = 1 << 30;

  /** A machine that reads values in the order of {@link Counts}, starting in the state 0L. */
  interface Rules {
    /** Whether the rules read this variable. */
    boolean has(int variable);

    /** The state after a variable has this value, or {@link #DEAD}. */
    long next(long state, int variable, int value);

    /** Whether the rules are kept if this is the state after the last variable. */
    boolean accepts(long last);

    /** These rules as a certificate names them, with a cost for each value of their variables. */
    Evidence.Part priced(List<int[]> costs);
  }

  private final Rules rules;
  private final int[] variables;
  private final char[][] layers;
  private final long[] lastStates;
  private final boolean empty;

  Diagram(Counts counts, Rules rules, Crew.Meter meter) {
    this.rules = rules;
    variables = IntStream.range(0, counts.size()).filter(rules::has).toArray();
    layers = new char[variables.length][];
    LongArrayList states = LongArrayList.from(DEAD, 0);
    LongIntHashMap numbers = new LongIntHashMap();
    for (int i = 0; i < layers.length; i++) {
      int size = states.size() * counts.get(variables[i]).values();
      meter.charge((long) Character.BYTES * size);
      layers[i] = new char[size];
      states = expand(rules, variables[i], states, layers[i], numbers);
    }
    char[] merged = new char[states.size()];
    LongArrayList accepted = new LongArrayList();
    for (int state = FIRST; state < merged.length; state++) {
      if (rules.accepts(states.get(state))) {
        accepted.add(states.get(state));
        merged[state] = (char) accepted.size();
      }
    }
    lastStates = accepted.toArray();
    for (int i = layers.length - 1; i >= 0; i--) {
      meter.charge(0);
      merged = reduce(i, counts.get(variables[i]).values(), merged);
    }
    empty = merged[FIRST] == 0;
  }

  Rules rules() {
    return rules;
  }

  /** Whether the rules accept nothing. */
  boolean isEmpty() {
    return empty;
  }

  /** The variable of each layer. Callers leave the array as it is. */
  int[] variables() {
    return variables;
  }

  /**
   * The state to which each arc of a layer leads, at {@code state · values + value}. Callers leave
   * the array as it is.
   */
  char[] layer(int layer) {
    return layers[layer];
  }

  /** The rules' own states after the last layer, from state 1 on. */
  long[] lastStates() {
    return lastStates.clone();
  }

  /** The number of arcs. */
  long size() {
    return Arrays.stream(layers).mapToLong(layer -> layer.length).sum();
  }

  /**
   * The least cost from each state of each layer to the end.
   *
   * @param costs by variable and value
   * @param lastCosts for each of the {@link #lastStates}
   */
  int[][] toGo(int[][] costs, int[] lastCosts) {
    int[][] toGo = new int[layers.length + 1][];
    toGo[layers.length] = IntStream.concat(IntStream.of(FAR), Arrays.stream(lastCosts)).toArray();
    for (int i = layers.length - 1; i >= 0; i--) {
      toGo[i] = cheapest(layers[i], costs[variables[i]], toGo[i + 1]);
    }
    return toGo;
  }

  private static int[] cheapest(char[] layer, int[] costs, int[] after) {
    int[] here = new int[layer.length / costs.length];
    Arrays.fill(here, FAR);
    for (int value = 0; value < costs.length; value++) {
      int cost = costs[value];
      for (int state = FIRST; state < here.length; state++) {
        here[state] = Math.min(here[state], cost + after[layer[state * costs.length + value]]);
      }
    }
    return here;
  }

  /** Fills a layer's arcs, and returns the states that they lead to. */
  private static LongArrayList expand(
      Rules rules, int variable, LongArrayList states, char[] layer, LongIntHashMap numbers) {
    int values = layer.length / states.size();
    LongArrayList after = LongArrayList.from(DEAD);
    numbers.clear();
    for (int state = FIRST; state < states.size(); state++) {
      for (int value = 0; value < values; value++) {
        long next = rules.next(states.get(state), variable, value);
        if (next != DEAD) {
          int at = numbers.indexOf(next);
          int number = numbers.indexExists(at) ? numbers.indexGet(at) : after.size();
          if (number > Character.MAX_VALUE) {
            throw new TooWide();
          } else if (number == after.size()) {
            numbers.indexInsert(at, next, number);
            after.add(next);
          }
          layer[state * values + value] = (char) number;
        }
      }
    }
    return after;
  }

  /**
   * Merges the states of a layer that have equal arcs. It takes the new number of each state of the
   * next layer, and returns the new number of each of this layer's.
   */
  private char[] reduce(int i, int values, char[] after) {
    char[] layer = layers[i];
    char[] merged = new char[layer.length / values];
    int[] table = new int[Integer.highestOneBit(4 * merged.length)];
    int kept = 0;
    for (int state = 0; state < merged.length; state++) {
      int row = kept * values;
      int hash = 0;
      for (int value = 0; value < values; value++) {
        layer[row + value] = after[layer[state * values + value]];
        hash = (hash + layer[row + value]) * 0x9e3779b9;
        hash ^= hash >>> 15;
      }
      int at = hash & (table.length - 1);
      while (table[at] != 0 && !sameArcs(layer, (table[at] - 1) * values, row, values)) {
        at = (at + 1) & (table.length - 1);
      }
      if (table[at] == 0) {
        table[at] = ++kept;
      }
      merged[state] = (char) (table[at] - 1);
    }
    layers[i] = Arrays.copyOf(layer, kept * values);
    return merged;
  }

  private static boolean sameArcs(char[] layer, int one, int other, int values) {
    return Arrays.equals(layer, one, one + values, layer, other, other + values);
  }
}
