package hopwise.qbert.play.pilot;

import hopwise.qbert.Cube;
import hopwise.qbert.Enemies;
import hopwise.qbert.Enemy;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Replay.Landing;
import hopwise.qbert.Route;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The exact chance of being caught on a route that is followed whatever the enemies do. Once the
 * route is fixed, no enemy depends on another. So each is followed alone, through the few places
 * where it may be, and Q*bert lives with the product of the chances that each misses him.
 */
final class Exposure {
  private Exposure() {}

  /** The route must finish the puzzle if there are no enemies, so none moves after its last hop. */
  static double of(Puzzle puzzle, Route route) {
    Puzzle calm = puzzle.withoutEnemies().withWaiting(puzzle.mayWait());
    List<Landing> landings = List.copyOf(Replay.of(calm, route).landings());
    double missed = chanceOfMissing(puzzle.withEnemies(List.of()), landings);
    for (Enemy enemy : puzzle.enemies()) {
      missed *= chanceOfMissing(calm.withEnemies(List.of(enemy)), landings);
    }
    return 1 - missed;
  }

  private static double chanceOfMissing(Puzzle puzzle, List<Landing> landings) {
    Map<Enemies, Double> chances = Map.of(Enemies.of(puzzle), 1.0);
    Cube from = puzzle.start();
    for (int turn = 0; turn < landings.size(); turn++) {
      chances = afterTurn(chances, from, landings.get(turn), turn == landings.size() - 1);
      from = landings.get(turn).to();
    }
    return chances.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** The ways in which Q*bert lives through one more turn, with their chances. */
  private static Map<Enemies, Double> afterTurn(
      Map<Enemies, Double> chances, Cube from, Landing landing, boolean finishes) {
    Map<Enemies, Double> later = new HashMap<>();
    chances.forEach(
        (enemies, chance) -> {
          Enemies.Turn arrival = enemies.arrive(from, landing.to(), landing.disc());
          if (arrival.fate() == Enemies.Fate.SAFE && finishes) {
            later.put(enemies, chance);
          } else if (arrival.fate() == Enemies.Fate.SAFE) {
            arrival
                .enemies()
                .forEachOutcome(
                    landing.to(),
                    (moved, share) -> later.merge(moved, chance * share, Double::sum));
          }
        });
    return later;
  }
}
