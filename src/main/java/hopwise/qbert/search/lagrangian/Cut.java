package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Variable.Kind;
import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An inequality about a set of cubes that every route satisfies: the {@linkplain #gain gains} of
 * the variables on its border add up to at least {@link #need}. There are two kinds.
 *
 * <ul>
 *   <li>A <em>connectivity cut</em> goes round a needed cube and not round the start. The route
 *       must get in, by a hop or an arrival, and then get out or end there: two in all.
 *   <li>A <em>flow cut</em> goes round the cube where rides land. Each arrival, and the start if it
 *       is inside, needs its own way out: a hop, a ride or the end. So that no gain is negative,
 *       the need is that of the most arrivals that are {@linkplain Counts#RIDES_TOLD_APART told
 *       apart}, and each of those that does not happen counts as a gain.
 * </ul>
 */
final class Cut {
  private final Counts counts;
  private final BitSet cubes;
  private final boolean flow;
  private final int arrivals;
  private final int need;
  private final int[] variables;

  Cut(Counts counts, BitSet cubes, boolean flow) {
    this.counts = counts;
    this.cubes = cubes;
    this.flow = flow;
    arrivals = Math.min(counts.graph().discCount(), Counts.RIDES_TOLD_APART);
    need = flow ? arrivals + (cubes.get(counts.graph().start()) ? 1 : 0) : 2;
    variables = IntStream.range(0, counts.size()).filter(i -> crosses(counts.get(i))).toArray();
  }

  boolean isFlow() {
    return flow;
  }

  int need() {
    return need;
  }

  /** The variables on the border, in order. Callers leave the array as it is. */
  int[] variables() {
    return variables;
  }

  /** What a value of one of the {@link #variables} contributes. */
  int gain(int variable, int value) {
    return flow && counts.get(variable).kind() == Kind.ARRIVALS
        ? Math.max(0, arrivals - value)
        : Math.min(value, need);
  }

  /** The expected gain of one variable, given the probability of each of its values. */
  double gain(int variable, double[] chances) {
    double gain = 0;
    for (int value = 0; value < chances.length; value++) {
      gain += chances[value] * gain(variable, value);
    }
    return gain;
  }

  /** By how much the expected gains exceed the need; negative if the cut is violated. */
  double surplus(double[][] chances) {
    double surplus = -need;
    for (int variable : variables) {
      surplus += gain(variable, chances[variable]);
    }
    return surplus;
  }

  /** This cut as a certificate names it. Each value costs its gain times the multiplier. */
  Evidence.Part priced(int multiplier) {
    List<int[]> costs = new ArrayList<>();
    for (int i : variables) {
      costs.add(
          IntStream.range(0, counts.get(i).values()).map(it -> multiplier * gain(i, it)).toArray());
    }
    return new Evidence.Part(flow ? "flow" : "cut", counts.cubes(cubes::get), costs);
  }

  boolean sameAs(Cut other) {
    return flow == other.flow && cubes.equals(other.cubes);
  }

  private boolean crosses(Variable variable) {
    return cubes.get(variable.place())
        != (variable.other() != Graph.NOWHERE && cubes.get(variable.other()));
  }
}
