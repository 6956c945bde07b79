package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.List;

/**
 * The sweep's heuristic. For each stage and state, it has the fewest hops that give all the
 * remaining cubes an allowed degree, whether or not those hops are connected. Dropping a constraint
 * cannot make the optimum longer, so it never overestimates.
 *
 * <p>It is filled by dynamic programming, from the last stage to the first. An entry is one byte,
 * which holds the hops above its stage's <em>floor</em>, or {@link #NONE}. The floor is the least
 * value of the next stage. An entry is capped at 127, which only weakens it.
 *
 * <p>The route must end exactly once, yet a state does not record whether it has. Each hop adds 2
 * to the sum of all degrees, and only the start and the end make a degree odd. So the parity of the
 * open cubes' digits tells whether the end is on a retired cube. That halves the table.
 */
final class CostTable {
  /** The entry of a state that cannot be finished. */
  private static final byte NONE = -1;

  /**
   * Masking with this turns {@link #NONE} into 65,535 and leaves other entries as they are, so the
   * inner loop needs no branch.
   */
  private static final int WIDEN = 0xffff;

  /** The budget is checked after about this many lookups, which take a millisecond or two. */
  private static final int LOOKUPS_PER_CHECK = 1 << 20;

  private final byte[][] entries;
  private final int[] floors;

  CostTable(Transitions[] transitions, Allowance allowance, Search search) {
    int stages = transitions.length;
    entries = new byte[stages + 1][];
    floors = new int[stages + 1];
    entries[stages] = new byte[1];
    for (Transitions each : transitions) {
      allowance.spend(each.stage.states());
    }
    int least = 0;
    for (int i = stages - 1; i >= 0; i--) {
      entries[i] = new byte[(int) transitions[i].stage.states()];
      floors[i] = floors[i + 1] + least;
      least = pass(transitions[i], entries[i + 1], least, entries[i], search);
    }
  }

  /**
   * Roughly the work of building the table of these stages. It stops at the largest long, and does
   * not overflow.
   */
  static long lookups(List<Stage> stages) {
    return (long)
        stages.stream().mapToDouble(stage -> (double) stage.states() * stage.branching()).sum();
  }

  /** The bound for a state before stage {@code i}, or {@link Graph#NEVER}. */
  int at(int i, int state) {
    return hops(entries[i][state], floors[i]);
  }

  /**
   * A loop that reads many states of one stage fetches these and the {@link #floor} once, and
   * passes them to {@link #hops}.
   */
  byte[] entries(int i) {
    return entries[i];
  }

  int floor(int i) {
    return floors[i];
  }

  static int hops(byte entry, int floor) {
    return entry == NONE ? Graph.NEVER : floor + entry;
  }

  /**
   * Fills one stage's entries from those of the next stage, of which {@code least} is the least.
   * Returns the least of the new entries.
   */
  private static int pass(
      Transitions transitions, byte[] after, int least, byte[] before, Search search) {
    Stage stage = transitions.stage;
    int rests = (int) stage.rests();
    int[] radices = stage.rest().toArray();
    int[] digits = new int[radices.length];
    int restsPerCheck = 1 + LOOKUPS_PER_CHECK / (1 + transitions.cost.length);
    int parity = stage.parity();
    int leastBefore = Byte.MAX_VALUE;
    for (int rest = 0; rest < rests; rest++) {
      if (rest % restsPerCheck == 0) {
        search.check();
      }
      leastBefore =
          Math.min(leastBefore, fill(transitions, rest, rests, parity, after, least, before));
      parity ^= increment(digits, radices);
    }
    return leastBefore;
  }

  /**
   * Fills the entries of the states that share one {@linkplain Stage#rest rest}, and returns the
   * least of them.
   */
  private static int fill(
      Transitions transitions,
      int rest,
      int rests,
      int restParity,
      byte[] after,
      int least,
      byte[] before) {
    Stage stage = transitions.stage;
    int base = rest * stage.block();
    int upperRadix = stage.upperRadix();
    int[] successor = transitions.successor;
    int[] cost = transitions.cost;
    int leastBefore = WIDEN;
    for (int carry = 0, stateCase = 0, state = rest * upperRadix;
        carry < stage.carryRadix();
        carry++) {
      for (int digit = 0; digit < stage.ownRadix(); digit++, state += rests * upperRadix) {
        for (int upper = 0; upper < upperRadix; upper++, stateCase++) {
          int limit = transitions.limit(stateCase, (restParity + carry + digit + upper) & 1);
          int best = WIDEN;
          for (int transition = transitions.first(stateCase); transition < limit; transition++) {
            best = Math.min(best, (after[base + successor[transition]] & WIDEN) + cost[transition]);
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
