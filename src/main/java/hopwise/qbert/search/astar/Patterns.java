package hopwise.qbert.search.astar;

import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Chooses a puzzle's patterns, and makes guides of them. */
record Patterns(Space space, PatternCache cache, Search search) {
  /** With more situations than this, no table that knows the enemies is worth its time. */
  static final int MOST_SITUATIONS = 60_000;

  /** Finding a pattern's spots takes about this much for each node. */
  private static final int BYTES_PER_NODE = 96;

  /** A guide whose regions have so many cubes at most, which knows nothing of enemies. */
  PatternGuide guide(int cubes, int discs, Allowance allowance) {
    return guide(patterns(HopGraph.of(space.graph()), cubes, discs), false, allowance);
  }

  /**
   * The guide with the largest regions that knows the enemies within so many states, if any does.
   */
  Optional<PatternGuide> guideAmongEnemies(long states, int discs, Allowance allowance) {
    Optional<HopGraph> all = space.situations().all(MOST_SITUATIONS, search::check);
    if (all.isPresent()) {
      allowance.spend((long) BYTES_PER_NODE * all.get().size());
      for (int cubes : new int[] {10, 6, 3}) {
        List<Pattern> patterns = patterns(all.get(), cubes, discs);
        if (patterns.stream().mapToLong(pattern -> pattern.shape().states()).sum() <= states) {
          return Optional.of(guide(patterns, true, allowance));
        }
      }
    }
    return Optional.empty();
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

  private List<Pattern> patterns(HopGraph hops, int cubes, int discs) {
    Graph graph = space.graph();
    int radix = radix(graph);
    return Regions.of(graph, cubes).stream()
        .map(
            region -> {
              search.check();
              return Pattern.of(hops, space.packing(), region, discs(graph, region, discs), radix);
            })
        .toList();
  }

  private PatternGuide guide(List<Pattern> patterns, boolean seesEnemies, Allowance allowance) {
    patterns.forEach(pattern -> allowance.spend((long) Integer.BYTES * pattern.spots().length));
    List<Pattern.Shape> shapes = patterns.stream().map(Pattern::shape).distinct().toList();
    shapes.forEach(shape -> allowance.spend(PatternCache.bytes(shape)));
    List<PatternTable> tables = shapes.stream().map(shape -> cache.table(shape, search)).toList();
    return new PatternGuide(
        space,
        patterns,
        patterns.stream().map(pattern -> tables.get(shapes.indexOf(pattern.shape()))).toList(),
        seesEnemies);
  }
}
