package hopwise.qbert.search.enemies;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The fewest turns in which Q*bert can finish the corners and be {@linkplain Escapes free} again. A
 * <em>corner</em> is a cube with one neighbour, which he can leave only while the snake is far off.
 * The count shows when corners must be done before a snake hatches, or after a disc has lured it
 * away. It is a guide for play and no bound, since a route may end in a corner.
 */
public final class Corners {
  /** The arcade has two, and each more multiplies the table. */
  private static final int MOST_CORNERS = 2;

  /** An arcade round with a snake and two discs has about a third of this. */
  private static final int MOST_SITUATIONS = 20_000;

  /** The snake and Q*bert alone make more situations than that on a larger pyramid. */
  private static final int MOST_PLACES = 55;

  private static final int MOST_STATES = 9 * MOST_SITUATIONS;

  private final @Nullable TurnTable table;

  /** Nothing may wander in these situations. {@code check} may stop the work by throwing. */
  public Corners(Situations situations, Escapes escapes, Runnable check, Allowance allowance) {
    Graph graph = situations.graph();
    Packing packing = new Packing(graph);
    int[] unfinished =
        IntStream.range(0, graph.places())
            .filter(place -> graph.demand(place).need() > 0 && neighbours(graph, place) == 1)
            .limit(MOST_CORNERS)
            .toArray();
    Summary summary = new Summary(graph, packing, unfinished, List.of(), 1);
    long[] start = packing.initial();
    table =
        unfinished.length == 0 || graph.places() > MOST_PLACES
            ? null
            : situations
                .all(MOST_SITUATIONS, check)
                .flatMap(
                    moves ->
                        TurnTable.of(
                            moves, summary, start, escapes::isFree, MOST_STATES, check, allowance))
                .orElse(null);
  }

  /**
   * The turns for a position that the start leads to, or {@link Graph#NEVER}. It is 0 if there are
   * too many situations for a table.
   */
  public int turns(long[] bits, int situation) {
    return table == null ? 0 : table.turns(bits, situation);
  }

  private static long neighbours(Graph graph, int place) {
    return IntStream.range(4 * place, 4 * place + 4)
        .filter(arc -> graph.neighbour(arc) != Graph.NOWHERE)
        .count();
  }
}
