package hopwise.qbert.play.pilot;

import hopwise.qbert.Hop;
import hopwise.qbert.search.run.LimitReached;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/**
 * The chance that something goes wrong within {@code turns}, after each of some first moves.
 *
 * @param byMove in the order of {@link Hop}
 */
public record Odds(int turns, Map<Hop, Double> byMove) {
  /** Each look ahead costs several times the one before, so the early ones add little. */
  private static final int[] DEPTHS = {2, 3, 4, 6, 8, 12, Pilot.LOOKAHEAD};

  /** The odds of being caught in this very turn. */
  static Odds ofOneTurn(Map<Hop, FirstMove> moves) {
    Map<Hop, Double> byMove = new EnumMap<>(Hop.class);
    moves.forEach((hop, move) -> byMove.put(hop, move.capture()));
    return new Odds(1, byMove);
  }

  private static Odds of(int turns, Set<Hop> moves, ToDoubleFunction<Hop> chance) {
    Map<Hop, Double> byMove = new EnumMap<>(Hop.class);
    moves.forEach(move -> byMove.put(move, chance.applyAsDouble(move)));
    return new Odds(turns, byMove);
  }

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
        int depth = DEPTHS[i];
        odds = of(depth, byMove.keySet(), move -> chance.applyAsDouble(move, depth));
      }
      return odds;
    } catch (LimitReached reached) {
      return odds;
    }
  }

  /** For each move, the higher of its chance here and in the other odds. */
  Odds atLeast(Odds other) {
    return of(turns, byMove.keySet(), move -> Math.max(of(move), other.of(move)));
  }

  /** The lowest chance, or 1 if there is no move. */
  double least() {
    return byMove.isEmpty() ? 1 : Collections.min(byMove.values());
  }
}
