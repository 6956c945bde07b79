package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;
import java.util.List;

/**
 * Pattern tables that depend on the board and the rule alone, so that every turn of every round on
 * that board finds them in the cache. They leave out the rides, which can make an estimate too
 * high. So they suit a beam, and must never serve a proof.
 */
public final class BoardTables {
  /** With two colours, two such regions cover the arcade's pyramid. */
  private static final int TWO_COLOUR_REGION = 15;

  /** A larger pyramid has too many different regions to fill large tables within a few turns. */
  private static final int MOST_ROWS_FOR_LARGE_REGIONS = 8;

  private BoardTables() {}

  /** The guide for a puzzle and its graph. It keeps the rides if no route can do without them. */
  public static PatternGuide guide(Puzzle puzzle, Graph graph, Search search, Allowance allowance) {
    int cubes = regionSize(graph);
    Partition onFoot = Partition.plain(new Graph(puzzle.withDiscs(List.of())), cubes, search);
    PatternGuide guide = new Partition(graph, onFoot.projections()).guide(search, allowance);
    return guide.estimate(new Packing(graph).initial(), graph.start(), graph.start()) < Graph.NEVER
        ? guide
        : Partition.plain(graph, cubes, search).guide(search, allowance);
  }

  private static int regionSize(Graph graph) {
    boolean twoColours = Partition.radix(graph) == 2;
    if (graph.rows() <= MOST_ROWS_FOR_LARGE_REGIONS) {
      return twoColours ? TWO_COLOUR_REGION : Partition.LARGE_REGION;
    }
    return twoColours ? Partition.LARGE_REGION : Partition.SMALL_REGION;
  }
}
