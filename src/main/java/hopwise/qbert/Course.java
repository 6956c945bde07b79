package hopwise.qbert;

import hopwise.qbert.Enemy.Then;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The rules by which one enemy goes from one {@link Phase} to the next. It follows its path, then
 * wanders for as long as it can, and then leaves, repeats or chases.
 */
record Course(Enemy enemy, Pyramid pyramid, Pursuit pursuit) {
  long start() {
    Pace pace = enemy.pace();
    return enemy.equals(Enemy.GONE)
        ? Phase.GONE
        : at(enemy.path().get(0), 0, pace.turns(0), pace.after(0));
  }

  /** Where it is, on the board or off it. It must not have gone. */
  Cube place(long phase) {
    Cube cube = Phase.cube(phase);
    return cube == null ? enemy.path().get(Phase.leg(phase)) : cube;
  }

  /**
   * How many equally likely choices the enemy has in this turn. It is 1 unless it moves at random
   * now.
   */
  int choices(long phase) {
    return Phase.delay(phase) == 1 && wanders(phase) ? enemy.wander().size() : 1;
  }

  /** Whether its next move, whenever that is, will be chosen at random. */
  boolean wanders(long phase) {
    return enemy.wanders()
        && isAtPathsEnd(phase)
        && !Phase.hasHatched(phase)
        && enemy.canWanderFrom(place(phase), pyramid);
  }

  /** Whether its next move will chase Q*bert, so that a disc can lure it off. */
  boolean chases(long phase) {
    return enemy.then() == Then.CHASE && isAtPathsEnd(phase) && !wanders(phase);
  }

  /**
   * The enemy's phase after a turn in which Q*bert got to {@code qbert}.
   *
   * @param choice which of its {@link #choices} it makes, from 0
   */
  long afterTurn(long phase, Cube qbert, int choice) {
    if (phase == Phase.GONE) {
      return phase;
    } else if (Phase.delay(phase) > 1) {
      return Phase.oneTurnLater(phase);
    }
    int leg = Phase.leg(phase);
    int delay = enemy.pace().turns(Phase.beat(phase));
    int beat = enemy.pace().after(Phase.beat(phase));
    if (wanders(phase)) {
      Cube to = enemy.wander().get(choice).from(place(phase));
      return pyramid.has(to) ? Phase.of(to, leg, delay, beat) : Phase.GONE;
    } else if (chases(phase)) {
      ChaseTable steps = enemy.steps();
      Cube from = place(phase);
      Cube to = steps == null ? pursuit.from(from, qbert) : steps.from(from, qbert);
      long next = Phase.of(to, leg, delay, beat);
      return enemy.wanders() ? Phase.hatched(next) : next;
    } else if (isAtPathsEnd(phase) && enemy.then() == Then.LEAVE) {
      return Phase.GONE;
    }
    int nextLeg = (leg + 1) % enemy.path().size();
    return at(enemy.path().get(nextLeg), nextLeg, delay, beat);
  }

  /** The phases that a turn may lead to, each with how many of the {@link #choices} lead there. */
  Map<Long, Integer> nextPhases(long phase, Cube qbert) {
    int choices = choices(phase);
    if (choices == 1) {
      return Map.of(afterTurn(phase, qbert, 0), 1);
    }
    Map<Long, Integer> next = new LinkedHashMap<>();
    for (int choice = 0; choice < choices; choice++) {
      next.merge(afterTurn(phase, qbert, choice), 1, Integer::sum);
    }
    return next;
  }

  /** Whether any of its moves from now on may be left to chance. */
  boolean mayYetWander(long phase) {
    return phase != Phase.GONE && enemy.wanders() && !chases(phase);
  }

  /** Adds this enemy's part of {@link Enemies#traffic}. */
  void addTraffic(long start, double[][] traffic) {
    Map<Long, Double> chances = Map.of(start, 1.0);
    for (double[] byPlace : traffic) {
      Map<Long, Double> later = new HashMap<>();
      chances.forEach(
          (phase, chance) -> {
            if (mayYetWander(phase)) {
              addTo(byPlace, phase, chance);
              double chanceOfAChoice = chance / choices(phase);
              for (int choice = 0; choice < choices(phase); choice++) {
                // A wanderer ignores Q*bert, so any cube will do for his.
                long next = afterTurn(phase, Cube.APEX, choice);
                later.merge(next, chanceOfAChoice, Double::sum);
                addTo(byPlace, next, Phase.delay(phase) == 1 ? chanceOfAChoice : 0);
              }
            }
          });
      chances = later;
    }
  }

  /** This enemy as it must be given in a new puzzle that begins at this phase. */
  Enemy from(long phase) {
    if (phase == Phase.GONE) {
      return Enemy.GONE;
    }
    int leg = Phase.leg(phase);
    List<Cube> path = new ArrayList<>(enemy.path().subList(leg, enemy.path().size()));
    path.set(0, place(phase));
    if (enemy.then() == Then.REPEAT) {
      path.addAll(enemy.path().subList(0, leg));
    }
    return new Enemy(
        path,
        enemy.then(),
        enemy.pace().from(Phase.delay(phase), Phase.beat(phase)),
        enemy.steps(),
        Phase.hasHatched(phase) ? List.of() : enemy.wander());
  }

  private static void addTo(double[] byPlace, long phase, double chance) {
    Cube cube = Phase.cube(phase);
    if (cube != null) {
      byPlace[cube.place()] += chance;
    }
  }

  private boolean isAtPathsEnd(long phase) {
    return phase != Phase.GONE && Phase.leg(phase) == enemy.path().size() - 1;
  }

  private long at(Cube place, int leg, int delay, int beat) {
    return Phase.of(pyramid.has(place) ? place : null, leg, delay, beat);
  }
}
