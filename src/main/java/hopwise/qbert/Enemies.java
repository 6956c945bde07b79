package hopwise.qbert;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's enemies at one moment of a game, {@code avoid} included, and their part in a turn. Two
 * moments of one game are equal if the enemies have the same future. A game's moments share a
 * cache, and so are for one thread.
 *
 * <p>A turn has two halves. Q*bert {@linkplain #arrive arrives} on a cube, where he may meet an
 * enemy. Then the enemies {@linkplain #move move}, and one may catch him.
 */
public final class Enemies {
  /** What a turn does to Q*bert. */
  public enum Fate {
    SAFE,
    /** He lands on an enemy or breaks {@code avoid}, and the cube does not turn. */
    MEETS,
    /** He lands, and then an enemy lands on him. */
    CAUGHT
  }

  /**
   * How a turn, or its first half, ends.
   *
   * @param by the number of the enemy that ended it; null if he is safe, or if he broke {@code
   *     avoid}
   */
  public record Turn(Enemies enemies, Fate fate, @Nullable Integer by) {}

  /** What all the moments of one game have in common. */
  private record Cast(List<Course> courses, List<Hazard> avoid, int hazardTurns) {}

  private final Cast cast;
  private final long[] phases;

  /**
   * The turns that have been played, which only {@code avoid} needs. The count stops after its last
   * entry, so that later moments can be equal.
   */
  private final int turns;

  private Enemies(Cast cast, long[] phases, int turns) {
    this.cast = cast;
    this.phases = phases;
    this.turns = turns;
  }

  /** The enemies before the first turn. */
  public static Enemies of(Puzzle puzzle) {
    Pursuit pursuit = new Pursuit(puzzle.colours());
    List<Course> courses =
        puzzle.enemies().stream().map(it -> new Course(it, puzzle.colours(), pursuit)).toList();
    long[] phases = courses.stream().mapToLong(Course::start).toArray();
    return new Enemies(new Cast(courses, puzzle.avoid(), hazardTurns(puzzle)), phases, 0);
  }

  /** After how many turns all have gone, or {@link Integer#MAX_VALUE} if some may stay for ever. */
  public static int stay(Puzzle puzzle) {
    return puzzle.enemies().stream()
        .filter(enemy -> !enemy.equals(Enemy.GONE))
        .mapToInt(Enemy::stay)
        .reduce(hazardTurns(puzzle), Math::max);
  }

  /**
   * The first half of a turn: Q*bert gets from one cube to another, or to the same one if he waits.
   *
   * @param rides whether a disc carries him, which lures the chasers beside him off the board
   */
  public Turn arrive(Cube from, Cube to, boolean rides) {
    Enemies left = rides ? luredFrom(from) : this;
    Integer met = left.on(to);
    boolean forbidden = turns < cast.hazardTurns && cast.avoid.contains(new Hazard(turns, to));
    return met != null || forbidden
        ? new Turn(this, Fate.MEETS, met)
        : new Turn(left, Fate.SAFE, null);
  }

  /** The second half of a turn: each enemy whose time has come moves. */
  public Turn move(Cube qbert, Dice dice) {
    long[] next = new long[phases.length];
    for (int i = 0; i < next.length; i++) {
      Course course = cast.courses.get(i);
      int choices = course.choices(phases[i]);
      next[i] = course.afterTurn(phases[i], qbert, choices == 1 ? 0 : dice.roll(choices));
    }
    Enemies moved = nextTurn(next);
    Integer catcher = moved.on(qbert);
    return new Turn(moved, catcher == null ? Fate.SAFE : Fate.CAUGHT, catcher);
  }

  /**
   * Both halves of a turn.
   *
   * @param finishes whether Q*bert's landing finishes the puzzle, so that no enemy moves any more
   */
  public Turn after(Cube from, Cube to, boolean rides, boolean finishes, Dice dice) {
    Turn arrival = arrive(from, to, rides);
    if (arrival.fate != Fate.SAFE) {
      return arrival;
    }
    Enemies left = arrival.enemies;
    return finishes ? new Turn(left.nextTurn(left.phases), Fate.SAFE, null) : left.move(to, dice);
  }

  /**
   * The chance that the second half of a turn catches Q*bert. Enemies choose independently, so he
   * is safe with the product of the chances that each misses him.
   */
  public double chanceOfCapture(Cube qbert) {
    double missed = 1;
    for (int i = 0; i < phases.length; i++) {
      Course course = cast.courses.get(i);
      int choices = course.choices(phases[i]);
      int misses = 0;
      for (int choice = 0; choice < choices; choice++) {
        misses += Phase.isOn(course.afterTurn(phases[i], qbert, choice), qbert) ? 0 : 1;
      }
      missed *= (double) misses / choices;
    }
    return 1 - missed;
  }

  /**
   * Every different way in which the second half of a turn leaves Q*bert alive, with its chance.
   * Eight wanderers can have over a million, so they are handed over one at a time.
   */
  public void forEachOutcome(Cube qbert, ObjDoubleConsumer<Enemies> action) {
    // If one enemy is sure to catch him, all the moves of those before it would be tried in vain.
    if (chanceOfCapture(qbert) < 1) {
      outcomesFrom(0, new long[phases.length], 1, qbert, action);
    }
  }

  /** These enemies without those that may yet wander, so that nothing is left to chance. */
  public Enemies withoutWanderers() {
    long[] left = phases.clone();
    for (int i = 0; i < left.length; i++) {
      if (cast.courses.get(i).mayYetWander(left[i])) {
        left[i] = Phase.GONE;
      }
    }
    return new Enemies(cast, left, turns);
  }

  /**
   * By turn and then by place: how many wanderers are expected to stand there when Q*bert lands, or
   * to move there after that. Wanderers ignore him, so this holds whatever he does. One that has
   * begun to chase no longer counts.
   */
  public double[][] traffic(int turnsAhead, int places) {
    double[][] traffic = new double[turnsAhead][places];
    for (int i = 0; i < phases.length; i++) {
      cast.courses.get(i).addTraffic(phases[i], traffic);
    }
    return traffic;
  }

  /** The cubes to which a wandering enemy may move in this turn. */
  public Set<Cube> threats() {
    Set<Cube> threats = new LinkedHashSet<>();
    for (int i = 0; i < phases.length; i++) {
      Course course = cast.courses.get(i);
      if (Phase.delay(phases[i]) == 1 && course.wanders(phases[i])) {
        for (Drift drift : course.enemy().wander()) {
          Cube to = drift.from(course.place(phases[i]));
          if (course.pyramid().has(to)) {
            threats.add(to);
          }
        }
      }
    }
    return threats;
  }

  /** The length of the puzzle's list of {@code enemies}, with those that have gone. */
  public int size() {
    return phases.length;
  }

  /** The place of the enemy with this number, or null once it has gone for good. */
  public @Nullable Cube place(int enemy) {
    return phases[enemy] == Phase.GONE ? null : cast.courses.get(enemy).place(phases[enemy]);
  }

  /** Whether nothing can harm Q*bert any more. */
  public boolean areGone() {
    return turns == cast.hazardTurns && Arrays.stream(phases).allMatch(it -> it == Phase.GONE);
  }

  /** The {@code enemies} of a new puzzle that begins at this moment. */
  List<Enemy> moving() {
    return IntStream.range(0, phases.length)
        .mapToObj(i -> cast.courses.get(i).from(phases[i]))
        .toList();
  }

  /** The {@code avoid} of a new puzzle that begins at this moment. */
  List<Hazard> hazards() {
    List<Hazard> ahead = new ArrayList<>();
    for (Hazard hazard : cast.avoid) {
      if (hazard.hop() >= turns) {
        ahead.add(new Hazard(hazard.hop() - turns, hazard.cube()));
      }
    }
    return ahead;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Enemies that
        && turns == that.turns
        && Arrays.equals(phases, that.phases);
  }

  /** The usual factor of 31 would mix up one enemy's row with the next one's column. */
  @Override
  public int hashCode() {
    long hash = turns;
    for (long phase : phases) {
      hash = (hash + phase) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 32;
    }
    return (int) hash;
  }

  /**
   * Tries each move of enemy number {@code enemy}, and then of those after it. The earlier ones
   * have made the moves in {@code next}, which together have the probability {@code chance}.
   */
  private void outcomesFrom(
      int enemy, long[] next, double chance, Cube qbert, ObjDoubleConsumer<Enemies> action) {
    if (enemy == phases.length) {
      action.accept(nextTurn(next.clone()), chance);
      return;
    }
    Course course = cast.courses.get(enemy);
    double chanceOfAChoice = chance / course.choices(phases[enemy]);
    course
        .nextPhases(phases[enemy], qbert)
        .forEach(
            (phase, choices) -> {
              if (!Phase.isOn(phase, qbert)) {
                next[enemy] = phase;
                outcomesFrom(enemy + 1, next, choices * chanceOfAChoice, qbert, action);
              }
            });
  }

  private Enemies nextTurn(long[] next) {
    boolean same = next.length == 0 && turns == cast.hazardTurns;
    return same ? this : new Enemies(cast, next, Math.min(turns + 1, cast.hazardTurns));
  }

  private Enemies luredFrom(Cube qbert) {
    long[] left = phases.clone();
    for (int i = 0; i < left.length; i++) {
      Course course = cast.courses.get(i);
      if (course.chases(left[i]) && course.place(left[i]).touches(qbert)) {
        left[i] = Phase.GONE;
      }
    }
    return new Enemies(cast, left, turns);
  }

  private @Nullable Integer on(Cube cube) {
    for (int i = 0; i < phases.length; i++) {
      if (Phase.isOn(phases[i], cube)) {
        return i;
      }
    }
    return null;
  }

  private static int hazardTurns(Puzzle puzzle) {
    List<Hazard> avoid = puzzle.avoid();
    return avoid.isEmpty() ? 0 : avoid.get(avoid.size() - 1).hop() + 1;
  }
}
