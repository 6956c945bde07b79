package hopwise.qbert.play.pilot;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.bounds.Balance;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.model.Graph;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the escapes that save Q*bert's life and lose the round, because no route is left after
 * them. Under {@code CYCLE}, a ride can upset the balance of even and odd rows for good.
 */
final class Spoilers {
  /** Each disc is tried for about a tenth of a millisecond. The arcade has up to seven. */
  private static final int MOST_DISCS = 8;

  private Spoilers() {}

  /** Whether the first bound shows that there is no route, even without enemies. */
  static boolean isSpoilt(Puzzle puzzle) {
    Graph graph = new Graph(puzzle);
    return Obstacles.find(puzzle, graph).isPresent() || Balance.lowerBound(graph) >= Graph.NEVER;
  }

  /**
   * The situations after a ride that spoils the puzzle. Hops keep the balance, so one way to each
   * disc stands for all.
   */
  static IntPredicate afterRides(Puzzle puzzle, Situations situations) {
    Graph graph = situations.graph();
    Puzzle calm = puzzle.withoutEnemies();
    int[] spoilers =
        IntStream.range(0, Math.min(graph.discCount(), MOST_DISCS))
            .filter(disc -> isSpoilt(Replay.of(calm, wayOnto(disc, graph)).rest()))
            .toArray();
    return situation -> {
      for (int disc : spoilers) {
        if (situations.hasRidden(situation, disc)) {
          return true;
        }
      }
      return false;
    };
  }

  /**
   * A shortest way to a disc without other rides, and then the ride. It is empty if there is none.
   */
  private static Route wayOnto(int disc, Graph graph) {
    int ride = graph.rides(disc)[0];
    Route[] ways = new Route[graph.places()];
    ways[graph.start()] = Route.of();
    Deque<Integer> queue = new ArrayDeque<>(List.of(graph.start()));
    while (!queue.isEmpty() && ways[Graph.tail(ride)] == null) {
      int place = queue.remove();
      for (int arc = 4 * place; arc < 4 * place + 4; arc++) {
        int next = graph.neighbour(arc);
        if (next != Graph.NOWHERE && ways[next] == null) {
          ways[next] = ways[place].then(Route.of(Graph.hop(arc)));
          queue.add(next);
        }
      }
    }
    Route way = ways[Graph.tail(ride)];
    return way == null ? Route.of() : way.then(Route.of(Graph.hop(ride)));
  }
}
