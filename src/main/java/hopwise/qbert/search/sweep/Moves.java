package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.run.Allowance;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One step's {@link Choices} in flat arrays, for the two inner loops: filling the {@link CostTable}
 * and searching.
 *
 * <p>A step reads only a state's prefix and upper digit, which together are its <em>case</em>. A
 * <em>move</em> is a choice in a case. Each case's moves are a range of the arrays, with those that
 * end the route last.
 */
final class Moves {
  final Step step;

  /** By move: its cost, and the next state's number less its {@link #base}. */
  final int[] cost;

  final int[] successor;

  /** By move: which of the {@link #choices} it makes. */
  private final int[] made;

  private final Choice[] choices;

  /** Case c's moves start at [2c], and those of them that end the route at [2c + 1]. */
  private final int[] starts;

  private final int upperRadix;
  private final int rests;
  private final int block;

  Moves(Step step, Allowance allowance, @Nullable SplittableRandom random) {
    this.step = step;
    upperRadix = step.upperRadix();
    rests = Math.toIntExact(step.rests());
    block = step.block();
    Choices listed = new Choices(step, allowance, random);
    choices = listed.all.toArray(new Choice[0]);
    int cases = step.prefixes() * upperRadix;
    allowance.spend(Integer.BYTES * (3L * choices.length * upperRadix + 2L * cases));
    made = new int[choices.length * upperRadix];
    cost = new int[made.length];
    successor = new int[made.length];
    starts = new int[2 * cases + 1];
    for (int prefix = 0, range = 0; prefix < step.prefixes(); prefix++) {
      for (int upper = 0; upper < upperRadix; upper++) {
        for (int at = 2 * prefix; at < 2 * prefix + 2; at++, range++) {
          starts[range + 1] = add(starts[range], listed.starts[at], listed.starts[at + 1], upper);
        }
      }
    }
  }

  Choice choice(int move) {
    return choices[made[move]];
  }

  /** A state's prefix and upper digit, as one number. */
  int caseOf(int state) {
    return state / upperRadix / rests * upperRadix + state % upperRadix;
  }

  /** The part of the next state's number that no choice changes. */
  int base(int state) {
    return state / upperRadix % rests * block;
  }

  int first(int stateCase) {
    return starts[2 * stateCase];
  }

  /** Just past the case's last move; {@code ended} is 1 if the end has been placed, else 0. */
  int limit(int stateCase, int ended) {
    return starts[2 * stateCase + 2 - ended];
  }

  /**
   * Lists a range of choices as moves, except where the upper neighbour cannot take their hops or
   * has no use for a stride of them. Returns the next free move.
   */
  private int add(int firstMove, int from, int to, int upperDigit) {
    int move = firstMove;
    Degrees upper = step.up().degrees();
    int offset = upperDigit - step.up().edge().fixed();
    int stride = step.up().stride();
    int weight = step.down().radix();
    for (int c = from; c < to; c++) {
      Choice choice = choices[c];
      int digit = upper.digit(offset + choice.up());
      boolean wasteful =
          choice.spareStride() && digit == upper.digit(offset + choice.up() - stride);
      if (digit != Degrees.TOO_MANY && !wasteful) {
        made[move] = c;
        cost[move] = choice.cost();
        successor[move++] = choice.successor() + digit * weight;
      }
    }
    return move;
  }
}
