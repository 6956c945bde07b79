package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Search;

/**
 * The bound that a set of {@link Prices} gives, with each diagram's least cost to go from each of
 * its states. All of it is exact, in the prices' units.
 *
 * @param toGo by diagram, layer and state
 */
@SuppressWarnings("ArrayRecordComponent") // Millions of entries, which are only read.
record Estimate(Prices prices, int[][][] toGo) {
  static Estimate of(Prices prices, Crew crew, Search search) {
    int[][][] toGo = new int[prices.diagrams().size()][][];
    crew.forEach(
        toGo.length,
        bytes -> search.check(),
        (index, meter) -> {
          meter.charge(0);
          Diagram diagram = prices.diagrams().get(index);
          toGo[index] = diagram.toGo(prices.costs(index), new int[diagram.lastStates().length]);
        });
    return new Estimate(prices, toGo);
  }

  /**
   * A lower bound on the cost of any route, together with its {@linkplain Relaxation#aimedAt
   * surcharge} if there is one.
   */
  int bound() {
    int bound = 0;
    for (int[][] diagram : toGo) {
      bound += diagram[0][Diagram.FIRST];
    }
    for (Prices.PricedCut priced : prices.cuts()) {
      bound += priced.multiplier() * priced.cut().need();
    }
    return bound;
  }

  /** This estimate with a surcharge on each last state of the ends, in place of any before. */
  Estimate withSurcharges(int[] surcharges) {
    int ends = toGo.length - 1;
    int[][][] charged = toGo.clone();
    charged[ends] = prices.diagrams().get(ends).toGo(prices.costs(ends), surcharges);
    return new Estimate(prices, charged);
  }
}
