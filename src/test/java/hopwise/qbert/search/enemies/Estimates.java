package hopwise.qbert.search.enemies;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Hop;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Search;
import java.util.function.BiConsumer;
import java.util.function.ToIntBiFunction;
import net.jqwik.api.Assume;

/** Plays a few random moves, so that a bound can be compared with plain search after each. */
public final class Estimates {
  /** Makes the bound under test, which is given a position's bits and its situation. */
  public interface Maker {
    ToIntBiFunction<long[], Integer> make(
        Situations situations, Search search, Allowance allowance);
  }

  private Estimates() {}

  /** Gives {@code check} each position along the way, with its estimate. */
  public static void alongAGame(
      Puzzle puzzle, long seed, Maker maker, BiConsumer<Puzzle, Integer> check) {
    Graph graph = new Graph(puzzle);
    // As for the planner, a cube that is cut off is an obstacle and no part of a table.
    Assume.that(Obstacles.find(puzzle, graph).filter(proof -> proof.cube() != null).isEmpty());
    Plan end =
        Plans.ALONE.run(
            puzzle,
            Plan.unknown(Algorithm.ASTAR),
            Plans.ample(),
            search -> {
              try (Allowance allowance = search.allowance()) {
                Situations situations = Situations.ofRoutes(puzzle, graph, allowance);
                play(puzzle, seed, situations, maker.make(situations, search, allowance), check);
              }
            });
    assertThat(end.limit()).isEqualTo(Limit.ENGINE);
  }

  public static MoveGraph all(Situations situations) {
    return situations.all(1_000_000, () -> {}).orElseThrow();
  }

  public static int fewestMoves(Puzzle puzzle) {
    return PlainSearch.shortest(puzzle).orElse(Graph.NEVER);
  }

  private static void play(
      Puzzle puzzle,
      long seed,
      Situations situations,
      ToIntBiFunction<long[], Integer> bound,
      BiConsumer<Puzzle, Integer> check) {
    Packing packing = new Packing(situations.graph());
    long[] bits = packing.initial();
    int situation = Situations.START;
    Puzzle rest = puzzle;
    check.accept(rest, bound.applyAsInt(bits, situation));
    for (Hop hop : Games.wander(puzzle, 5, seed).hops()) {
      int place = situations.place(situation);
      situation = situations.after(situation, MoveGraph.move(hop));
      if (rest.solved()
          || situation == Graph.NOWHERE
          || (hop != Hop.WAIT && !packing.take(bits, Graph.arc(place, hop)))) {
        return;
      }
      rest = Replay.of(rest, Route.of(hop)).rest();
      check.accept(rest, bound.applyAsInt(bits, situation));
    }
  }
}
