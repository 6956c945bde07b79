package hopwise.qbert.search.model;

import hopwise.qbert.Cube;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Rule;
import java.util.Optional;

/**
 * How often a cube must be landed on: {@code need + k·period} times, for any k ≥ 0. Every rule,
 * colour and target comes down to one of these. A period of 0 means "exactly {@code need}".
 */
public record Demand(int need, int period) {
  public static final Demand ANY = new Demand(0, 1);
  public static final Demand NONE = new Demand(0, 0);

  /** The landings that turn {@code colour} into {@code target}, if the rule ever does. */
  public static Optional<Demand> of(Rule rule, int colour, int target) {
    int need = landings(rule, colour, target);
    int again = landings(rule, rule.next(target), target);
    return need < 0 ? Optional.empty() : Optional.of(new Demand(need, again + 1));
  }

  /** The landings that finish one of a puzzle's cubes, if any number does. */
  public static Optional<Demand> of(Puzzle puzzle, Cube cube) {
    return puzzle.target().mark(cube) == Pyramid.ANY
        ? Optional.of(ANY)
        : of(puzzle.rule(), puzzle.colours().colour(cube), puzzle.target().colour(cube));
  }

  public boolean allows(int count) {
    return atLeast(count) == count;
  }

  /** The smallest allowed count that is not below {@code count}, or -1 if there is none. */
  public int atLeast(int count) {
    if (count <= need) {
      return need;
    }
    return period == 0 ? -1 : count + Math.floorMod(need - count, period);
  }

  /** The fewest landings from one colour to another, or -1. */
  private static int landings(Rule rule, int from, int to) {
    int colour = from;
    for (int landings = 0; landings <= rule.highestColour(); landings++) {
      if (colour == to) {
        return landings;
      }
      colour = rule.next(colour);
    }
    return -1;
  }
}
