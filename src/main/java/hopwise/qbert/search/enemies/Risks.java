package hopwise.qbert.search.enemies;

import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.search.enemies.Situations.Outcomes;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The exact chance of losing within some turns, for a player who plays only to avoid that. This is
 * expectimax (Michie, 1966) over the {@link Situations}: a situation's risk is the least of its
 * moves' risks, and a move's is the mean over its outcomes. With no legal move the risk is 1.
 *
 * <p>Three things make it quick, and none changes a result. Each risk is remembered. A move is
 * dropped as soon as its sum reaches the risk of a better one, so the first move without risk ends
 * the search of a situation. And a situation that is safe for some turns is safe for fewer. In the
 * arcade that leaves a few hundred situations.
 */
public final class Risks {
  /** A step takes under a microsecond. The first few ignore the budget, and usually answer. */
  private static final int STEPS_PER_CHECK = 2048;

  private static final int TURN_BITS = 16;

  private final Situations situations;
  private final IntPredicate isLost;
  private final @Nullable IntPredicate isLostAtTheEnd;
  private final Budget budget;
  private final Runnable step = this::step;

  /** By situation: the most turns for which it is known to have no risk. */
  private final IntIntHashMap safeFor = new IntIntHashMap();

  /** By situation and turns: the index in {@link #risks} of a risk that is not 0. */
  private final LongIntHashMap indexes;

  /** The bits of doubles. */
  private final LongArrayList risks;

  private int steps;

  private Risks(
      Situations situations,
      IntPredicate isLost,
      @Nullable IntPredicate isLostAtTheEnd,
      Budget budget,
      Allowance allowance) {
    this.situations = situations;
    this.isLost = isLost;
    this.isLostAtTheEnd = isLostAtTheEnd;
    this.budget = budget;
    indexes = allowance.longIntMap();
    risks = allowance.longList();
  }

  /** The risks of being caught. */
  public static Risks ofCapture(Situations situations, Budget budget, Allowance allowance) {
    return new Risks(situations, situation -> false, null, budget, allowance);
  }

  /**
   * The risks of being caught, of getting into a situation that {@code isLost}, or of being
   * {@linkplain Escapes penned} when the turns are over.
   */
  public static Risks ofDefeat(
      Situations situations, IntPredicate isLost, Budget budget, Allowance allowance) {
    Escapes escapes = new Escapes(situations, isLost, budget::check);
    IntPredicate isPenned = situation -> !escapes.isFree(situations.withoutWanderers(situation));
    return new Risks(situations, isLost, isPenned, budget, allowance);
  }

  /** The risk within {@code turns} of making this move first, which is 1 if it is illegal. */
  public double ofFirstMove(int move, int turns) {
    return ofMove(Situations.START, move, turns, Double.POSITIVE_INFINITY);
  }

  private double ofSituation(int situation, int turns) {
    step();
    if (isLost.test(situation)) {
      return 1;
    } else if (turns == 0) {
      return isLostAtTheEnd != null && isLostAtTheEnd.test(situation) ? 1 : 0;
    } else if (safeFor.get(situation) >= turns) {
      return 0;
    }
    long key = (long) situation << TURN_BITS | turns;
    if (indexes.containsKey(key)) {
      return Double.longBitsToDouble(risks.get(indexes.get(key)));
    }
    double least = ofBestMove(situation, turns);
    if (least == 0) {
      safeFor.put(situation, turns);
    } else {
      indexes.put(key, risks.size());
      risks.add(Double.doubleToLongBits(least));
    }
    return least;
  }

  /**
   * The first pass looks only for a move without risk, and so gives up on each of the others early.
   */
  private double ofBestMove(int situation, int turns) {
    for (int move = 0; move < situations.moves(); move++) {
      if (ofMove(situation, move, turns, Double.MIN_VALUE) == 0) {
        return 0;
      }
    }
    double least = 1;
    for (int move = 0; move < situations.moves(); move++) {
      least = Math.min(least, ofMove(situation, move, turns, least));
    }
    return least;
  }

  /** A move's risk if that is below {@code enough}, and otherwise some number that is not. */
  private double ofMove(int situation, int move, int turns, double enough) {
    if (turns == 1 && isLostAtTheEnd == null) {
      return situations.chanceOfCapture(situation, move);
    }
    Outcomes outcomes = situations.outcomes(situation, move, step);
    double risk = outcomes.caught();
    for (int i = 0; i < outcomes.situations().length && risk < enough; i++) {
      risk += outcomes.chances()[i] * ofSituation(outcomes.situations()[i], turns - 1);
    }
    return Math.min(risk, 1);
  }

  private void step() {
    if (++steps % STEPS_PER_CHECK == 0) {
      budget.check();
    }
  }
}
