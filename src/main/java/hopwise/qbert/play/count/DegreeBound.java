package hopwise.qbert.play.count;

import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.play.count.Frontier.End;
import hopwise.qbert.play.count.Frontier.Step;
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

  private final List<Step> steps;
  private final Budget budget;
  private final LongIntHashMap[] known;
  private long solved;

  DegreeBound(List<Step> steps, Allowance allowance, Budget budget) {
    this.steps = steps;
    this.budget = budget;
    known = new LongIntHashMap[steps.size()];
    Arrays.setAll(known, i -> allowance.longIntMap());
  }

  /** The state after a step takes its edge {@code times} times, or {@link #BROKEN}. */
  static long after(Step step, long state, int times) {
    long half = add(step.one(), state, times);
    return half == BROKEN ? BROKEN : add(step.other(), half, times);
  }

  /** The fewest hops from a state before step {@code i}, or {@link Graph#NEVER}. */
  int least(int i, long state) {
    if (state == BROKEN || i == steps.size()) {
      return state == BROKEN ? Graph.NEVER : 0;
    }
    int least = known[i].getOrDefault(state, -1);
    if (least < 0) {
      if (++solved % STATES_PER_CHECK == 0) {
        budget.check();
      }
      Step step = steps.get(i);
      int cost = step.edge().cost();
      least = Graph.NEVER;
      for (int times = 0; times <= step.edge().most() && times * cost < least; times++) {
        least = Math.min(least, times * cost + least(i + 1, after(step, state, times)));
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
