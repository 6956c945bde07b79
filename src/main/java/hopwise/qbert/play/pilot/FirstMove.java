package hopwise.qbert.play.pilot;

import hopwise.qbert.Enemies;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A move that is legal until the enemies move. What is known of it here takes no search, so there
 * is always time for it.
 *
 * @param rest the puzzle after it, without its enemies
 * @param capture the chance of being caught in this very turn
 */
record FirstMove(Puzzle rest, double capture) {
  /** There are none once the puzzle is finished. */
  static Map<Hop, FirstMove> allOf(Puzzle puzzle) {
    Map<Hop, FirstMove> moves = new EnumMap<>(Hop.class);
    Puzzle calm = puzzle.withoutEnemies().withWaiting(puzzle.mayWait());
    Enemies enemies = Enemies.of(puzzle);
    for (Hop hop : puzzle.solved() ? List.<Hop>of() : puzzle.moves()) {
      Replay replay = Replay.of(calm, Route.of(hop));
      if (replay.legal()) {
        Replay.Landing landing = replay.landings().get(0);
        Enemies.Turn turn = enemies.arrive(puzzle.start(), landing.to(), landing.disc());
        if (turn.fate() == Enemies.Fate.SAFE) {
          double capture = replay.solved() ? 0 : turn.enemies().chanceOfCapture(landing.to());
          moves.put(hop, new FirstMove(replay.rest(), capture));
        }
      }
    }
    return moves;
  }

  boolean finishes() {
    return rest.solved();
  }
}
