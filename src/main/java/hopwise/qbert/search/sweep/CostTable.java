package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.List;

/**
 * The sweep's heuristic: for each step and state, the fewest hops that give all the remaining cubes
 * an allowed degree, whether or not those hops are connected. Dropping a constraint cannot make the
 * optimum longer, so it never overestimates.
 *
 * <p>It is filled by dynamic programming, from the last step to the first. An entry is a byte: the
 * hops above the least entry of the next step, capped at 127 (which only weakens it), or {@link
 * #NONE}.
 *
 * <p>States do not say whether the end has been placed. Each hop adds 2 to the sum of all degrees,
 * and only the start and the end make a degree odd, so the parity of the open cubes' digits tells.
 * That halves the table.
 */
final class CostTable {
  /** Masked by {@link #WIDEN}, this becomes larger than any sum of costs without a branch. */
  private static final byte NONE = -1;

  private static final int WIDEN = 0xffff;
  private static final int LOOKUPS_PER_CHECK = 1 << 20;

  private final byte[][] entries;
  private final int[] floors;

  CostTable(Moves[] moves, Allowance allowance, Search search) {
    int steps = moves.length;
    entries = new byte[steps + 1][];
    floors = new int[steps + 1];
    entries[steps] = new byte[1];
    for (Moves step : moves) {
      allowance.spend(step.step.states());
    }
    int least = 0;
    for (int i = steps - 1; i >= 0; i--) {
      entries[i] = new byte[(int) moves[i].step.states()];
      floors[i] = floors[i + 1] + least;
      least = pass(moves[i], entries[i + 1], least, entries[i], search);
    }
  }

  /** Roughly the work of building the table of these steps, or the largest long. */
  static long lookups(List<Step> steps) {
    return (long)
        steps.stream().mapToDouble(step -> (double) step.states() * step.branching()).sum();
  }

  /** The bound for a state before step {@code i}, or {@link Graph#NEVER}. */
  int at(int i, int state) {
    return hops(entries[i][state], floors[i]);
  }

  /** For loops that read many states of one step: {@link #at} in three parts. */
  byte[] entries(int i) {
    return entries[i];
  }

  int floor(int i) {
    return floors[i];
  }

  static int hops(byte entry, int floor) {
    return entry == NONE ? Graph.NEVER : floor + entry;
  }

  /** Fills {@code before} from {@code after}, whose least entry is given; returns its own. */
  private static int pass(Moves moves, byte[] after, int least, byte[] before, Search search) {
    Step step = moves.step;
    int rests = (int) step.rests();
    int[] radices = step.rest().toArray();
    int[] digits = new int[radices.length];
    int restsPerCheck = 1 + LOOKUPS_PER_CHECK / (1 + moves.cost.length);
    int parity = step.parity();
    int leastBefore = Byte.MAX_VALUE;
    for (int rest = 0; rest < rests; rest++) {
      if (rest % restsPerCheck == 0) {
        search.check();
      }
      leastBefore = Math.min(leastBefore, fill(moves, rest, rests, parity, after, least, before));
      parity ^= increment(digits, radices);
    }
    return leastBefore;
  }

  /** Fills the entries of one rest, and returns the least of them. */
  private static int fill(
      Moves moves, int rest, int rests, int restParity, byte[] after, int least, byte[] before) {
    Step step = moves.step;
    int base = rest * step.block();
    int upperRadix = step.upperRadix();
    int[] successor = moves.successor;
    int[] cost = moves.cost;
    int leastBefore = WIDEN;
    for (int carry = 0, stateCase = 0, state = rest * upperRadix;
        carry < step.carryRadix();
        carry++) {
      for (int digit = 0; digit < step.ownRadix(); digit++, state += rests * upperRadix) {
        for (int upper = 0; upper < upperRadix; upper++, stateCase++) {
          int limit = moves.limit(stateCase, (restParity + carry + digit + upper) & 1);
          int best = WIDEN;
          for (int move = moves.first(stateCase); move < limit; move++) {
            best = Math.min(best, (after[base + successor[move]] & WIDEN) + cost[move]);
          }
          best -= least;
          before[state + upper] = best > WIDEN / 2 ? NONE : (byte) Math.min(best, Byte.MAX_VALUE);
          leastBefore = Math.min(leastBefore, best);
        }
      }
    }
    return leastBefore;
  }

  /** Counts up in mixed radix, and returns 1 if the parity of the digits' sum changed. */
  private static int increment(int[] digits, int[] radices) {
    int change = 0;
    for (int i = digits.length - 1; i >= 0; i--) {
      if (++digits[i] < radices[i]) {
        return (change + 1) & 1;
      }
      change += radices[i] - 1;
      digits[i] = 0;
    }
    return 0;
  }
}
