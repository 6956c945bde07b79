package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Where a state keeps one of the cubes that a variable touches. A cube is <em>open</em> from its
 * first variable to its last. While it is open, three bits of the state hold the {@linkplain
 * Degrees#digit digit} of its degree. After that, another cube may use them.
 *
 * @param index which three bits those are
 * @param opens whether this is the cube's first variable
 * @param closes whether this is the cube's last variable
 * @param start whether the route starts on the cube
 */
record Slot(int index, Degrees degrees, boolean opens, boolean closes, boolean start) {
  static final int BITS = 3;

  /** For each variable, the slots of those of its cubes that lie in a region: none, one or two. */
  static Slot[][] assign(Counts counts, IntPredicate region) {
    int[] last = new int[counts.graph().places()];
    for (int variable = 0; variable < counts.size(); variable++) {
      for (int place : places(counts.get(variable))) {
        last[place] = variable;
      }
    }
    int[] indices = new int[last.length];
    Arrays.fill(indices, -1);
    BitSet taken = new BitSet();
    Slot[][] slots = new Slot[counts.size()][];
    for (int variable = 0; variable < slots.length; variable++) {
      List<Slot> touched = new ArrayList<>();
      for (int place : places(counts.get(variable))) {
        if (region.test(place)) {
          boolean opens = indices[place] < 0;
          if (opens) {
            indices[place] = taken.nextClearBit(0);
            taken.set(indices[place]);
          }
          boolean closes = last[place] == variable;
          boolean start = place == counts.graph().start();
          touched.add(new Slot(indices[place], counts.degrees(place), opens, closes, start));
        }
      }
      touched.forEach(slot -> taken.set(slot.index, !slot.closes));
      slots[variable] = touched.toArray(Slot[]::new);
    }
    return slots;
  }

  /**
   * Adds a value to the digits of these cubes. Returns {@link Diagram#DEAD} if a cube's degree can
   * no longer be right.
   */
  static long add(Slot[] slots, long digits, int value) {
    long after = digits;
    for (Slot slot : slots) {
      int shift = BITS * slot.index;
      int digit = slot.degrees.digit(((int) (digits >>> shift) & 7) + value);
      if (slot.closes ? digit != slot.degrees.least() : digit == Degrees.TOO_MANY) {
        return Diagram.DEAD;
      }
      after = (after & ~slot.mask()) | (slot.closes ? 0 : (long) digit << shift);
    }
    return after;
  }

  /** The bits of this cube's digit. */
  long mask() {
    return 7L << (BITS * index);
  }

  private static int[] places(Variable variable) {
    return variable.other() == Graph.NOWHERE
        ? new int[] {variable.place()}
        : new int[] {variable.place(), variable.other()};
  }
}
