package hopwise.qbert.play.count;

import com.carrotsearch.hppc.BitMixer;
import hopwise.qbert.play.count.Circuit.Edge;
import hopwise.qbert.play.count.Frontier.Decision;
import hopwise.qbert.play.count.Frontier.End;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts the routes of the shortest length without listing them, for puzzles without enemies.
 *
 * <p>A route is fixed by the order in which it takes the exits of each vertex. By the BEST theorem
 * (de Bruijn, van Aardenne-Ehrenfest, Smith and Tutte), such orders make one route exactly when
 * every vertex is left as often as it is entered, and the <em>last</em> exits form a tree that
 * leads to the end. The earlier exits may come in any order. So the count is a sum, over all
 * numbers of arcs and all trees, of the product of each vertex's orders of earlier exits.
 *
 * <p>That sum is taken one edge at a time along a {@link Frontier}. Partial choices that agree on
 * the open vertices are added up, so the cost is exponential in the width of the pyramid and does
 * not depend on the count.
 */
final class TrailCount {
  /** A map entry, its state and its number. */
  private static final int BYTES_PER_STATE = 200;

  private static final int STATES_PER_CHECK = 256;

  private record State(Visits visits, long degrees, int hopsLeft) {
    /** The usual sum of the fields collides too often on small digits. */
    @Override
    public int hashCode() {
      long hash = BitMixer.mix64(visits.entries()) + visits.exits();
      return (int) BitMixer.mix64(BitMixer.mix64(hash) + visits.roots()) + hopsLeft;
    }
  }

  private final Allowance allowance;
  private final Decision decision;
  private final Map<State, BigInteger> next = new HashMap<>();

  private TrailCount(Decision decision, Allowance allowance) {
    this.decision = decision;
    this.allowance = allowance;
  }

  /** The number of routes with {@code length} hops, when none is shorter. */
  static BigInteger of(Frontier frontier, int length, Allowance allowance, Budget budget) {
    if (Double.isInfinite(frontier.states())) {
      throw new LimitReached(Limit.ENGINE);
    }
    DegreeBound bound = new DegreeBound(frontier.decisions(), allowance, budget);
    long degrees = Visits.FIRST.entries() + Visits.FIRST.exits();
    Map<State, BigInteger> layer = Map.of(new State(Visits.FIRST, degrees, length), BigInteger.ONE);
    allowance.spend(BYTES_PER_STATE);
    long expanded = 0;
    for (int i = 0; i < frontier.decisions().size(); i++) {
      TrailCount count = new TrailCount(frontier.decisions().get(i), allowance);
      for (Map.Entry<State, BigInteger> entry : layer.entrySet()) {
        if (expanded++ % STATES_PER_CHECK == 0) {
          budget.check();
        }
        count.expand(entry.getKey(), entry.getValue(), bound, i + 1);
      }
      allowance.refund((long) BYTES_PER_STATE * layer.size());
      layer = count.next;
    }
    return layer.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** Takes the decision's edge any number of times that is not too long, split in every way. */
  private void expand(State state, BigInteger ways, DegreeBound bound, int nextDecision) {
    Edge edge = decision.edge();
    for (int times = 0; times <= edge.most(); times++) {
      long degrees = DegreeBound.after(decision, state.degrees, times);
      int hopsLeft = state.hopsLeft - times * edge.cost();
      if (bound.least(nextDecision, degrees) <= hopsLeft) {
        for (int there = edge.back() ? 0 : times; there <= (edge.there() ? times : 0); there++) {
          take(new State(state.visits, degrees, hopsLeft), there, times - there, ways);
        }
      }
    }
  }

  /**
   * Adds {@code there} arcs from one end of the edge and {@code back} arcs from the other. One of
   * them may be its vertex's last exit.
   */
  private void take(State state, int there, int back, BigInteger ways) {
    End one = decision.one();
    End other = decision.other();
    Visits before = state.visits;
    if (!before.allows(one, back, there) || !before.allows(other, there, back)) {
      return;
    }
    Visits after = before.plus(one, other, there).plus(other, one, back);
    // A disc is left only once, and nothing follows the end: a free arc is always a last exit.
    if (decision.edge().cost() > 0 || there == 0) {
      add(state, after, ways, orders(before, there, back));
    }
    if (there > 0) {
      add(state, after.withLastExit(one, other), ways, orders(before, there - 1, back));
    }
    if (back > 0) {
      add(state, after.withLastExit(other, one), ways, orders(before, there, back - 1));
    }
  }

  /**
   * The ways to order the exits that are not last, when one end gets {@code there} more of them and
   * the other {@code back} more.
   */
  private long orders(Visits visits, int there, int back) {
    return binomial(visits.earlierExits(decision.one()) + there, there)
        * binomial(visits.earlierExits(decision.other()) + back, back);
  }

  private void add(State state, @Nullable Visits visits, BigInteger ways, long orders) {
    Visits half = visits == null ? null : visits.closing(decision.one());
    Visits closed = half == null ? null : half.closing(decision.other());
    if (closed != null) {
      int size = next.size();
      BigInteger more = orders == 1 ? ways : ways.multiply(BigInteger.valueOf(orders));
      next.merge(new State(closed, state.degrees, state.hopsLeft), more, BigInteger::add);
      allowance.spend((long) BYTES_PER_STATE * (next.size() - size));
    }
  }

  private static long binomial(int n, int k) {
    return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k;
  }
}
