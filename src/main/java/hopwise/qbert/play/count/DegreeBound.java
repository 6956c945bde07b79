package hopwise.qbert.play.count;

import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.play.count.Frontier.End;
import hopwise.qbert.play.count.Frontier.Step;
import hopwise.qbert.search.model.Demand;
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
 * <p>A state has a digit in each open vertex's slot. That is its degree so far, less any whole
 * periods that make no difference to its demand.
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

  /** How many digits a vertex with this demand can have. */
  static int digits(Demand visits) {
    return Math.max(2 * visits.need() + 1, 2 * visits.period());
  }

  /** The state after a step takes its edge so many times, or {@link #BROKEN}. */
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
    Demand visits = end.visits();
    int degree = Frontier.get(state, end.slot()) + times;
    if (end.closes()) {
      boolean met = degree % 2 == 0 && visits.allows(degree / 2);
      return met ? Frontier.with(state, end.slot(), 0) : BROKEN;
    }
    while (degree >= digits(visits)) {
      if (visits.period() == 0) {
        return BROKEN;
      }
      degree -= 2 * visits.period();
    }
    return Frontier.with(state, end.slot(), degree);
  }
}
