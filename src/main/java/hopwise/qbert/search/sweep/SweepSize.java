package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Graph;
import java.util.List;

/**
 * How large a puzzle is for the exact sweep, found without building anything. It goes by the cubes
 * in play and their demands, so a small or narrow board in a tall triangle is small.
 *
 * @param frontier the most cubes that are open at once. The search is exponential in this number.
 * @param lookups roughly the work of filling the table
 */
public record SweepSize(int frontier, long lookups) {
  /** A whole pyramid of 14 rows has this frontier. */
  private static final int WIDE_FRONTIER = 8;

  /** Whether the sweep is slow on this board even if little is left to do. */
  public static boolean isWide(Graph graph) {
    return graph.rows() / 2 + 1 >= WIDE_FRONTIER && of(graph).frontier >= WIDE_FRONTIER;
  }

  /** Takes about a microsecond a cube. */
  public static SweepSize of(Graph graph) {
    List<Stage> stages = Schedule.cheapest(Window.whole(graph));
    int frontier = stages.stream().mapToInt(Stage::openAfter).max().orElseThrow();
    return new SweepSize(frontier, CostTable.lookups(stages));
  }
}
