package hopwise.qbert.play.draw;

import hopwise.qbert.Cube;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hop;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Draws a puzzle's enemies: balls, guards and at most one snake, all at half Q*bert's speed. */
final class Cast {
  /** The place above the apex, where a ball or a snake waits to come on. */
  private static final Cube WINGS = new Cube(-1, 0);

  private static final int PACE = 2;

  private final List<Cube> cubes;
  private final Random random;

  private Cast(List<Cube> cubes, Random random) {
    this.cubes = cubes;
    this.random = random;
  }

  /**
   * Draws {@code count} enemies for a connected set of cubes. Those that fall come on within the
   * first third of a walk of {@code hops} hops.
   */
  static List<Enemy> draw(int count, List<Cube> cubes, int hops, Random random) {
    Cast cast = new Cast(cubes, random);
    List<Enemy> enemies = new ArrayList<>();
    boolean snake = false;
    while (enemies.size() < count) {
      int kind = random.nextInt(snake ? 2 : 3);
      snake |= kind == 2;
      List<Integer> pace = List.of(1 + random.nextInt(1 + hops / 3), PACE);
      enemies.add(
          switch (kind) {
            case 0 -> new Enemy(cast.fall(), Enemy.Then.LEAVE, pace);
            case 1 -> new Enemy(cast.patrol(), Enemy.Then.REPEAT, List.of(PACE));
            default -> new Enemy(cast.fall(), Enemy.Then.CHASE, pace);
          });
    }
    return enemies;
  }

  /** A path from above the apex, down to a cube that has none below it. */
  private List<Cube> fall() {
    List<Cube> path = new ArrayList<>(List.of(WINGS, Cube.APEX));
    extend(path, List.of(Hop.DOWN_LEFT, Hop.DOWN_RIGHT), Integer.MAX_VALUE);
    return path;
  }

  /** A guard's path, along up to four cubes and back. */
  private List<Cube> patrol() {
    List<Cube> path = new ArrayList<>(List.of(cubes.get(random.nextInt(cubes.size()))));
    extend(path, Hop.DIAGONALS, 3 + random.nextInt(2));
    for (int back = path.size() - 2; back > 0; back--) {
      path.add(path.get(back));
    }
    return path;
  }

  private void extend(List<Cube> path, List<Hop> hops, int most) {
    while (path.size() < most) {
      List<Cube> ways =
          hops.stream()
              .map(hop -> hop.from(path.get(path.size() - 1)))
              .filter(cube -> cubes.contains(cube) && !path.contains(cube))
              .toList();
      if (ways.isEmpty()) {
        return;
      }
      path.add(ways.get(random.nextInt(ways.size())));
    }
  }
}
