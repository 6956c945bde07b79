package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Where a state keeps one cube, as seen by one variable. A cube is <em>open</em> from its first
 * variable to its last. Meanwhile three bits hold its <em>lack</em>: how far its degree so far is
 * below the next allowed one.
 *
 * @param opening the cube's least degree at its first variable, and 0 at the others
 * @param closes whether this is the cube's last variable
 * @param start whether the route starts on the cube
 */
public record Slot(int index, int opening, int period, boolean closes, boolean start) {
  public static final int BITS = 3;

  /** For each variable, the slots of those of its cubes that lie in a region: none, one or two. */
  public static Slot[][] assign(Counts counts, IntPredicate region) {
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
          int opening = 0;
          if (indices[place] < 0) {
            opening = counts.leastDegree(place);
            indices[place] = taken.nextClearBit(0);
            taken.set(indices[place]);
          }
          boolean closes = last[place] == variable;
          boolean start = place == counts.graph().start();
          touched.add(new Slot(indices[place], opening, counts.period(place), closes, start));
        }
      }
      touched.forEach(slot -> taken.set(slot.index, !slot.closes));
      slots[variable] = touched.toArray(Slot[]::new);
    }
    return slots;
  }

  /** Adds a value to these cubes' degrees; {@link Diagram#DEAD} if one can no longer be right. */
  public static long add(Slot[] slots, long lacks, int value) {
    long after = lacks;
    for (Slot slot : slots) {
      int shift = BITS * slot.index;
      int lack = ((int) (lacks >>> shift) & 7) + slot.opening - value;
      while (lack < 0 && slot.period > 0) {
        lack += slot.period;
      }
      if (lack < 0 || (slot.closes && lack > 0)) {
        return Diagram.DEAD;
      }
      after = (after & ~slot.mask()) | (long) lack << shift;
    }
    return after;
  }

  /** The bits of this cube's lack. */
  public long mask() {
    return 7L << (BITS * index);
  }

  private static int[] places(Variable variable) {
    return variable.other() == Graph.NOWHERE
        ? new int[] {variable.place()}
        : new int[] {variable.place(), variable.other()};
  }
}
