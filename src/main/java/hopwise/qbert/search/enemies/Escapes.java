package hopwise.qbert.search.enemies;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.procedures.IntProcedure;
import hopwise.qbert.search.model.Graph;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Tells whether Q*bert is free or penned, without listing all the situations as {@link Pens} must.
 * A snake pens him along the bottom of a pyramid, where cubes have few neighbours. So he counts as
 * <em>free</em> if he can climb well clear of the bottom, and live on there. This is a guide for
 * play, and proves nothing: a route may well finish in a pen.
 *
 * <p>The search is depth first and tries the hops upwards first. It remembers the way out that it
 * finds, which later searches soon join. Nothing may wander in the situations that it is asked
 * about.
 */
public final class Escapes {
  /** In the arcade this is the climb from the bottom row to the apex. */
  private static final int ROWS_TO_CLIMB = 6;

  /** Long enough to be driven from the apex back to the bottom, and caught there. */
  private static final int TURNS_TO_LIVE = 8;

  /** Room for this many situations is no pen. The limit also bounds the depth of the search. */
  private static final int LARGEST_PEN = 256;

  /** One visit takes about a microsecond. */
  private static final int VISITS_PER_CHECK = 1024;

  private final Situations situations;
  private final IntPredicate isLost;
  private final Runnable check;
  private final Survival survival;
  private final int openRow;
  private final BitSet free = new BitSet();
  private final BitSet penned = new BitSet();

  private int visits;

  /**
   * No way out leads through a situation that {@code isLost}. {@code check} may stop the work by
   * throwing.
   */
  public Escapes(Situations situations, IntPredicate isLost, Runnable check) {
    this.check = check;
    this.situations = situations;
    this.isLost = isLost;
    survival = new Survival(situations, check);
    Graph graph = situations.graph();
    int[] rows =
        IntStream.range(0, graph.places())
            .filter(graph::reachable)
            .map(place -> graph.cube(place).row())
            .toArray();
    openRow = Math.max(rows[0], rows[rows.length - 1] - ROWS_TO_CLIMB);
  }

  public boolean isFree(int situation) {
    if (!free.get(situation) && !penned.get(situation)) {
      IntHashSet seen = new IntHashSet();
      if (!findsWayOut(situation, seen)) {
        seen.forEach((IntProcedure) penned::set);
      }
    }
    return free.get(situation);
  }

  private boolean findsWayOut(int situation, IntHashSet seen) {
    if (free.get(situation)) {
      return true;
    } else if (penned.get(situation) || !seen.add(situation) || isLost.test(situation)) {
      return false;
    } else if (++visits % VISITS_PER_CHECK == 0) {
      check.run();
    }
    boolean out = seen.size() > LARGEST_PEN || isInTheOpen(situation);
    for (int move = 0; move < situations.moves() && !out; move++) {
      int next = situations.after(situation, move);
      out = next != Graph.NOWHERE && !situations.isCaught(next) && findsWayOut(next, seen);
    }
    free.set(situation, out);
    return out;
  }

  private boolean isInTheOpen(int situation) {
    return situations.graph().cube(situations.place(situation)).row() <= openRow
        && survival.turns(situation, TURNS_TO_LIVE) == TURNS_TO_LIVE;
  }
}
