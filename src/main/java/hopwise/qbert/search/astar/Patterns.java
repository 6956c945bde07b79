package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A pattern for each of a puzzle's regions, which together can make a guide.
 *
 * @param seeEnemies whether their nodes are situations, and not places
 */
record Patterns(Space space, List<Pattern> regions, boolean seeEnemies) {
  /** Tables of regions this small take a millisecond, and settle most endgames. */
  static final int SMALL_REGION = 6;

  static final int LARGE_REGION = 10;

  /** Finding a pattern's spots takes about this much for each node, and keeping them a tenth. */
  private static final int BYTES_PER_NODE = 160;

  /** Patterns that know nothing of enemies, and let every disc be ridden again. */
  static Patterns plain(Space space, int cubes, Search search) {
    return of(space, HopGraph.of(space.graph()), false, cubes, 0, search);
  }

  /** Each has so many cubes at most, and counts so many discs at most. */
  static Patterns of(
      Space space, HopGraph hops, boolean seeEnemies, int cubes, int discs, Search search) {
    Graph graph = space.graph();
    int radix = radix(graph);
    List<int[]> regions = Regions.of(graph, cubes);
    try (Allowance scratch = search.allowance()) {
      scratch.spend((long) BYTES_PER_NODE * hops.size());
      List<Pattern> patterns = new ArrayList<>();
      for (int[] region : regions) {
        search.check();
        scratch.spend((long) BYTES_PER_NODE / 10 * hops.size());
        patterns.add(Pattern.of(hops, space.packing(), region, discs(graph, region, discs), radix));
      }
      return new Patterns(space, patterns, seeEnemies);
    }
  }

  /** More than any cube ever needs. */
  static int radix(Graph graph) {
    int radix = 2;
    for (int place = 0; place < graph.places(); place++) {
      Demand demand = graph.demand(place);
      radix = Math.max(radix, Math.max(demand.need() + 1, demand.period()));
    }
    return radix;
  }

  /** Up to so many of the discs that are boarded in a region or land in it. */
  static int[] discs(Graph graph, int[] region, int most) {
    return IntStream.range(0, graph.discCount())
        .filter(
            disc ->
                Arrays.binarySearch(region, graph.discsLandOn()) >= 0
                    || Arrays.stream(graph.rides(disc))
                        .anyMatch(ride -> Arrays.binarySearch(region, Graph.tail(ride)) >= 0))
        .limit(most)
        .toArray();
  }

  /** The size of their tables, and so the work of filling them. */
  long states() {
    return shapes().stream().mapToLong(Pattern.Shape::states).sum();
  }

  /** Pays for their tables, and takes them from the cache or fills them. */
  PatternGuide guide(PatternCache cache, Search search, Allowance allowance) {
    regions.forEach(pattern -> allowance.spend((long) Integer.BYTES * pattern.spots().length));
    List<Pattern.Shape> shapes = shapes();
    shapes.forEach(shape -> allowance.spend(PatternCache.bytes(shape)));
    List<PatternTable> tables = shapes.stream().map(shape -> cache.table(shape, search)).toList();
    return new PatternGuide(
        space,
        regions,
        regions.stream().map(pattern -> tables.get(shapes.indexOf(pattern.shape()))).toList(),
        seeEnemies);
  }

  private List<Pattern.Shape> shapes() {
    return regions.stream().map(Pattern::shape).distinct().toList();
  }
}
