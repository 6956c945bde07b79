package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Variable.Kind;
import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Takes the chance of each value of each variable, and finds {@link Cut}s that the expected values
 * violate. They are minimum cuts of a network, found by maximum flow (Edmonds and Karp).
 *
 * <p>Each variable is a link in that network, with its expected value as its capacity. An edge
 * links its two cubes. An end, a ride or an arrival links its cube to one extra node, the
 * <em>hub</em>. The search may miss a cut or find a useless one without harm, because any set that
 * it returns makes a valid inequality.
 */
final class CutFinder {
  /**
   * An arc with less room than this counts as full, so that no time goes on paths that carry next
   * to nothing.
   */
  private static final double TRICKLE = 1e-3;

  /** A cut that is violated by less than this is not worth its place among the prices. */
  private static final double TOLERANCE = 0.03;

  /**
   * The most flow cuts from one call. A beam can enforce only a few, so they are added sparingly.
   */
  private static final int NESTED_FLOW_CUTS = 3;

  private final Counts counts;
  private final Graph graph;
  private final int hub;
  private final Random random = new Random(0);

  /** Link i is the arcs 2i and 2i + 1. The last link joins the landing cube to the start. */
  private final int[] heads;

  private final int[][] leaving;

  CutFinder(Counts counts) {
    this.counts = counts;
    graph = counts.graph();
    hub = graph.places();
    heads = new int[2 * counts.size() + 2];
    for (int i = 0; i < counts.size(); i++) {
      Variable variable = counts.get(i);
      heads[2 * i] = variable.kind() == Kind.EDGE ? variable.other() : hub;
      heads[2 * i + 1] = variable.place();
    }
    heads[heads.length - 2] = graph.start();
    heads[heads.length - 1] = graph.discsLandOn();
    leaving = new int[hub + 1][0];
    for (int arc = 0; arc < heads.length; arc++) {
      int tail = heads[arc ^ 1];
      leaving[tail] = Arrays.copyOf(leaving[tail], leaving[tail].length + 1);
      leaving[tail][leaving[tail].length - 1] = arc;
    }
  }

  /**
   * Looks for a cut round each needed cube, in random order. A cube that has been tried becomes a
   * sink, which keeps later paths short.
   */
  List<Cut> connectivityCuts(double[][] chances) {
    double[] capacities = capacities(chances, 2);
    BitSet sinks = new BitSet();
    sinks.set(hub);
    sinks.set(graph.start());
    List<Integer> sources = new ArrayList<>(IntStream.range(0, hub).boxed().toList());
    Collections.shuffle(sources, random);
    List<Cut> cuts = new ArrayList<>();
    for (int source : sources) {
      if (source != graph.start() && graph.demand(source).need() > 0) {
        bottleneck(capacities, source, sinks, 2)
            .ifPresent(it -> cuts.add(new Cut(counts, it, false)));
        sinks.set(source);
      }
    }
    return cuts;
  }

  /**
   * Finds the tightest cut round the cube where rides land. Then it gives the edges of that cut
   * ample capacity, and looks for the next.
   */
  List<Cut> flowCuts(double[][] chances) {
    double[] capacities = capacities(chances, Counts.RIDES_TOLD_APART + 1);
    capacities[counts.size()] = 1;
    double supply = 1;
    for (int i = 0; i < counts.size(); i++) {
      if (counts.get(i).kind() == Kind.ARRIVALS) {
        supply += mean(chances[i], Counts.RIDES_TOLD_APART);
        capacities[i] = 0;
      }
    }
    BitSet sinks = new BitSet();
    sinks.set(hub);
    List<Cut> cuts = new ArrayList<>();
    while (graph.discCount() > 0 && cuts.size() < NESTED_FLOW_CUTS) {
      Optional<BitSet> cubes = bottleneck(capacities, graph.discsLandOn(), sinks, supply);
      if (cubes.isEmpty()) {
        break;
      }
      Cut cut = new Cut(counts, cubes.get(), true);
      cuts.add(cut);
      for (int variable : cut.variables()) {
        capacities[variable] += counts.get(variable).kind() == Kind.EDGE ? supply : 0;
      }
    }
    return cuts;
  }

  private double[] capacities(double[][] chances, int most) {
    double[] capacities = new double[counts.size() + 1];
    Arrays.setAll(capacities, i -> i < chances.length ? mean(chances[i], most) : 0);
    return capacities;
  }

  private static double mean(double[] chances, int most) {
    double mean = 0;
    for (int value = 1; value < chances.length; value++) {
      mean += chances[value] * Math.min(value, most);
    }
    return mean;
  }

  /** The source's side of a cut, if less than {@code wanted} can flow from it to the sinks. */
  private Optional<BitSet> bottleneck(
      double[] capacities, int source, BitSet sinks, double wanted) {
    double[] room = new double[heads.length];
    Arrays.setAll(room, arc -> capacities[arc / 2]);
    int[] via = new int[hub + 1];
    for (double flow = 0; flow < wanted - TOLERANCE; ) {
      BitSet seen = new BitSet();
      int sink = nearestSink(room, source, sinks, seen, via);
      if (sink == Graph.NOWHERE) {
        return Optional.of(seen);
      }
      double more = wanted;
      for (int at = sink; at != source; at = heads[via[at] ^ 1]) {
        more = Math.min(more, room[via[at]]);
      }
      for (int at = sink; at != source; at = heads[via[at] ^ 1]) {
        room[via[at]] -= more;
        room[via[at] ^ 1] += more;
      }
      flow += more;
    }
    return Optional.empty();
  }

  private int nearestSink(double[] room, int source, BitSet sinks, BitSet seen, int[] via) {
    int[] queue = new int[hub + 1];
    queue[0] = source;
    seen.set(source);
    for (int read = 0, write = 1; read < write; read++) {
      for (int arc : leaving[queue[read]]) {
        int head = heads[arc];
        if (room[arc] > TRICKLE && !seen.get(head)) {
          seen.set(head);
          via[head] = arc;
          queue[write++] = head;
          if (sinks.get(head)) {
            return head;
          }
        }
      }
    }
    return Graph.NOWHERE;
  }
}
