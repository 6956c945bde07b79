package hopwise.qbert;

import hopwise.qbert.Enemy.Then;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The rules by which one enemy goes from {@link Stage} to stage. It follows its path, then wanders
 * for as long as it can, and then leaves, repeats or chases.
 */
record Course(Enemy enemy, Pyramid pyramid, Pursuit pursuit) {
  long start() {
    Pace pace = enemy.pace();
    return enemy.equals(Enemy.GONE)
        ? Stage.GONE
        : at(enemy.path().get(0), 0, pace.turns(0), pace.after(0));
  }

  /** Where it is, on the board or off it. It must not have gone. */
  Cube place(long stage) {
    Cube cube = Stage.cube(stage);
    return cube == null ? enemy.path().get(Stage.leg(stage)) : cube;
  }

  /** How many ways there are for this turn to go, each as likely. */
  int choices(long stage) {
    return Stage.delay(stage) == 1 && wanders(stage) ? enemy.wander().size() : 1;
  }

  /** Whether its next move, whenever that is, will be chosen at random. */
  boolean wanders(long stage) {
    return enemy.wanders()
        && isAtPathsEnd(stage)
        && !Stage.hasHatched(stage)
        && enemy.canWanderFrom(place(stage), pyramid);
  }

  /** Whether its next move will chase Q*bert, so that a disc can lure it off. */
  boolean chases(long stage) {
    return enemy.then() == Then.CHASE && isAtPathsEnd(stage) && !wanders(stage);
  }

  /**
   * Its stage after a turn in which Q*bert got to {@code qbert}, by one of its {@link #choices}.
   */
  long afterTurn(long stage, Cube qbert, int choice) {
    if (stage == Stage.GONE) {
      return stage;
    } else if (Stage.delay(stage) > 1) {
      return Stage.oneTurnLater(stage);
    }
    int leg = Stage.leg(stage);
    int delay = enemy.pace().turns(Stage.beat(stage));
    int beat = enemy.pace().after(Stage.beat(stage));
    if (wanders(stage)) {
      Cube to = enemy.wander().get(choice).from(place(stage));
      return pyramid.has(to) ? Stage.of(to, leg, delay, beat) : Stage.GONE;
    } else if (chases(stage)) {
      Steps steps = enemy.steps();
      Cube from = place(stage);
      Cube to = steps == null ? pursuit.from(from, qbert) : steps.from(from, qbert);
      long next = Stage.of(to, leg, delay, beat);
      return enemy.wanders() ? Stage.hatched(next) : next;
    } else if (isAtPathsEnd(stage) && enemy.then() == Then.LEAVE) {
      return Stage.GONE;
    }
    int nextLeg = (leg + 1) % enemy.path().size();
    return at(enemy.path().get(nextLeg), nextLeg, delay, beat);
  }

  /** The stages that a turn may lead to, each with how many of the {@link #choices} lead there. */
  Map<Long, Integer> nextStages(long stage, Cube qbert) {
    int choices = choices(stage);
    if (choices == 1) {
      return Map.of(afterTurn(stage, qbert, 0), 1);
    }
    Map<Long, Integer> next = new LinkedHashMap<>();
    for (int choice = 0; choice < choices; choice++) {
      next.merge(afterTurn(stage, qbert, choice), 1, Integer::sum);
    }
    return next;
  }

  /** Whether any of its moves from now on may be left to chance. */
  boolean mayYetWander(long stage) {
    return stage != Stage.GONE && enemy.wanders() && !chases(stage);
  }

  /** Adds this enemy's part of {@link Enemies#traffic}. */
  void addTraffic(long start, double[][] traffic) {
    Map<Long, Double> chances = Map.of(start, 1.0);
    for (double[] byPlace : traffic) {
      Map<Long, Double> later = new HashMap<>();
      chances.forEach(
          (stage, chance) -> {
            if (mayYetWander(stage)) {
              addTo(byPlace, stage, chance);
              double chanceOfAChoice = chance / choices(stage);
              for (int choice = 0; choice < choices(stage); choice++) {
                // A wanderer ignores Q*bert, so any cube will do for his.
                long next = afterTurn(stage, Cube.APEX, choice);
                later.merge(next, chanceOfAChoice, Double::sum);
                addTo(byPlace, next, Stage.delay(stage) == 1 ? chanceOfAChoice : 0);
              }
            }
          });
      chances = later;
    }
  }

  /** The enemy of a puzzle that begins at this stage. */
  Enemy from(long stage) {
    if (stage == Stage.GONE) {
      return Enemy.GONE;
    }
    int leg = Stage.leg(stage);
    List<Cube> path = new ArrayList<>(enemy.path().subList(leg, enemy.path().size()));
    path.set(0, place(stage));
    if (enemy.then() == Then.REPEAT) {
      path.addAll(enemy.path().subList(0, leg));
    }
    return new Enemy(
        path,
        enemy.then(),
        enemy.pace().from(Stage.delay(stage), Stage.beat(stage)),
        enemy.steps(),
        Stage.hasHatched(stage) ? List.of() : enemy.wander());
  }

  private static void addTo(double[] byPlace, long stage, double chance) {
    Cube cube = Stage.cube(stage);
    if (cube != null) {
      byPlace[cube.place()] += chance;
    }
  }

  private boolean isAtPathsEnd(long stage) {
    return stage != Stage.GONE && Stage.leg(stage) == enemy.path().size() - 1;
  }

  private long at(Cube place, int leg, int delay, int beat) {
    return Stage.of(pyramid.has(place) ? place : null, leg, delay, beat);
  }
}
