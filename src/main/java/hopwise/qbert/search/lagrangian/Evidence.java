package hopwise.qbert.search.lagrangian;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The prices from which an outside checker can work a lower bound out again.
 *
 * @param from the side from which the {@link Counts} are numbered
 */
public record Evidence(int bound, Side from, List<Part> parts) {
  /** The checker searches fastest when the parts that it must enforce come first. */
  private static final List<String> KINDS = List.of("ends", "flow", "band", "cut");

  /**
   * A diagram or a cut.
   *
   * @param places its cubes; for the ends, the discs that they watch
   * @param prices for each of its variables in order, the price of each value
   */
  public record Part(String kind, List<Cube> places, List<int[]> prices) {}

  static Evidence of(Prices prices, int bound) {
    List<Part> parts = new ArrayList<>();
    for (Diagram diagram : prices.diagrams()) {
      int[][] costs = prices.costs(parts.size());
      parts.add(
          diagram
              .rules()
              .priced(Arrays.stream(diagram.variables()).mapToObj(i -> costs[i]).toList()));
    }
    prices.cuts().stream()
        .filter(it -> it.multiplier() > 0 || it.cut().isFlow())
        .forEach(it -> parts.add(it.cut().priced(it.multiplier())));
    parts.sort(Comparator.comparingInt(part -> KINDS.indexOf(part.kind)));
    return new Evidence(bound, prices.counts().from(), parts);
  }
}
