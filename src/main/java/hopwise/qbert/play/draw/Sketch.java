package hopwise.qbert.play.draw;

import hopwise.qbert.Cube;
import hopwise.qbert.Dice;
import hopwise.qbert.Disc;
import hopwise.qbert.Enemies;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Distances;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One try at a puzzle: {@link #digHoles}, then {@link #placeDiscs}, then {@link #colour}. The last
 * takes a random walk, and gives each cube the colour from which that walk would finish it. So the
 * puzzle has a route, and its shortest is no longer than the walk.
 */
final class Sketch {
  /** How much likelier the walk is to land on a cube that it has not landed on often enough. */
  private static final int CURIOSITY = 6;

  /** Mirrored holes are given up after this many picks of a cube. */
  private static final int MIRRORED_TRIES = 200;

  private final Wishes wishes;
  private final Random random;
  private final List<Cube> cubes;
  private final List<Disc> discs = new ArrayList<>();
  private final Map<Cube, Integer> landings = new HashMap<>();

  Sketch(Wishes wishes, Random random) {
    this.wishes = wishes;
    this.random = random;
    cubes = new ArrayList<>(Pyramid.filled(wishes.rows(), 0).cubes());
  }

  /**
   * The finished puzzle, or empty if the enemies caught the walk. It has a route of {@code hops}
   * hops, unless its colours were mirrored.
   */
  Optional<Puzzle> colour(int hops) {
    Cube start = pick(cubes);
    cubes.forEach(cube -> landings.put(cube, 0));
    List<Enemy> enemies = Cast.draw(wishes.enemies(), cubes, hops, random);
    boolean walked =
        enemies.stream().noneMatch(enemy -> enemy.path().get(0).equals(start))
            && walk(puzzle(start, enemies), hops);
    return walked ? Optional.of(puzzle(start, enemies)) : Optional.empty();
  }

  private Puzzle puzzle(Cube start, List<Enemy> enemies) {
    Pyramid colours = new Pyramid(IntStream.range(0, wishes.rows()).mapToObj(this::row).toList());
    String top = Integer.toString(wishes.rule().highestColour());
    Pyramid target =
        new Pyramid(colours.rows().stream().map(row -> row.replaceAll("[0-9]", top)).toList());
    return new Puzzle(wishes.rule(), colours, target, start, null, discs)
        .withEnemies(enemies)
        .withWaiting(wishes.mayWait());
  }

  /**
   * Removes cubes, but never the apex or one without which the pyramid would fall apart. Mirrored
   * holes come in pairs, or singly down the middle, so they may not come to the number wished. Then
   * it returns false.
   */
  boolean digHoles() {
    for (int holes = 0, tries = 0; holes < wishes.holes(); tries++) {
      if (wishes.symmetric() && tries == MIRRORED_TRIES) {
        return false;
      }
      Cube cube = cubes.get(1 + random.nextInt(cubes.size() - 1));
      Set<Cube> left = new HashSet<>(cubes);
      left.remove(cube);
      left.remove(wishes.symmetric() ? mirror(cube) : cube);
      int dug = holes + cubes.size() - left.size();
      if (dug <= wishes.holes() && Distances.from(List.of(Cube.APEX), left).size() == left.size()) {
        cubes.retainAll(left);
        holes = dug;
      }
    }
    return true;
  }

  /** Returns false if the holes have left too few places for the discs. */
  boolean placeDiscs() {
    List<Disc> places = new ArrayList<>();
    for (Cube cube : cubes) {
      if (cube.col() == 0) {
        places.add(Disc.beside(Disc.Side.LEFT, cube.row()));
      }
      if (cube.col() == cube.row()) {
        places.add(Disc.beside(Disc.Side.RIGHT, cube.row()));
      }
    }
    while (discs.size() < wishes.discs() && !places.isEmpty()) {
      discs.add(places.remove(random.nextInt(places.size())));
    }
    discs.sort(Comparator.comparingInt(Disc::row).thenComparingInt(disc -> disc.at().col()));
    return discs.size() == wishes.discs();
  }

  /** Returns false if the enemies leave the walk no hop. */
  private boolean walk(Puzzle puzzle, int hops) {
    Set<Cube> unridden = new HashSet<>(discs.stream().map(Disc::at).toList());
    Cube at = puzzle.start();
    Enemies enemies = Enemies.of(puzzle);
    for (int i = 0; i < hops; i++) {
      List<Cube> lots = new ArrayList<>();
      for (Hop hop : Hop.DIAGONALS) {
        Cube ahead = hop.from(at);
        boolean rides = unridden.contains(ahead);
        Cube to = rides ? Cube.APEX : ahead;
        Integer landed = landings.get(to);
        if (landed != null
            && enemies.after(at, to, rides, false, Dice.NONE).fate() == Enemies.Fate.SAFE) {
          lots.addAll(
              Collections.nCopies(landed < wishes.rule().highestColour() ? CURIOSITY : 1, ahead));
        }
      }
      if (lots.isEmpty()) {
        return false;
      }
      Cube ahead = pick(lots);
      boolean rides = unridden.remove(ahead);
      Cube to = rides ? Cube.APEX : ahead;
      enemies = enemies.after(at, to, rides, false, Dice.NONE).enemies();
      at = to;
      landings.merge(at, 1, Integer::sum);
    }
    return true;
  }

  private String row(int row) {
    StringBuilder marks = new StringBuilder();
    for (int col = 0; col <= row; col++) {
      Cube cube = new Cube(row, col);
      Integer landed = landings.get(cube);
      if (landed != null && wishes.symmetric()) {
        landed = Math.max(landed, landings.getOrDefault(mirror(cube), 0));
      }
      marks.append(landed == null ? Pyramid.MISSING : (char) ('0' + finishedBy(landed)));
    }
    return marks.toString();
  }

  /** The lowest colour that turns into the target after {@code landed} landings. */
  private int finishedBy(int landed) {
    Rule rule = wishes.rule();
    for (int colour = 0; ; colour++) {
      int after = colour;
      for (int i = 0; i < landed; i++) {
        after = rule.next(after);
      }
      if (after == rule.highestColour()) {
        return colour;
      }
    }
  }

  private static Cube mirror(Cube cube) {
    return new Cube(cube.row(), cube.row() - cube.col());
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
