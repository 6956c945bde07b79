package hopwise.qbert;

import hopwise.qbert.Enemy.Then;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's enemies at one moment of a game, {@code avoid} included, and the rules by which they
 * move. Two moments of one game are equal if the enemies have the same future. A game's moments are
 * for one thread.
 */
public final class Enemies {
  /** What a hop does to Q*bert. */
  public enum Fate {
    SAFE,
    /** He lands on an enemy, and the cube does not turn. */
    MEETS,
    /** He lands, and then an enemy lands on him. */
    CAUGHT
  }

  /**
   * How a hop ends.
   *
   * @param by the number of the enemy that ended it; null if none did, or an entry of avoid
   */
  public record Turn(Enemies enemies, Fate fate, @Nullable Integer by) {}

  /**
   * Where an enemy is, how far along its path, the hops until it moves, and its next number of
   * pace.
   */
  private record Stage(Cube at, int leg, int beat, int delay) {}

  private static final Stage GONE = new Stage(Enemy.GONE.path().get(0), -1, 0, 0);

  private final Puzzle puzzle;
  private final Pursuit pursuit;
  private final Stage[] stages;

  /** The hops made, which stop counting after the last hazard. */
  private final int hops;

  private Enemies(Puzzle puzzle, Pursuit pursuit, Stage[] stages, int hops) {
    this.puzzle = puzzle;
    this.pursuit = pursuit;
    this.stages = stages;
    this.hops = hops;
  }

  /** The enemies before the first hop. */
  public static Enemies of(Puzzle puzzle) {
    Stage[] stages = new Stage[puzzle.enemies().size()];
    for (int i = 0; i < stages.length; i++) {
      Enemy enemy = puzzle.enemies().get(i);
      stages[i] =
          enemy.equals(Enemy.GONE)
              ? GONE
              : new Stage(enemy.path().get(0), 0, enemy.beatAfter(0), enemy.pace().get(0));
    }
    return new Enemies(puzzle, new Pursuit(puzzle.colours()), stages, 0);
  }

  /** After how many hops all have gone, or {@link Integer#MAX_VALUE} if some may stay for ever. */
  public static int stay(Puzzle puzzle) {
    return puzzle.enemies().stream()
        .filter(enemy -> !enemy.equals(Enemy.GONE))
        .mapToInt(Enemy::stay)
        .reduce(hazardHops(puzzle), Math::max);
  }

  /**
   * Plays the enemies' part in a hop between two cubes.
   *
   * @param rides whether a disc carries Q*bert, which lures the chasers beside him off the board
   * @param finishes whether the landing finishes the puzzle, so that no enemy moves any more
   */
  public Turn after(Cube from, Cube to, boolean rides, boolean finishes) {
    if (stages.length == 0 && hops == hazardHops(puzzle)) {
      return new Turn(this, Fate.SAFE, null);
    }
    Stage[] next = stages.clone();
    for (int i = 0; rides && i < next.length; i++) {
      next[i] = chases(i, next[i]) && next[i].at.touches(from) ? GONE : next[i];
    }
    Integer met = on(to, next);
    if (met != null || puzzle.avoid().contains(new Hazard(hops, to))) {
      return new Turn(this, Fate.MEETS, met);
    }
    for (int i = 0; !finishes && i < next.length; i++) {
      next[i] = afterHop(i, next[i], to);
    }
    Integer catcher = on(to, next);
    return new Turn(
        new Enemies(puzzle, pursuit, next, Math.min(hops + 1, hazardHops(puzzle))),
        catcher == null ? Fate.SAFE : Fate.CAUGHT,
        catcher);
  }

  /** How many of the enemies move, or did. */
  public int size() {
    return stages.length;
  }

  /** The place of the enemy with this number, or null once it has gone for good. */
  public @Nullable Cube place(int enemy) {
    return stages[enemy].equals(GONE) ? null : stages[enemy].at;
  }

  /** Whether nothing can harm Q*bert any more. */
  public boolean areGone() {
    return hops == hazardHops(puzzle) && Arrays.stream(stages).allMatch(GONE::equals);
  }

  /** The enemies that move, as those of a puzzle that begins now. */
  List<Enemy> moving() {
    return IntStream.range(0, stages.length).mapToObj(this::fromNow).toList();
  }

  /** The hazards, as those of a puzzle that begins now. */
  List<Hazard> hazards() {
    List<Hazard> ahead = new ArrayList<>();
    for (Hazard hazard : puzzle.avoid()) {
      if (hazard.hop() >= hops) {
        ahead.add(new Hazard(hazard.hop() - hops, hazard.cube()));
      }
    }
    return ahead;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Enemies that && hops == that.hops && Arrays.equals(stages, that.stages);
  }

  /** The usual factor of 31 would mix up one enemy's row with the next one's column. */
  @Override
  public int hashCode() {
    int hash = hops;
    for (Stage stage : stages) {
      hash = hash * 0x9e3779b1 + stage.hashCode();
    }
    return hash;
  }

  private Stage afterHop(int number, Stage stage, Cube qbert) {
    if (stage.equals(GONE)) {
      return GONE;
    } else if (stage.delay > 1) {
      return new Stage(stage.at, stage.leg, stage.beat, stage.delay - 1);
    }
    Enemy enemy = puzzle.enemies().get(number);
    int delay = enemy.pace().get(stage.beat);
    int beat = enemy.beatAfter(stage.beat);
    if (chases(number, stage)) {
      Steps steps = enemy.steps();
      Cube to = steps == null ? pursuit.from(stage.at, qbert) : steps.from(stage.at, qbert);
      return new Stage(to, stage.leg, beat, delay);
    }
    int leg = (stage.leg + 1) % enemy.path().size();
    boolean leaves = leg == 0 && enemy.then() == Then.LEAVE;
    return leaves ? GONE : new Stage(enemy.path().get(leg), leg, beat, delay);
  }

  private boolean chases(int number, Stage stage) {
    Enemy enemy = puzzle.enemies().get(number);
    return enemy.then() == Then.CHASE && stage.leg == enemy.path().size() - 1;
  }

  private Enemy fromNow(int number) {
    Stage stage = stages[number];
    if (stage.equals(GONE)) {
      return Enemy.GONE;
    }
    Enemy enemy = puzzle.enemies().get(number);
    List<Cube> path = new ArrayList<>(enemy.path().subList(stage.leg, enemy.path().size()));
    path.set(0, stage.at);
    if (enemy.then() == Then.REPEAT) {
      path.addAll(enemy.path().subList(0, stage.leg));
    }
    List<Integer> pace = new ArrayList<>(List.of(stage.delay));
    pace.addAll(enemy.pace().subList(stage.beat, enemy.pace().size()));
    return new Enemy(path, enemy.then(), pace, enemy.steps());
  }

  private static @Nullable Integer on(Cube cube, Stage[] stages) {
    for (int i = 0; i < stages.length; i++) {
      if (stages[i].at.equals(cube)) {
        return i;
      }
    }
    return null;
  }

  private static int hazardHops(Puzzle puzzle) {
    List<Hazard> avoid = puzzle.avoid();
    return avoid.isEmpty() ? 0 : avoid.get(avoid.size() - 1).hop() + 1;
  }
}
