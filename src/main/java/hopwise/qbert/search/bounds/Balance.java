package hopwise.qbert.search.bounds;

import hopwise.input.Count;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Proof;
import hopwise.qbert.search.run.Search;
import java.math.BigInteger;
import java.util.stream.IntStream;

/**
 * The bound from counting landings on even and on odd rows.
 *
 * <p>Every hop changes the row's parity, except a ride that lands on a row of the parity that it
 * left. So the two counts differ by an amount that only the start, the end and those rides decide.
 * Each count must also be a sum of what its cubes allow. The smallest total that satisfies both is
 * a lower bound; if none does, there is no route.
 */
public final class Balance {
  private final Graph graph;
  private final Demand even;
  private final Demand odd;

  public Balance(Graph graph) {
    this.graph = graph;
    even = landings(graph, 0);
    odd = landings(graph, 1);
  }

  /** Gives a search the bound, with its argument. */
  public static void raise(Graph graph, Search search) {
    int bound = lowerBound(graph);
    search.raise(bound, () -> new Balance(graph).proof(bound));
  }

  /** The bound, or {@link Graph#NEVER}. */
  public static int lowerBound(Graph graph) {
    Balance balance = new Balance(graph);
    int discs = (int) IntStream.range(0, graph.discCount()).filter(balance::keepsParity).count();
    return balance.lowerBound(graph.start(), discs, balance.even.need(), balance.odd.need(), 0);
  }

  /** Whether a ride on this disc lands on a row of the parity that it left. */
  public boolean keepsParity(int disc) {
    return parity(graph, Graph.tail(graph.rides(disc)[0])) == parity(graph, graph.discsLandOn());
  }

  /**
   * The bound for a later position of the same game, or {@link Graph#NEVER}.
   *
   * @param discs how many of those that {@link #keepsParity keep the parity} are left
   * @param onEven the fewest landings on even rows, as a sum of counts that their cubes allow
   * @param onOdd the same for odd rows
   * @param hops the fewest landings in all
   */
  public int lowerBound(int place, int discs, int onEven, int onOdd, int hops) {
    Demand evenLeft = new Demand(onEven, even.period());
    Demand oddLeft = new Demand(onOdd, odd.period());
    int ride = parity(graph, graph.discsLandOn()) == 0 ? 1 : -1;
    int bound = Graph.NEVER;
    for (int endParity = 0; endParity < 2; endParity++) {
      if (graph.end() == Graph.NOWHERE || parity(graph, graph.end()) == endParity) {
        for (int rides = 0; rides <= discs; rides++) {
          int lead = parity(graph, place) - endParity + ride * rides;
          bound = Math.min(bound, lengthFrom(evenLeft, oddLeft, hops, lead));
        }
      }
    }
    return bound;
  }

  /** The landings that the rows of one parity allow in all, or a superset of them. */
  static Demand landings(Graph graph, int parity) {
    int need = 0;
    int period = 0;
    for (int place = 0; place < graph.places(); place++) {
      if (graph.reachable(place) && parity(graph, place) == parity) {
        Demand demand = graph.demand(place);
        need += demand.need();
        if (demand.period() != period) {
          period = BigInteger.valueOf(period).gcd(BigInteger.valueOf(demand.period())).intValue();
        }
      }
    }
    return new Demand(need, period);
  }

  /**
   * The fewest landings, from {@code hops} up, with {@code lead} more of them on even rows than on
   * odd ones, or {@link Graph#NEVER}.
   */
  public int lengthFrom(int hops, int lead) {
    return lengthFrom(even, odd, hops, lead);
  }

  private static int lengthFrom(Demand even, Demand odd, int hops, int lead) {
    int least =
        Math.max(odd.need(), Math.max(even.need() - lead, Math.floorDiv(hops - lead + 1, 2)));
    for (int onOdd = least; onOdd <= least + (even.period() + 1) * (odd.period() + 1); onOdd++) {
      if (odd.allows(onOdd) && even.allows(onOdd + lead)) {
        return 2 * onOdd + lead;
      }
    }
    return Graph.NEVER;
  }

  /** For example "16, 18, 20, … landings". */
  static String inWords(Demand landings) {
    int need = landings.need();
    int period = landings.period();
    return period == 0
        ? "exactly " + Count.of(need, "landing")
        : need + ", " + (need + period) + ", " + (need + 2 * period) + ", … landings";
  }

  /** Every plan pays for these words, so they are joined and not formatted. */
  private Proof proof(int bound) {
    if (bound == even.need() + odd.need()) {
      return new Proof(
          "LANDINGS", "each hop is one landing, and the cubes need " + Count.of(bound, "landing"));
    }
    return new Proof(
        "BALANCE",
        "hops alternate between even and odd rows; the even rows need "
            + inWords(even)
            + " and the odd rows "
            + inWords(odd)
            + ", and the fewest that the start, the end and the discs let them share is "
            + bound);
  }

  private static int parity(Graph graph, int place) {
    return graph.cube(place).row() & 1;
  }
}
