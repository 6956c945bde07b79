package hopwise.qbert.play.draw;

import hopwise.qbert.Rule;

/**
 * What drawn puzzles must be like.
 *
 * @param holes missing cubes, which leave at least two
 * @param length of the shortest route; at least 1
 * @param unique whether there must be exactly one shortest route
 * @param enemies how many there are, which must make the shortest route longer
 * @param essential whether the shortest route must need a disc
 * @param symmetric whether holes and colours mirror left to right
 */
public record Wishes(
    Rule rule,
    int rows,
    int holes,
    int discs,
    Range length,
    Range difficulty,
    boolean unique,
    int enemies,
    boolean essential,
    boolean symmetric) {
  private static final int USUAL_AMONG_ENEMIES = 30;

  /** The whole numbers from {@code least} to {@code most}, both included. */
  public record Range(int least, int most) {
    /**
     * 1 for a value that must grow to fit, −1 for one that must shrink, and 0 for one that fits.
     */
    int direction(int value) {
      return value < least ? 1 : value > most ? -1 : 0;
    }
  }

  /** Among enemies, long routes are slow to prove. So they are dealt only where they are wished. */
  int longestWithoutEnemies() {
    return Math.min(
        length.most, Math.max(USUAL_AMONG_ENEMIES, Math.min(length.least, Short.MAX_VALUE) + 4));
  }

  /** The landings that an uncoloured pyramid of this shape needs. */
  int landings() {
    return (rows * (rows + 1) / 2 - holes) * rule.highestColour();
  }
}
