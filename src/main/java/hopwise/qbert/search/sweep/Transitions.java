package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.run.Allowance;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * All the ways from a state before one {@link Stage} to a state after it, in flat arrays. They
 * serve the two inner loops, which fill the {@link CostTable} and search.
 *
 * <p>A stage may have millions of states, but it reads only a state's prefix and upper digit. Those
 * two are the state's <em>case</em>, and there are few cases. A <em>transition</em> is one of the
 * stage's {@link Choices} made in one case. The other digits only move to new positions, by the
 * same rule for every choice. So the successors of a state are:
 *
 * <pre>
 * for (int t = first(caseOf(state)); t &lt; limit(caseOf(state), ended); t++) {
 *   int next = base(state) + successor[t];  // for cost[t] more hops
 * }
 * </pre>
 *
 * <p>A choice gives no transition if it overfills the upper neighbour's degree, or if the same
 * choice with one stride fewer leads to the same state. Neither can be part of a shortest route.
 */
final class Transitions {
  final Stage stage;

  /** For each transition, the hops that it adds. */
  final int[] cost;

  /** For each transition, the next state's number less its {@link #base}. */
  final int[] successor;

  /** For each transition, the index of its choice in {@link #choices}. */
  private final int[] made;

  private final Choice[] choices;

  /**
   * The transitions of case c begin at {@code starts[2c]}. Those that end the route come last, from
   * {@code starts[2c + 1]}.
   */
  private final int[] starts;

  private final int upperRadix;
  private final int rests;
  private final int block;

  Transitions(Stage stage, Allowance allowance, @Nullable SplittableRandom random) {
    this.stage = stage;
    upperRadix = stage.upperRadix();
    rests = Math.toIntExact(stage.rests());
    block = stage.block();
    Choices listed = new Choices(stage, allowance, random);
    choices = listed.all.toArray(new Choice[0]);
    int cases = stage.prefixes() * upperRadix;
    allowance.spend(Integer.BYTES * (3L * choices.length * upperRadix + 2L * cases));
    made = new int[choices.length * upperRadix];
    cost = new int[made.length];
    successor = new int[made.length];
    starts = new int[2 * cases + 1];
    for (int prefix = 0, range = 0; prefix < stage.prefixes(); prefix++) {
      for (int upper = 0; upper < upperRadix; upper++) {
        for (int at = 2 * prefix; at < 2 * prefix + 2; at++, range++) {
          starts[range + 1] = add(starts[range], listed.starts[at], listed.starts[at + 1], upper);
        }
      }
    }
  }

  Choice choice(int transition) {
    return choices[made[transition]];
  }

  /** A state's prefix and upper digit, as one number. */
  int caseOf(int state) {
    return state / upperRadix / rests * upperRadix + state % upperRadix;
  }

  /** The part of the next state's number that no choice changes. */
  int base(int state) {
    return state / upperRadix % rests * block;
  }

  /** The case's first transition. */
  int first(int stateCase) {
    return starts[2 * stateCase];
  }

  /**
   * The index after the case's last transition.
   *
   * @param ended 1 if the route's end is on a retired site, which leaves out the transitions that
   *     end it here; otherwise 0
   */
  int limit(int stateCase, int ended) {
    return starts[2 * stateCase + 2 - ended];
  }

  /**
   * Adds the transitions of the choices {@code from} to {@code to}, for this digit of the upper
   * neighbour. Returns the next free index.
   */
  private int add(int firstFree, int from, int to, int upperDigit) {
    int transition = firstFree;
    Degrees upper = stage.up().degrees();
    int offset = upperDigit - stage.up().edge().fixed();
    int stride = stage.up().stride();
    int weight = stage.down().radix();
    for (int c = from; c < to; c++) {
      Choice choice = choices[c];
      int digit = upper.digit(offset + choice.up());
      boolean wasteful =
          choice.spareStride() && digit == upper.digit(offset + choice.up() - stride);
      if (digit != Degrees.TOO_MANY && !wasteful) {
        made[transition] = c;
        cost[transition] = choice.cost();
        successor[transition++] = choice.successor() + digit * weight;
      }
    }
    return transition;
  }
}
