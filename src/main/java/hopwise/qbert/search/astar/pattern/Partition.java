package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A puzzle's cubes split into regions, with the projection of each. Their tables make a guide. */
public record Partition(Graph graph, List<Projection> projections) {
  /** Tables of regions this small take a millisecond, and settle most endgames. */
  static final int SMALL_REGION = 6;

  /** Three of these cover the arcade's pyramid. */
  public static final int LARGE_REGION = 10;

  /** Finding a projection's spots takes about this much for each node, and keeping them a tenth. */
  private static final int BYTES_PER_NODE = 200;

  /** The partition that knows nothing of enemies, and lets every disc be ridden again. */
  public static Partition plain(Graph graph, int mostCubes, Search search) {
    return of(MoveGraph.ofPlaces(graph), Regions.BANDS, new Series.Size(mostCubes, 0), search);
  }

  static Partition of(MoveGraph moves, Regions regions, Series.Size size, Search search) {
    Graph graph = moves.graph();
    Packing packing = new Packing(graph);
    int radix = radix(graph);
    try (Allowance scratch = search.allowance()) {
      scratch.spendInPieces((long) BYTES_PER_NODE * moves.size());
      List<Projection> projections = new ArrayList<>();
      for (int[] region : regions.of(graph, size.cubes())) {
        search.check();
        scratch.spend((long) BYTES_PER_NODE / 10 * moves.size());
        projections.add(
            Projection.of(moves, packing, region, discs(graph, region, size.discs()), radix));
      }
      return new Partition(graph, projections);
    }
  }

  /** One more than any cube ever needs. */
  static int radix(Graph graph) {
    int radix = 2;
    for (int place = 0; place < graph.places(); place++) {
      Demand demand = graph.demand(place);
      radix = Math.max(radix, Math.max(demand.need() + 1, demand.period()));
    }
    return radix;
  }

  /** Up to {@code most} of the discs that are boarded in a region or land in it. */
  private static int[] discs(Graph graph, int[] region, int most) {
    return IntStream.range(0, graph.discCount())
        .filter(
            disc ->
                Arrays.binarySearch(region, graph.discsLandOn()) >= 0
                    || Arrays.stream(graph.rides(disc))
                        .anyMatch(ride -> Arrays.binarySearch(region, Graph.tail(ride)) >= 0))
        .limit(most)
        .toArray();
  }

  /** The size of the tables, and so the work of filling them. */
  long states() {
    return shapes().stream().mapToLong(Projection.Shape::states).sum();
  }

  /** Pays for the tables, and takes them from the cache or fills them. */
  public PatternGuide guide(Search search, Allowance allowance) {
    projections.forEach(
        projection -> allowance.spend((long) Integer.BYTES * projection.spots().length));
    List<Projection.Shape> shapes = shapes();
    List<PatternTable> tables =
        shapes.stream().map(it -> PatternTable.of(it, search, allowance)).toList();
    return new PatternGuide(
        graph,
        projections,
        projections.stream()
            .map(projection -> tables.get(shapes.indexOf(projection.shape())))
            .toList());
  }

  private List<Projection.Shape> shapes() {
    return projections.stream().map(Projection::shape).distinct().toList();
  }
}
