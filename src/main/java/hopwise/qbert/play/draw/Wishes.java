package hopwise.qbert.play.draw;

import hopwise.qbert.Rule;

/**
 * What drawn puzzles must be like.
 *
 * @param holes how many cubes are missing. At least two must be left.
 * @param length the hops of the shortest route, which are at least 1
 * @param unique whether there must be exactly one shortest route
 * @param enemies how many enemies there are. Together they must make the shortest route longer
 * @param essential whether the shortest route must need a disc
 * @param symmetric whether holes and colours mirror left to right
 * @param mayWait whether the puzzles let Q*bert wait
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
    boolean symmetric,
    boolean mayWait) {
  /**
   * Among enemies, long routes are slow to prove. So unless a longer one is wished, the board alone
   * needs fewer hops than this.
   */
  private static final int USUAL_AMONG_ENEMIES = 30;

  /** The whole numbers from {@code least} to {@code most}, both included. */
  public record Range(int least, int most) {}

  /** A board that is to get enemies must need fewer hops than this without them. */
  int tooLongWithoutEnemies() {
    return Math.min(
        length.most, Math.max(USUAL_AMONG_ENEMIES, Math.min(length.least, Short.MAX_VALUE) + 4));
  }

  /** The landings that an uncoloured pyramid of this shape needs. */
  int landings() {
    return (rows * (rows + 1) / 2 - holes) * rule.highestColour();
  }
}
