package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.Cube;
import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ways to split the cubes that Q*bert can reach into regions. A table cannot see what happens
 * across its region's border, so two splits with different borders catch different mistakes.
 */
public enum Regions {
  /**
   * Bands of up to three rows are cut from the bottom, and each into equal parts from left to
   * right. Hops are wasted in the corners, and each bottom corner gets a whole region. With ten
   * cubes a region, the arcade's pyramid has its top four rows and the two halves of the bottom
   * three.
   */
  BANDS,

  /**
   * The whole pyramid is cut into equal parts from left to right. In hard levels these rule out
   * half to five sixths of the positions that the bands let through.
   */
  STRIPS;

  /** The places of each region, which has at most {@code size} of them. */
  List<int[]> of(Graph graph, int size) {
    List<int[]> regions = new ArrayList<>();
    int height = Math.max(1, Math.min(3, (int) Math.sqrt(2 * size - 2.0)));
    for (int below = graph.rows(), top; below > 0; below = top) {
      top = this == STRIPS || firstPlace(below) <= size ? 0 : Math.max(0, below - height);
      List<Integer> band =
          IntStream.range(firstPlace(top), firstPlace(below))
              .boxed()
              .sorted(Comparator.comparingInt(place -> graph.cube(place).screenColumn()))
              .toList();
      int parts = (band.size() + size - 1) / size;
      for (int part = 0; part < parts; part++) {
        regions.add(
            band.subList(cut(band, part, parts), cut(band, part + 1, parts)).stream()
                .mapToInt(Integer::intValue)
                .filter(graph::reachable)
                .sorted()
                .toArray());
      }
    }
    regions.removeIf(region -> region.length == 0);
    return regions;
  }

  /** Strips round to the nearest cube, which makes the arcade's three symmetric. */
  private int cut(List<Integer> band, int part, int parts) {
    return (band.size() * part + (this == STRIPS ? parts / 2 : 0)) / parts;
  }

  private static int firstPlace(int row) {
    return new Cube(row, 0).place();
  }
}
