package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;
import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The exact search for when the shortest counts cannot be walked.
 *
 * <p>Counts say how often an edge is hopped, but not which way. Without discs some direction always
 * works. A disc flies one way only, so two rides need two ways from the arrival cube to the discs,
 * and counts that have only one would need a disc to carry Q*bert away from that cube.
 *
 * <p>This search makes the same choices as {@link CountSearch}, and also picks each edge's
 * <em>flow</em>: its hops one way less those the other way. Each open cube's net inflow joins the
 * state, and a cube retires only if it is left as often as it is entered. That multiplies the
 * states, so it enters only those that {@code CountSearch} can finish within the hops left, which
 * are few.
 */
final class FlowSearch {
  private static final int BYTES_PER_STATE = 160;

  /** A state with the open cubes' inflows, a character each from the front of the frontier. */
  private record State(int step, int number, int pattern, String inflows) {}

  /** The character for no inflow. */
  private static final char LEVEL = 128;

  private final CountSearch counts;
  private final Graph graph;
  private final Allowance allowance;
  private final Map<State, Integer> learned = new HashMap<>();

  /**
   * No edge needs a larger flow, so this cap loses no route. The rides cut a route into at most
   * {@code discs + 1} stretches. Keep a path without repeats from each stretch's first cube to its
   * last: each adds at most 1 to an edge's flow. The other hops give every cube an even degree.
   * They can be turned to go there and back in pairs, and the odd ones round cycles, which adds at
   * most 1 more. The counts, and so the colours and the length, are as before.
   */
  private final int mostFlow;

  private Tally found;

  FlowSearch(CountSearch counts, Allowance allowance) {
    this.counts = counts;
    this.allowance = allowance;
    graph = counts.graph;
    mostFlow = graph.discCount() + 2;
    found = new Tally(graph);
  }

  /** As {@link CountSearch#within}, but what is {@link #found} is a route. */
  int within(int hops) {
    found = new Tally(graph);
    int bound = Graph.NEVER;
    for (int pattern : counts.links.initial()) {
      bound = Math.min(bound, finish(new State(0, 0, pattern, ""), 0, hops));
      if (bound <= hops) {
        break;
      }
    }
    return bound;
  }

  Tally found() {
    return found;
  }

  private int finish(State state, int ended, int hops) {
    int i = state.step();
    if (i == counts.moves.length) {
      return 0;
    }
    int known = learned.getOrDefault(state, 0);
    if (known > hops) {
      return known;
    }
    counts.expand();
    Moves moves = counts.moves[i];
    int stateCase = moves.caseOf(state.number());
    int bound = Graph.NEVER;
    for (int m = moves.first(stateCase); m < moves.limit(stateCase, ended) && bound > hops; m++) {
      for (int s = 0; s < moves.choice(m).shapes() && bound > hops; s++) {
        int pattern = counts.links.after(i, state.pattern(), moves.choice(m).shape(s));
        if (pattern != Links.BROKEN) {
          bound = Math.min(bound, choose(state, m, pattern, ended | moves.choice(m).end(), hops));
        }
      }
    }
    if (bound > hops && learned.put(state, bound) == null) {
      allowance.spend(BYTES_PER_STATE);
    }
    return bound;
  }

  /** Tries one choice with every split of the cube's outflow between its two edges. */
  private int choose(State state, int move, int pattern, int ended, int hops) {
    int i = state.step();
    Moves moves = counts.moves[i];
    Choice choice = moves.choice(move);
    int number = moves.base(state.number()) + moves.successor[move];
    int remaining = counts.table.at(i + 1, number);
    if (choice.cost() + remaining <= hops) {
      remaining = counts.probe(i + 1, number, pattern, ended, hops - choice.cost());
    }
    if (choice.cost() + remaining > hops) {
      return choice.cost() + remaining;
    }
    Step step = moves.step;
    int inflow = step.wasOpen() ? (short) (state.inflows().charAt(0) - LEVEL) : 0;
    int supply = inflow + (step.site().isStart ? 1 : 0) + choice.arrivals();
    int outflow = supply - choice.rides() - choice.end();
    int bound = Graph.NEVER;
    for (int upFlow = -mostFlow; upFlow <= mostFlow; upFlow++) {
      int up = hopsFor(upFlow, choice.up(), step.up());
      int down = hopsFor(outflow - upFlow, choice.down(), step.down());
      int cost = choice.withHops(up, down).cost();
      int length = cost;
      if (cost <= hops) {
        String inflows = inflows(state.inflows(), step, upFlow, outflow - upFlow);
        length += finish(new State(i + 1, number, pattern, inflows), ended, hops - cost);
        if (length <= hops) {
          choice.withHops(up, down).addTo(found, step, graph);
          return length;
        }
      }
      bound = Math.min(bound, length);
    }
    return bound;
  }

  /** The fewest hops that carry a flow and leave the colours as {@code hops} would. */
  private int hopsFor(int flow, int hops, Step.Side side) {
    int lacking = Math.abs(flow) - hops;
    if (lacking % 2 != 0 || Math.abs(flow) > mostFlow) {
      return Graph.NEVER;
    }
    if (lacking <= 0) {
      return hops;
    }
    int stride = side.stride();
    return hops == 0 || stride == 0 ? Graph.NEVER : hops + (lacking + stride - 1) / stride * stride;
  }

  private static String inflows(String before, Step step, int upFlow, int downFlow) {
    int retired = step.wasOpen() ? 1 : 0;
    char[] after = new char[step.openAfter()];
    Arrays.fill(after, LEVEL);
    before.getChars(retired, before.length(), after, 0);
    if (upFlow != 0) {
      after[step.up().slot()] += (char) upFlow;
    }
    if (downFlow != 0) {
      after[step.down().slot()] += (char) downFlow;
    }
    return new String(after);
  }
}
