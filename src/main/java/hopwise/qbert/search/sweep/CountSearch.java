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
 * Finds connected edge counts within a given number of hops: one round of iterative-deepening A*,
 * guided by the {@link CostTable}.
 *
 * <p>A state that cannot be finished within its hops remembers the bound that its failure proved,
 * so it is expanded again only when given more. That memory is all the search keeps, which lets it
 * be interrupted and begun again at little cost.
 *
 * <p>Many patterns share one state number, and most fail for the same reason further on. So the
 * search first tries the state as if all its open cubes were connected to a root. If even that
 * fails, one failure answers for all the patterns.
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
   * A step at which fewer states have been tried has little to gain from sharing their failures.
   */
  private static final int WORTH_LOOSENING = 24;

  private static final int LEAST_BITS = 21;
  private static final int LEAST = (1 << LEAST_BITS) - 1;

  final Graph graph;
  final Moves[] moves;
  final CostTable table;
  final Links links;
  private final Search search;

  /**
   * By step, pattern and state: a length that finishes (0 if none is known) above a lower bound.
   */
  private final LongIntHashMap[] learned;

  private final Choice[] chosen;
  private long granted;

  CountSearch(
      Graph graph,
      List<Step> steps,
      @Nullable SplittableRandom random,
      Search search,
      Allowance allowance) {
    this.graph = graph;
    this.search = search;
    moves = new Moves[steps.size()];
    Arrays.setAll(moves, i -> new Moves(steps.get(i), allowance, random));
    table = new CostTable(moves, allowance, search);
    links = new Links(steps, allowance);
    learned = new LongIntHashMap[steps.size()];
    Arrays.setAll(learned, i -> allowance.longIntMap());
    chosen = new Choice[steps.size()];
  }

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
    for (int pattern : links.initial()) {
      bound = Math.min(bound, finish(0, 0, pattern, 0, hops, true));
      if (bound <= hops) {
        break;
      }
    }
    return bound;
  }

  Tally found() {
    Tally tally = new Tally(graph);
    for (int i = 0; i < chosen.length; i++) {
      chosen[i].addTo(tally, moves[i].step, graph);
    }
    return tally;
  }

  /** As {@link #within}, from a state before step {@code i}, but nothing is {@link #found}. */
  int probe(int i, int state, int pattern, int ended, int hops) {
    return finish(i, state, pattern, ended, hops, false);
  }

  /** The search. Unless it is {@code recording} its choices, a remembered success will do. */
  private int finish(int i, int state, int pattern, int ended, int hops, boolean recording) {
    if (i == moves.length) {
      return 0;
    }
    long key = (long) pattern << 32 | state;
    int known = learned[i].get(key);
    int least = known & LEAST;
    int enough = known >>> LEAST_BITS;
    if (least > hops) {
      return least;
    } else if (enough > 0 && enough <= hops && !recording) {
      return enough;
    }
    if (learned[i].size() >= WORTH_LOOSENING) {
      int loosest = links.loosest(i, pattern);
      int loosely = loosest == pattern ? 0 : probe(i, state, loosest, ended, hops);
      if (loosely > hops) {
        return loosely;
      }
    }
    int length = tryMoves(i, state, pattern, ended, hops, recording);
    if (length > hops) {
      learned[i].put(key, enough << LEAST_BITS | length);
    } else if (!recording && length < 1 << (Integer.SIZE - LEAST_BITS)) {
      learned[i].put(key, length << LEAST_BITS | least);
    }
    return length;
  }

  /** Expands a state. A move is looked at closely only if it could lower the bound so far. */
  private int tryMoves(int i, int state, int pattern, int ended, int hops, boolean recording) {
    expand();
    Moves here = moves[i];
    int stateCase = here.caseOf(state);
    int base = here.base(state);
    byte[] entries = table.entries(i + 1);
    int floor = table.floor(i + 1);
    int bound = Graph.NEVER;
    for (int m = here.first(stateCase), limit = here.limit(stateCase, ended); m < limit; m++) {
      int cost = here.cost[m];
      int successor = base + here.successor[m];
      int estimate = cost + CostTable.hops(entries[successor], floor);
      if (estimate >= bound) {
        continue;
      }
      Choice choice = here.choice(m);
      for (int s = 0; s < choice.shapes(); s++) {
        int next = links.after(i, pattern, choice.shape(s));
        int length = next == Links.BROKEN ? Graph.NEVER : estimate;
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
