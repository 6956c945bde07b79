package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.Cube;
import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Splits the cubes that Q*bert can reach into compact regions. Hops are wasted in the corners, so
 * each bottom corner gets a whole region: bands of rows are cut from the bottom, and each into
 * equal parts from left to right. With ten cubes a region, the arcade's pyramid has its top four
 * rows and the two halves of the bottom three.
 */
final class Regions {
  private Regions() {}

  /** The places of each region, each of which has at most {@code size}. */
  static List<int[]> of(Graph graph, int size) {
    List<int[]> regions = new ArrayList<>();
    int height = (int) Math.sqrt(2 * size - 2.0);
    for (int below = graph.rows(), top; below > 0; below = top) {
      top = firstPlace(below) <= size ? 0 : Math.max(0, below - Math.max(1, Math.min(3, height)));
      List<Integer> band =
          IntStream.range(firstPlace(top), firstPlace(below))
              .boxed()
              .sorted(Comparator.comparingInt(place -> graph.cube(place).screenColumn()))
              .toList();
      int parts = (band.size() + size - 1) / size;
      for (int part = 0; part < parts; part++) {
        regions.add(
            band.subList(band.size() * part / parts, band.size() * (part + 1) / parts).stream()
                .mapToInt(Integer::intValue)
                .filter(graph::reachable)
                .sorted()
                .toArray());
      }
    }
    regions.removeIf(region -> region.length == 0);
    return regions;
  }

  private static int firstPlace(int row) {
    return new Cube(row, 0).place();
  }
}
