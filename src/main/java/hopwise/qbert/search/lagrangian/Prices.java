package hopwise.qbert.search.lagrangian;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A split of every hop's cost among the diagrams and the cuts: a set of Lagrange multipliers, in
 * whole units of 1/{@link #SCALE} hop. For each value of each variable,
 *
 * <pre>hops = its costs in the diagrams that hold it + each cut's multiplier × its gain there</pre>
 *
 * <p>Add that up over a route's values. Each diagram's part is at least its cheapest path, and each
 * cut's part at least its multiplier × its need. So their sum is a lower bound, whatever the split.
 * The constructor makes the equation hold, so a poor split can weaken the bound but not break it.
 */
final class Prices {
  /** The units in one hop. Certificates give their prices in the same units. */
  static final int SCALE = 1 << 12;

  /** A cut with its multiplier. */
  record PricedCut(Cut cut, int multiplier) {
    PricedCut {
      multiplier = Math.max(0, multiplier);
    }
  }

  private final Counts counts;
  private final List<Diagram> diagrams;
  private final List<PricedCut> cuts;
  private final int[][][] costs;
  private final int[][] holders;

  /**
   * Takes over the array of costs, which is by diagram, variable and value. Whatever they lack to
   * make the equation hold is shared out equally.
   */
  Prices(Counts counts, List<Diagram> diagrams, int[][][] costs, List<PricedCut> cuts) {
    this.counts = counts;
    this.diagrams = diagrams;
    this.costs = costs;
    this.cuts = cuts;
    holders = new int[counts.size()][0];
    for (int diagram = 0; diagram < diagrams.size(); diagram++) {
      for (int variable : diagrams.get(diagram).variables()) {
        holders[variable] = Arrays.copyOf(holders[variable], holders[variable].length + 1);
        holders[variable][holders[variable].length - 1] = diagram;
      }
    }
    int[][] unpaid = new int[counts.size()][];
    for (int variable = 0; variable < unpaid.length; variable++) {
      unpaid[variable] = new int[counts.get(variable).values()];
      for (int value = 0; value < unpaid[variable].length; value++) {
        unpaid[variable][value] = SCALE * counts.get(variable).hops(value);
      }
    }
    for (PricedCut priced : cuts) {
      for (int variable : priced.cut.variables()) {
        for (int value = 0; value < unpaid[variable].length; value++) {
          unpaid[variable][value] -= priced.multiplier * priced.cut.gain(variable, value);
        }
      }
    }
    for (int variable = 0; variable < unpaid.length; variable++) {
      shareOut(variable, unpaid[variable]);
    }
  }

  /** Equal shares and no cuts. The diagrams must hold every variable between them. */
  static Prices even(Counts counts, List<Diagram> diagrams) {
    return new Prices(counts, diagrams, noCosts(counts, diagrams), List.of());
  }

  Counts counts() {
    return counts;
  }

  /** The bands' diagrams, and last that of the ends. */
  List<Diagram> diagrams() {
    return diagrams;
  }

  List<PricedCut> cuts() {
    return cuts;
  }

  /** A diagram's costs by variable and value. Callers leave the arrays as they are. */
  int[][] costs(int diagram) {
    return costs[diagram];
  }

  /** The diagrams that hold a variable. Callers leave the array as it is. */
  int[] holders(int variable) {
    return holders[variable];
  }

  /** The same prices with other cuts. */
  Prices with(List<PricedCut> others) {
    return new Prices(counts, diagrams, copyOfCosts(), others);
  }

  /** Hands each band's costs to the taller bands that contain it, which cannot lower the bound. */
  Prices spreadOver(List<Diagram> taller) {
    int[][][] spread = noCosts(counts, taller);
    for (int old = 0; old < diagrams.size(); old++) {
      List<Integer> heirs = heirs(diagrams.get(old), taller);
      for (int heir : heirs) {
        for (int variable : diagrams.get(old).variables()) {
          for (int value = 0; value < spread[heir][variable].length; value++) {
            spread[heir][variable][value] += costs[old][variable][value] / heirs.size();
          }
        }
      }
    }
    return new Prices(counts, taller, spread, cuts);
  }

  int[][][] copyOfCosts() {
    int[][][] copy = new int[costs.length][counts.size()][];
    for (int diagram = 0; diagram < copy.length; diagram++) {
      for (int variable : diagrams.get(diagram).variables()) {
        copy[diagram][variable] = costs[diagram][variable].clone();
      }
    }
    return copy;
  }

  /**
   * Whether the prices are small enough that no sum of them can overflow. They only grow that large
   * where there is no route.
   */
  boolean safe() {
    long total = 0;
    for (PricedCut priced : cuts) {
      total += (long) priced.multiplier * priced.cut.need();
    }
    for (int diagram = 0; diagram < costs.length; diagram++) {
      for (int variable : diagrams.get(diagram).variables()) {
        int largest = 0;
        for (int cost : costs[diagram][variable]) {
          largest = Math.max(largest, Math.abs(cost));
        }
        total += largest;
      }
    }
    return total < Diagram.FAR / 4;
  }

  private void shareOut(int variable, int[] unpaid) {
    for (int value = 0; value < unpaid.length; value++) {
      int left = unpaid[value];
      for (int diagram : holders[variable]) {
        left -= costs[diagram][variable][value];
      }
      for (int sharers = holders[variable].length; sharers > 0; sharers--) {
        int share = left / sharers;
        costs[holders[variable][sharers - 1]][variable][value] += share;
        left -= share;
      }
    }
  }

  /** The indices of the taller diagrams that hold all the variables of an old one. */
  private static List<Integer> heirs(Diagram old, List<Diagram> taller) {
    if (taller.contains(old)) {
      return List.of(taller.indexOf(old));
    }
    List<Integer> heirs = new ArrayList<>();
    for (int heir = 0; heir < taller.size() - 1; heir++) {
      int[] held = taller.get(heir).variables();
      if (IntStream.of(old.variables()).allMatch(it -> Arrays.binarySearch(held, it) >= 0)) {
        heirs.add(heir);
      }
    }
    return heirs;
  }

  private static int[][][] noCosts(Counts counts, List<Diagram> diagrams) {
    int[][][] costs = new int[diagrams.size()][counts.size()][];
    for (int diagram = 0; diagram < costs.length; diagram++) {
      for (int variable : diagrams.get(diagram).variables()) {
        costs[diagram][variable] = new int[counts.get(variable).values()];
      }
    }
    return costs;
  }
}
