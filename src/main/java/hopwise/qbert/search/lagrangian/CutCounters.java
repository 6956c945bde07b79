package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Prices.PricedCut;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;

/**
 * Keeps count of each {@link Cut} while a beam decides the variables. From a cut's first variable
 * to its last, three bits of a node count its gains, up to its need. The estimate includes the
 * cut's multiplier for that many gains from the start. Each further gain raises the estimate by the
 * multiplier.
 *
 * <p>A flow cut's counter is part of the node's key, so the search enforces the cut. Connectivity
 * cuts need no enforcing, since they follow from the {@link OpenCubes}. If more are open at once
 * than there are counters, those with the lowest multipliers go uncounted, which only lowers the
 * estimate.
 */
final class CutCounters {
  static final int BROKEN = -1;

  /** The counters of three bits that fit in a {@code long}. */
  private static final int PER_WORD = 21;

  /** What one value does to one cut. {@code last} is set at the cut's last variable. */
  private record Effect(int word, int shift, int gain, int need, int multiplier, boolean last) {}

  /** By variable and value. */
  private final Effect[][][] effects;

  CutCounters(Prices prices) {
    Counts counts = prices.counts();
    effects = new Effect[counts.size()][][];
    Arrays.setAll(effects, variable -> new Effect[counts.get(variable).values()][0]);
    BitSet[] inUse = new BitSet[PER_WORD * (Node.SCORE - Node.FLOW_CUTS)];
    Arrays.setAll(inUse, counter -> new BitSet());
    ArrayList<PricedCut> cuts = new ArrayList<>(prices.cuts());
    cuts.removeIf(it -> !it.cut().isFlow() && it.multiplier() == 0);
    cuts.sort(Comparator.comparingInt(it -> -it.multiplier()));
    for (PricedCut priced : cuts) {
      int[] variables = priced.cut().variables();
      int first = variables[0];
      int limit = variables[variables.length - 1] + 1;
      int counter =
          priced.cut().isFlow() ? 0 : PER_WORD * (Node.CONNECTIVITY_CUTS - Node.FLOW_CUTS);
      while (counter < inUse.length && !inUse[counter].get(first, limit).isEmpty()) {
        counter++;
      }
      if (counter < inUse.length) {
        inUse[counter].set(first, limit);
        addEffects(priced, counter);
      }
    }
  }

  /** Counts a value, and returns what it adds to the estimate, or {@link #BROKEN}. */
  int count(long[] node, int variable, int value) {
    int added = 0;
    for (Effect effect : effects[variable][value]) {
      int before = (int) (node[effect.word] >>> effect.shift) & 7;
      int after = Math.min(before + effect.gain, effect.need);
      if (effect.last && after < effect.need) {
        return BROKEN;
      }
      added += (before + effect.gain - after) * effect.multiplier;
      node[effect.word] += (long) ((effect.last ? 0 : after) - before) << effect.shift;
    }
    return added;
  }

  private void addEffects(PricedCut priced, int counter) {
    Cut cut = priced.cut();
    int word = Node.FLOW_CUTS + counter / PER_WORD;
    int shift = 3 * (counter % PER_WORD);
    for (int variable : cut.variables()) {
      boolean last = variable == cut.variables()[cut.variables().length - 1];
      for (int value = 0; value < effects[variable].length; value++) {
        int gain = cut.gain(variable, value);
        if (gain > 0 || last) {
          Effect[] more =
              Arrays.copyOf(effects[variable][value], effects[variable][value].length + 1);
          more[more.length - 1] =
              new Effect(word, shift, gain, cut.need(), priced.multiplier(), last);
          effects[variable][value] = more;
        }
      }
    }
  }
}
