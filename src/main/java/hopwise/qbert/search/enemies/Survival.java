package hopwise.qbert.search.enemies;

import com.carrotsearch.hppc.IntIntHashMap;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.LimitReached;
import java.util.BitSet;

/**
 * How long Q*bert can stay alive, whatever that does to the colours. The search is depth first, and
 * ends at the first way that lives for as long as was asked. It remembers what it has found about
 * each situation, so it costs at most the situations times the turns.
 */
public final class Survival {
  /** One visit takes about a microsecond. The first few ignore the budget, and usually answer. */
  private static final int VISITS_PER_CHECK = 1024;

  private final Situations situations;
  private final Runnable check;

  /** By situation: the longest life that has been found from it. */
  private final IntIntHashMap atLeast = new IntIntHashMap();

  /** The situations from which no life is longer than that. */
  private final BitSet doomed = new BitSet();

  private int visits;
  private int longestSeen;

  /** Its memory is part of what the situations pay for. {@code check} may stop it by throwing. */
  public Survival(Situations situations, Runnable check) {
    this.situations = situations;
    this.check = check;
  }

  /**
   * The turns that Q*bert can live in a puzzle, up to {@code enough}. If the budget or the memory
   * ends first, it is the longest life that was found.
   */
  public static int of(Puzzle puzzle, int enough, Budget budget, Allowance allowance) {
    Survival survival = null;
    try {
      survival = new Survival(Situations.ofSurvival(puzzle, allowance), budget::check);
      return survival.turns(Situations.START, enough);
    } catch (LimitReached reached) {
      return survival == null ? 0 : survival.longestSeen;
    }
  }

  /** The turns that he can still live from a situation, up to {@code enough}. */
  public int turns(int situation, int enough) {
    return turns(situation, enough, 0);
  }

  private int turns(int situation, int enough, int lived) {
    if (atLeast.get(situation) >= enough || doomed.get(situation)) {
      return Math.min(atLeast.get(situation), enough);
    } else if (++visits % VISITS_PER_CHECK == 0) {
      check.run();
    }
    int longest = 0;
    for (int move = 0; move < situations.moves() && longest < enough; move++) {
      int next = situations.after(situation, move);
      if (next != Graph.NOWHERE && !situations.isCaught(next)) {
        longest = Math.max(longest, 1 + turns(next, enough - 1, lived + 1));
        longestSeen = Math.max(longestSeen, lived + longest);
      }
    }
    atLeast.put(situation, Math.max(longest, atLeast.get(situation)));
    doomed.set(situation, longest < enough);
    return longest;
  }
}
