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
 * state, and a cube retires only if it is left as often as it is entered. That makes many more
 * states. To keep them few, it enters a state only if {@code CountSearch} can finish it within the
 * hops that are left.
 */
final class FlowSearch {
  /** A {@link State}, its string, and their entry in a hash map. */
  private static final int BYTES_PER_STATE = 160;

  /**
   * A state of the sweep, with the net inflow of each open cube as one character, from the front of
   * the frontier.
   */
  private record State(int stage, int number, int grouping, String inflows) {}

  /** The character for an inflow of 0. Inflows may be negative. */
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
    for (int grouping : counts.groupings.initial()) {
      bound = Math.min(bound, finish(new State(0, 0, grouping, ""), 0, hops));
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
    int i = state.stage();
    if (i == counts.transitions.length) {
      return 0;
    }
    int known = learned.getOrDefault(state, 0);
    if (known > hops) {
      return known;
    }
    counts.expand();
    Transitions transitions = counts.transitions[i];
    int stateCase = transitions.caseOf(state.number());
    int bound = Graph.NEVER;
    for (int t = transitions.first(stateCase);
        t < transitions.limit(stateCase, ended) && bound > hops;
        t++) {
      for (int variant = 0; variant < transitions.choice(t).variants() && bound > hops; variant++) {
        int grouping =
            counts.groupings.after(i, state.grouping(), transitions.choice(t).contacts(variant));
        if (grouping != Groupings.BROKEN) {
          bound =
              Math.min(
                  bound, choose(state, t, grouping, ended | transitions.choice(t).end(), hops));
        }
      }
    }
    if (bound > hops && learned.put(state, bound) == null) {
      allowance.spend(BYTES_PER_STATE);
    }
    return bound;
  }

  /** Tries one choice with every split of the cube's outflow between its two edges. */
  private int choose(State state, int transition, int grouping, int ended, int hops) {
    int i = state.stage();
    Transitions transitions = counts.transitions[i];
    Choice choice = transitions.choice(transition);
    int number = transitions.base(state.number()) + transitions.successor[transition];
    int remaining = counts.table.at(i + 1, number);
    if (choice.cost() + remaining <= hops) {
      remaining = counts.probe(i + 1, number, grouping, ended, hops - choice.cost());
    }
    if (choice.cost() + remaining > hops) {
      return choice.cost() + remaining;
    }
    Stage stage = transitions.stage;
    int inflow = stage.wasOpen() ? (short) (state.inflows().charAt(0) - LEVEL) : 0;
    int supply = inflow + (stage.site().isStart ? 1 : 0) + choice.arrivals();
    int outflow = supply - choice.rides() - choice.end();
    int bound = Graph.NEVER;
    for (int upFlow = -mostFlow; upFlow <= mostFlow; upFlow++) {
      int up = hopsFor(upFlow, choice.up(), stage.up());
      int down = hopsFor(outflow - upFlow, choice.down(), stage.down());
      int cost = choice.withHops(up, down).cost();
      int length = cost;
      if (cost <= hops) {
        String inflows = inflows(state.inflows(), stage, upFlow, outflow - upFlow);
        length += finish(new State(i + 1, number, grouping, inflows), ended, hops - cost);
        if (length <= hops) {
          choice.withHops(up, down).addTo(found, stage, graph);
          return length;
        }
      }
      bound = Math.min(bound, length);
    }
    return bound;
  }

  /**
   * The fewest hops that can carry a flow along an edge: {@code hops}, plus whole strides if that
   * is too few. It is {@link Graph#NEVER} if no number can.
   */
  private int hopsFor(int flow, int hops, Stage.Neighbour side) {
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

  private static String inflows(String before, Stage stage, int upFlow, int downFlow) {
    int retired = stage.wasOpen() ? 1 : 0;
    char[] after = new char[stage.openAfter()];
    Arrays.fill(after, LEVEL);
    before.getChars(retired, before.length(), after, 0);
    if (upFlow != 0) {
      after[stage.up().slot()] += (char) upFlow;
    }
    if (downFlow != 0) {
      after[stage.down().slot()] += (char) downFlow;
    }
    return new String(after);
  }
}
