package hopwise.qbert.play.pilot;

import static java.util.Objects.requireNonNull;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Risks;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.LimitReached;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Weighs a position's first moves. A move's <em>risk</em> is the chance of being caught, which the
 * answer gives. Its <em>danger</em> is the chance of any defeat: being caught, being penned, or
 * spoiling the puzzle. The pilot steers by danger, since a corner may be safe for a long time and
 * never be left. Both look as far ahead as their share of the budget allows, and one turn at least.
 *
 * @param dangers never below the risks, even if they look less far
 */
record Lookout(Odds risks, Odds dangers) {
  /**
   * Risks get a third of the time, and dangers a third of the rest. That leaves 4/9 for a route.
   */
  private static final int PARTS_OF_THE_TIME = 3;

  /** Sums of the same chances in another order can differ by rounding. */
  private static final double ROUNDING = 1e-9;

  /** Looks ahead, and then gives its memory back, since a search for a route may need it all. */
  static Lookout of(Planner planner, Puzzle puzzle, Map<Hop, FirstMove> moves, Budget budget) {
    Odds risks = Odds.ofOneTurn(moves);
    Odds dangers = risks;
    try (Allowance allowance = planner.allowance(budget)) {
      Situations all = Situations.ofSurvival(puzzle, allowance);
      Risks capture = Risks.ofCapture(all, budget.share(PARTS_OF_THE_TIME), allowance);
      risks = deepened(risks, capture, moves, Pilot.LOOKAHEAD);
      if (puzzle.hasEnemies()) {
        IntPredicate isSpoilt = Spoilers.afterRides(puzzle, all);
        Risks defeat = Risks.ofDefeat(all, isSpoilt, budget.share(PARTS_OF_THE_TIME), allowance);
        dangers = deepened(dangers, defeat, moves, risks.turns());
      }
    } catch (LimitReached reached) {
      // There was no memory to look further, so the odds stay as they are.
    }
    return new Lookout(risks, dangers.atLeast(risks));
  }

  /** Whether no move is less dangerous than this chance of defeat. */
  boolean accepts(double chance) {
    return chance <= dangers.least() + ROUNDING;
  }

  /** The moves with the least danger. Where all are bound to lose, those with the least risk. */
  Set<Hop> safestMoves() {
    return bestMoves(dangers.least() < 1 - ROUNDING ? dangers : risks);
  }

  /**
   * A move with the least risk, since with no route to win by, staying alive comes first. Among
   * several, it is the first move of {@code lead} if that is one, and otherwise the least
   * dangerous.
   */
  Hop moveWithoutARoute(Route lead) {
    Set<Hop> leastRisky = bestMoves(risks);
    return lead.hops().stream()
        .findFirst()
        .filter(leastRisky::contains)
        .orElseGet(() -> Collections.min(leastRisky, Comparator.comparingDouble(dangers::of)));
  }

  private static Set<Hop> bestMoves(Odds odds) {
    Set<Hop> best = EnumSet.copyOf(odds.byMove().keySet());
    best.removeIf(move -> odds.of(move) > odds.least() + ROUNDING);
    return best;
  }

  private static Odds deepened(Odds odds, Risks search, Map<Hop, FirstMove> moves, int mostTurns) {
    return odds.deepened(
        mostTurns,
        (hop, turns) ->
            requireNonNull(moves.get(hop)).finishes()
                ? 0
                : search.ofFirstMove(MoveGraph.move(hop), turns));
  }
}
