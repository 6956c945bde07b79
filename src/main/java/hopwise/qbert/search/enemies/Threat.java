package hopwise.qbert.search.enemies;

import hopwise.qbert.Enemy;
import hopwise.qbert.Puzzle;
import java.util.ArrayList;
import java.util.List;

/**
 * One of a puzzle's enemies, or all of its {@code avoid}.
 *
 * @param name what a message calls it, such as "enemy 2"
 * @param alone the puzzle in which it is the only danger
 */
public record Threat(String name, Puzzle alone) {
  public static List<Threat> allOf(Puzzle puzzle) {
    Puzzle calm = puzzle.withoutEnemies().withWaiting(puzzle.mayWait());
    List<Threat> threats = new ArrayList<>();
    for (int i = 0; i < puzzle.enemies().size(); i++) {
      Enemy enemy = puzzle.enemies().get(i);
      if (!enemy.equals(Enemy.GONE)) {
        threats.add(new Threat("enemy " + i, calm.withEnemies(List.of(enemy))));
      }
    }
    if (!puzzle.avoid().isEmpty()) {
      threats.add(new Threat("avoid", calm.withAvoid(puzzle.avoid())));
    }
    return threats;
  }
}
