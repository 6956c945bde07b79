package hopwise.qbert.play.pilot;

import hopwise.qbert.Hop;
import hopwise.qbert.search.run.LimitReached;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;

/**
 * The chance that something goes wrong within {@code turns}, after each of some first moves.
 *
 * @param byMove in the order of {@link Hop}
 */
public record Odds(int turns, Map<Hop, Double> byMove) {
  /** Each look ahead costs several times the one before, so the early ones add little. */
  private static final int[] DEPTHS = {2, 3, 4, 6, 8, 12, Pilot.LOOKAHEAD};

  public double of(Hop move) {
    return byMove.getOrDefault(move, 1.0);
  }

  /**
   * The odds of the same moves, for as many turns as can be worked out before {@code chance} throws
   * {@link LimitReached}. If not even two can, they are these.
   */
  Odds deepened(int mostTurns, ToDoubleBiFunction<Hop, Integer> chance) {
    Odds odds = this;
    try {
      for (int i = 0; i < DEPTHS.length && DEPTHS[i] <= mostTurns; i++) {
        Map<Hop, Double> deeper = new EnumMap<>(Hop.class);
        for (Hop move : byMove.keySet()) {
          deeper.put(move, chance.applyAsDouble(move, DEPTHS[i]));
        }
        odds = new Odds(DEPTHS[i], deeper);
      }
      return odds;
    } catch (LimitReached reached) {
      return odds;
    }
  }

  /** The lowest chance, or 1 if there is no move. */
  double least() {
    return byMove.isEmpty() ? 1 : Collections.min(byMove.values());
  }
}
