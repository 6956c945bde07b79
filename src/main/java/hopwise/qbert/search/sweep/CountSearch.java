package hopwise.qbert.search.sweep;

import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Looks for connected counts that give every cube an allowed degree, within a given number of hops.
 * It either finds some, or returns a lower bound above that number. One call is one round of
 * iterative-deepening A*, guided by the {@link CostTable}.
 *
 * <p>When a state cannot be finished within the hops that are left, the search remembers the bound
 * that this failure proved, and expands the state again only with more hops. Those bounds are all
 * that it keeps between calls, so it can be paused and begun again at little cost.
 *
 * <p>Many groupings share one state number, and most fail for the same reason further on. So the
 * search first tries the state as if all its open cubes were connected to a root. If even that
 * fails, the one failure holds for all the groupings.
 *
 * <p>Counts have no direction, so with discs they may not make a route; see {@link FlowSearch}.
 */
final class CountSearch {
  /** Thrown when the expansions granted by {@link #grant} are used up. */
  static final class Paused extends RuntimeException {
    Paused() {
      super(null, null, false, false);
    }
  }

  /**
   * The loosest grouping is tried first only at a stage that remembers this many states. With
   * fewer, too few would share its failure to repay the extra search.
   */
  private static final int WORTH_LOOSENING = 24;

  /**
   * The low bits of what is {@link #learned}, which have room for {@link Graph#NEVER} plus any
   * length.
   */
  private static final int LEAST_BITS = 21;

  private static final int LEAST = (1 << LEAST_BITS) - 1;

  final Graph graph;
  final Transitions[] transitions;
  final CostTable table;
  final Groupings groupings;
  private final Search search;

  /**
   * For each stage, what is known of each pair of a grouping and a state. The low bits are a lower
   * bound on the hops that finish it. The high bits are a number of hops that is known to be
   * enough, or 0.
   */
  private final LongIntHashMap[] learned;

  private final Choice[] chosen;
  private long granted;

  CountSearch(
      Graph graph,
      List<Stage> stages,
      @Nullable SplittableRandom random,
      Search search,
      Allowance allowance) {
    this.graph = graph;
    this.search = search;
    transitions = new Transitions[stages.size()];
    Arrays.setAll(transitions, i -> new Transitions(stages.get(i), allowance, random));
    table = new CostTable(transitions, allowance, search);
    groupings = new Groupings(stages, allowance);
    learned = new LongIntHashMap[stages.size()];
    Arrays.setAll(learned, i -> allowance.longIntMap());
    chosen = new Choice[stages.size()];
  }

  /** Allows this number of expansions from now on, after which the search throws {@link Paused}. */
  void grant(long expansions) {
    granted = expansions;
  }

  /** Counts one expansion against the grant and the budget. */
  void expand() {
    if (granted-- == 0) {
      throw new Paused();
    }
    search.expand();
  }

  /**
   * Returns the length of counts with at most {@code hops} hops, which {@link #found} then gives,
   * or else a lower bound above {@code hops}.
   */
  int within(int hops) {
    int bound = table.at(0, 0);
    if (bound > hops) {
      return bound;
    }
    bound = Graph.NEVER;
    for (int grouping : groupings.initial()) {
      bound = Math.min(bound, finish(0, 0, grouping, 0, hops, true));
      if (bound <= hops) {
        break;
      }
    }
    return bound;
  }

  Tally found() {
    Tally tally = new Tally(graph);
    for (int i = 0; i < chosen.length; i++) {
      chosen[i].addTo(tally, transitions[i].stage, graph);
    }
    return tally;
  }

  /**
   * Like {@link #within}, but from a state before stage {@code i}, and without recording what is
   * {@link #found}.
   */
  int probe(int i, int state, int grouping, int ended, int hops) {
    return finish(i, state, grouping, ended, hops, false);
  }

  /**
   * Returns the length of some way to finish a state within {@code hops}, or else a lower bound
   * above {@code hops}.
   *
   * @param ended 1 if the route's end is on a retired site, and otherwise 0
   * @param recording whether the choices must be put in {@link #chosen}. If not, a success that is
   *     remembered will do.
   */
  private int finish(int i, int state, int grouping, int ended, int hops, boolean recording) {
    if (i == transitions.length) {
      return 0;
    }
    long key = (long) grouping << 32 | state;
    int known = learned[i].get(key);
    int least = known & LEAST;
    int enough = known >>> LEAST_BITS;
    if (least > hops) {
      return least;
    } else if (enough > 0 && enough <= hops && !recording) {
      return enough;
    }
    if (learned[i].size() >= WORTH_LOOSENING) {
      int loosest = groupings.loosest(i, grouping);
      int loosely = loosest == grouping ? 0 : probe(i, state, loosest, ended, hops);
      if (loosely > hops) {
        return loosely;
      }
    }
    int length = tryTransitions(i, state, grouping, ended, hops, recording);
    if (length > hops) {
      learned[i].put(key, enough << LEAST_BITS | length);
    } else if (!recording && length < 1 << (Integer.SIZE - LEAST_BITS)) {
      learned[i].put(key, length << LEAST_BITS | least);
    }
    return length;
  }

  /** Expands a state. It skips each transition whose estimate could not lower the bound so far. */
  private int tryTransitions(
      int i, int state, int grouping, int ended, int hops, boolean recording) {
    expand();
    Transitions here = transitions[i];
    int stateCase = here.caseOf(state);
    int base = here.base(state);
    byte[] entries = table.entries(i + 1);
    int floor = table.floor(i + 1);
    int bound = Graph.NEVER;
    for (int t = here.first(stateCase), limit = here.limit(stateCase, ended); t < limit; t++) {
      int cost = here.cost[t];
      int successor = base + here.successor[t];
      int estimate = cost + CostTable.hops(entries[successor], floor);
      if (estimate >= bound) {
        continue;
      }
      Choice choice = here.choice(t);
      for (int variant = 0; variant < choice.variants(); variant++) {
        int next = groupings.after(i, grouping, choice.contacts(variant));
        int length = next == Groupings.BROKEN ? Graph.NEVER : estimate;
        if (length <= hops) {
          length =
              cost + finish(i + 1, successor, next, ended | choice.end(), hops - cost, recording);
          if (length <= hops) {
            chosen[i] = choice;
            return length;
          }
        }
        bound = Math.min(bound, length);
      }
    }
    return bound;
  }
}
