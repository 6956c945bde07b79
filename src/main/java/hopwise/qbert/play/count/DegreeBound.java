package hopwise.qbert.play.count;

import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.play.count.Frontier.Decision;
import hopwise.qbert.play.count.Frontier.End;
import hopwise.qbert.search.model.Degrees;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import java.util.Arrays;
import java.util.List;

/**
 * The fewest hops that finish a sweep if directions and connectivity are forgotten, so that only
 * each vertex's degree matters: twice its visits. {@link TrailCount} drops the states that this
 * shows to be too long.
 *
 * <p>A state has a {@linkplain Degrees#digit digit} in each open vertex's slot.
 */
final class DegreeBound {
  static final long BROKEN = -1;
  private static final int STATES_PER_CHECK = 1024;

  private final List<Decision> decisions;
  private final Budget budget;
  private final LongIntHashMap[] known;
  private long solved;

  DegreeBound(List<Decision> decisions, Allowance allowance, Budget budget) {
    this.decisions = decisions;
    this.budget = budget;
    known = new LongIntHashMap[decisions.size()];
    Arrays.setAll(known, i -> allowance.longIntMap());
  }

  /** The state after a decision takes its edge {@code times} times, or {@link #BROKEN}. */
  static long after(Decision decision, long state, int times) {
    long half = add(decision.one(), state, times);
    return half == BROKEN ? BROKEN : add(decision.other(), half, times);
  }

  /** The fewest hops from a state before decision {@code i}, or {@link Graph#NEVER}. */
  int least(int i, long state) {
    if (state == BROKEN || i == decisions.size()) {
      return state == BROKEN ? Graph.NEVER : 0;
    }
    int least = known[i].getOrDefault(state, -1);
    if (least < 0) {
      if (++solved % STATES_PER_CHECK == 0) {
        budget.check();
      }
      Decision decision = decisions.get(i);
      int cost = decision.edge().cost();
      least = Graph.NEVER;
      for (int times = 0; times <= decision.edge().most() && times * cost < least; times++) {
        least = Math.min(least, times * cost + least(i + 1, after(decision, state, times)));
      }
      known[i].put(state, least);
    }
    return least;
  }

  private static long add(End end, long state, int times) {
    int digit = end.degrees().digit(Frontier.get(state, end.slot()) + times);
    if (end.closes() ? digit != end.degrees().least() : digit == Degrees.TOO_MANY) {
      return BROKEN;
    }
    return Frontier.with(state, end.slot(), end.closes() ? 0 : digit);
  }
}
