package hopwise.qbert.play.pilot;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Risks;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.LimitReached;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Weighs a position's first moves. A move's <em>risk</em> is the chance of being caught, which the
 * answer gives. Its <em>danger</em> is the chance of any defeat: being caught, being penned, or
 * spoiling the puzzle. The pilot steers by danger, since a corner may be safe for a long time and
 * never be left. Both look as far ahead as their share of the budget allows, and one turn at least.
 */
final class Lookout implements AutoCloseable {
  private final int LONGEST_FINISH = Integer.getInteger("dash", 12);

  /** Sums of the same chances in another order can differ by rounding. */
  private final double ROUNDING = 1e-9 + Integer.getInteger("slack", 0) / 1000.0;

  private final Puzzle puzzle;
  private final Map<Hop, FirstMove> moves;
  private final Budget budget;
  private final Allowance allowance;
  private @Nullable Situations situations;
  private Odds risks;
  private Odds dangers;

  /** There must be a move. It closes the allowance. */
  Lookout(Puzzle puzzle, Map<Hop, FirstMove> moves, Budget budget, Allowance allowance) {
    this.puzzle = puzzle;
    this.moves = moves;
    this.budget = budget;
    this.allowance = allowance;
    Map<Hop, Double> captures = new EnumMap<>(Hop.class);
    moves.forEach((hop, move) -> captures.put(hop, move.capture()));
    risks = new Odds(1, captures);
    dangers = risks;
    try {
      Situations all = Situations.ofSurvival(puzzle, allowance);
      situations = all;
      risks = deepened(Risks.ofCapture(all, budget.share(3), allowance), Pilot.LOOKAHEAD);
      dangers = risks;
      Risks defeat =
          Risks.ofDefeat(all, Spoilers.afterRides(puzzle, all), budget.share(3), allowance);
      Odds deeper = deepened(defeat, risks.turns());
      dangers = deeper;
    } catch (LimitReached reached) {
      // There was no memory to look further, so the odds stay as they are.
    }
  }

  Odds risks() {
    return risks;
  }

  /**
   * Whether a finishing route is so short and safe that following it blindly beats any other play.
   */
  boolean isSureFinish(Route route) {
    try {
      return route.length() <= LONGEST_FINISH
          && situations != null
          && Risks.ofCapture(situations, budget.share(4), allowance).ofFinish(route)
              <= dangers.least() + ROUNDING;
    } catch (LimitReached reached) {
      return false;
    }
  }

  /** The moves with the least danger. Where all are bound to lose, those with the least risk. */
  Set<Hop> safestMoves() {
    Set<Hop> safest = EnumSet.copyOf(moves.keySet());
    Odds odds = dangers.least() < 1 - ROUNDING ? dangers : risks;
    safest.removeIf(move -> odds.of(move) > odds.least() + ROUNDING);
    return safest;
  }

  /** Of the {@link #safestMoves}, the first with the least risk. */
  Hop safestMove() {
    return Collections.min(safestMoves(), Comparator.comparingDouble(risks::of));
  }

  @Override
  public void close() {
    allowance.close();
  }

  private Odds deepened(Risks search, int mostTurns) {
    return risks.deepened(
        mostTurns,
        (hop, turns) ->
            Objects.requireNonNull(moves.get(hop)).finishes()
                ? 0
                : search.ofFirstMove(MoveGraph.move(hop), turns));
  }
}
