package hopwise.qbert;

import static java.util.function.Predicate.not;

import hopwise.input.Count;
import hopwise.input.InvalidInputException;
import hopwise.qbert.PuzzleFault.Part;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position and what is wanted of it. It cannot be built invalid, though it may have no route.
 *
 * @param colours the cubes and their colours now
 * @param target the colours to end with; its marks over missing cubes are ignored
 * @param end where the route must end, or null for anywhere
 * @param discs the discs not yet ridden
 * @param discsLandOn the cube on which every ride lands; the apex need not exist if there is no
 *     disc
 * @param avoid the landings that are forbidden; they are sorted, and repeats are dropped
 * @param enemies the enemies that move
 * @param mayWait whether Q*bert may spend a turn standing still
 */
public record Puzzle(
    Rule rule,
    Pyramid colours,
    Pyramid target,
    Cube start,
    @Nullable Cube end,
    List<Disc> discs,
    Cube discsLandOn,
    List<Hazard> avoid,
    List<Enemy> enemies,
    boolean mayWait) {

  /** Refuses parts that do not fit together. */
  public Puzzle {
    discs = List.copyOf(discs);
    requireMarks(rule, colours, target);
    requireCube(Part.START, start, colours);
    if (end != null) {
      requireCube(Part.END, end, colours);
    }
    if (!discsLandOn.equals(Cube.APEX)) {
      requireCube(Part.DISCS_LAND_ON, discsLandOn, colours);
    }
    for (int i = 0; i < discs.size(); i++) {
      requireDisc(discs, i, colours, discsLandOn);
    }
    for (int i = 0; i < avoid.size(); i++) {
      requireHazard(avoid.get(i), i, colours);
    }
    avoid = avoid.isEmpty() ? List.of() : new HazardList(avoid);
    requireAtMost(Hazard.MOST, avoid, Part.AVOID);
    enemies = List.copyOf(enemies);
    if (enemies.size() > Enemy.MOST) {
      List<Enemy> present = enemies.stream().filter(not(Enemy.GONE::equals)).toList();
      requireAtMost(Enemy.MOST, present, Part.ENEMIES);
      requireAtMost(Enemy.MOST_LISTED, enemies, Part.ENEMIES);
    }
    for (int i = 0; i < enemies.size(); i++) {
      requireEnemy(enemies.get(i), i, colours, start);
    }
  }

  /** A position without enemies, whose discs land on the apex. */
  public Puzzle(
      Rule rule,
      Pyramid colours,
      Pyramid target,
      Cube start,
      @Nullable Cube end,
      List<Disc> discs) {
    this(rule, colours, target, start, end, discs, Cube.APEX, List.of(), List.of(), false);
  }

  /** The whole uncoloured pyramid, from the apex, without discs. */
  public static Puzzle fresh(Rule rule, int rows) {
    return new Puzzle(
        rule,
        Pyramid.filled(rows, 0),
        Pyramid.filled(rows, rule.highestColour()),
        Cube.APEX,
        null,
        List.of());
  }

  public Puzzle withDiscs(List<Disc> others) {
    return new Puzzle(
        rule, colours, target, start, end, others, discsLandOn, avoid, enemies, mayWait);
  }

  public Puzzle withAvoid(List<Hazard> others) {
    return new Puzzle(
        rule, colours, target, start, end, discs, discsLandOn, others, enemies, mayWait);
  }

  public Puzzle withEnemies(List<Enemy> others) {
    return new Puzzle(
        rule, colours, target, start, end, discs, discsLandOn, avoid, others, mayWait);
  }

  public Puzzle withWaiting(boolean allowed) {
    return new Puzzle(
        rule, colours, target, start, end, discs, discsLandOn, avoid, enemies, allowed);
  }

  /**
   * The position that is left after hops that have already been played. They move the enemies, but
   * {@code avoid} counts its hops from their end. Nothing may wander.
   */
  public Puzzle afterPlayed(Route played) {
    if (played.length() == 0) {
      return this;
    }
    Replay replay = Replay.of(avoid.isEmpty() ? this : withAvoid(List.of()), played);
    if (!replay.legal()) {
      throw new InvalidInputException("/played", "in played, " + replay.failure());
    }
    return avoid.isEmpty() ? replay.rest() : replay.rest().withAvoid(avoid);
  }

  /** The same position, in which any colour will do on every cube. */
  public Puzzle withAnyColours() {
    List<String> any =
        target.rows().stream()
            .map(row -> String.valueOf(Pyramid.ANY).repeat(row.length()))
            .toList();
    return new Puzzle(
        rule, colours, new Pyramid(any), start, end, discs, discsLandOn, avoid, enemies, mayWait);
  }

  /** The moves that Q*bert has, wherever he stands and whether or not they are safe. */
  public List<Hop> moves() {
    return mayWait ? Hop.ALL : Hop.DIAGONALS;
  }

  /** Whether any enemy may choose a move at random. */
  public boolean hasWanderers() {
    return enemies.stream().anyMatch(Enemy::wanders);
  }

  /**
   * The same position with no {@code enemies} and no {@code avoid}, and so with no reason to wait.
   */
  public Puzzle withoutEnemies() {
    return new Puzzle(
        rule, colours, target, start, end, discs, discsLandOn, List.of(), List.of(), false);
  }

  /** Whether it has an entry in {@code avoid}, or an enemy that has not gone. */
  public boolean hasEnemies() {
    return !avoid.isEmpty() || !enemies.stream().allMatch(Enemy.GONE::equals);
  }

  /** Whether every cube has its target colour and Q*bert stands where the route must end. */
  public boolean solved() {
    return mayEndOn(start) && unfinished() == 0;
  }

  /** Whether the cube has its target colour now. */
  public boolean isFinished(Cube cube) {
    return wants(cube, colours.colour(cube));
  }

  boolean mayEndOn(Cube cube) {
    return end == null || end.equals(cube);
  }

  /** Whether this colour would finish the cube. */
  boolean wants(Cube cube, int colour) {
    return target.mark(cube) == Pyramid.ANY || target.colour(cube) == colour;
  }

  int unfinished() {
    int count = 0;
    for (Cube cube : colours.cubes()) {
      count += isFinished(cube) ? 0 : 1;
    }
    return count;
  }

  private static void requireMarks(Rule rule, Pyramid colours, Pyramid target) {
    if (target.height() != colours.height()) {
      throw new PuzzleFault(
          Part.TARGET,
          PuzzleFault.WHOLE,
          "target has %s; the pyramid has %d"
              .formatted(Count.of(target.height(), "row"), colours.height()));
    }
    for (Cube cube : colours.cubes()) {
      if (colours.mark(cube) == Pyramid.ANY) {
        throw badMark(Part.COLOURS, cube, "is '?', which only a target may hold");
      }
      if (!target.has(cube)) {
        throw badMark(Part.TARGET, cube, "is '.', but that cube is not missing; '?' is any colour");
      }
      requireColour(Part.COLOURS, colours, cube, rule);
      if (target.mark(cube) != Pyramid.ANY) {
        requireColour(Part.TARGET, target, cube, rule);
      }
    }
  }

  private static void requireColour(Part part, Pyramid pyramid, Cube cube, Rule rule) {
    if (pyramid.colour(cube) > rule.highestColour()) {
      throw badMark(
          part,
          cube,
          "is colour %d; %s has colours 0 to %d"
              .formatted(pyramid.colour(cube), rule, rule.highestColour()));
    }
  }

  private static PuzzleFault badMark(Part part, Cube cube, String fault) {
    return new PuzzleFault(part, cube.row(), "in %s, %s %s".formatted(part, cube, fault));
  }

  private static void requireCube(Part part, Cube cube, Pyramid colours) {
    if (!colours.has(cube)) {
      String name = part == Part.DISCS_LAND_ON ? part.toString() : "the " + part;
      throw new PuzzleFault(
          part, PuzzleFault.WHOLE, "%s (%s) %s".formatted(name, cube, noCube(cube, colours)));
    }
  }

  private static void requireHazard(Hazard enemy, int index, Pyramid colours) {
    if (enemy.hop() < 0 || enemy.hop() > Hazard.LAST_HOP) {
      throw new PuzzleFault(
          Part.AVOID,
          index,
          "an enemy's hop is %d; the limit is 0 to %d".formatted(enemy.hop(), Hazard.LAST_HOP));
    }
    if (!colours.has(enemy.cube())) {
      throw new PuzzleFault(
          Part.AVOID,
          index,
          "the enemy at hop %d (%s) %s"
              .formatted(enemy.hop(), enemy.cube(), noCube(enemy.cube(), colours)));
    }
  }

  private static void requireAtMost(int most, List<?> items, Part part) {
    if (items.size() > most) {
      throw new PuzzleFault(
          part,
          PuzzleFault.WHOLE,
          "%s has %d entries; the limit is %d".formatted(part, items.size(), most));
    }
  }

  private static void requireEnemy(Enemy enemy, int index, Pyramid colours, Cube start) {
    String fault = enemyFault(enemy, colours, start);
    if (fault != null) {
      throw new PuzzleFault(Part.ENEMIES, index, "enemy " + index + " " + fault);
    }
  }

  private static @Nullable String enemyFault(Enemy enemy, Pyramid colours, Cube start) {
    List<Cube> path = enemy.path();
    if (path.isEmpty() || path.size() > Enemy.LONGEST_PATH) {
      return "has %d places in its path; the limit is 1 to %d"
          .formatted(path.size(), Enemy.LONGEST_PATH);
    }
    Cube last = path.get(path.size() - 1);
    if (enemy.pace().fault() != null) {
      return enemy.pace().fault();
    } else if (enemy.wander().size() > Enemy.MOST_DRIFTS) {
      return "has %d words in wander; the limit is %d"
          .formatted(enemy.wander().size(), Enemy.MOST_DRIFTS);
    } else if (enemy.wanders() && enemy.then() == Enemy.Then.REPEAT) {
      return "cannot both wander and REPEAT its path";
    } else if (path.get(0).equals(start)) {
      return "is on Q*bert's cube (%s) at the start".formatted(start);
    } else if (enemy.then() == Enemy.Then.CHASE
        && !colours.has(last)
        && !enemy.canWanderFrom(last, colours)) {
      return "cannot chase: its last place (%s) %s".formatted(last, noCube(last, colours));
    }
    return null;
  }

  private static String noCube(Cube cube, Pyramid colours) {
    return colours.spans(cube)
        ? "is on a missing cube"
        : "is outside the pyramid of " + Count.of(colours.height(), "row");
  }

  private static void requireDisc(List<Disc> discs, int index, Pyramid colours, Cube landsOn) {
    Disc disc = discs.get(index);
    String fault = null;
    if (colours.has(disc.at())) {
      fault = "is on a cube; a disc floats in a hole or outside the pyramid";
    } else if (Hop.DIAGONALS.stream().noneMatch(hop -> colours.has(hop.from(disc.at())))) {
      fault = "has no cube to board from: " + noBoarding(disc, colours);
    } else if (!colours.has(landsOn)) {
      fault = "has no apex to land on: it is missing";
    } else if (discs.indexOf(disc) < index) {
      fault = "is given twice; a place holds one disc";
    }
    if (fault != null) {
      throw new PuzzleFault(Part.DISCS, index, disc + " " + fault);
    }
  }

  private static String noBoarding(Disc disc, Pyramid colours) {
    if (disc.side() == null) {
      return "none is one hop away";
    }
    Cube cube = new Cube(disc.row(), disc.side() == Disc.Side.LEFT ? 0 : disc.row());
    return colours.spans(cube)
        ? cube + " is missing"
        : "the rows are 0 to " + (colours.height() - 1);
  }
}
