package hopwise.qbert.search.enemies;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The fewest turns that finish a puzzle of which only a {@link Summary} of the colours is known. A
 * <em>state</em> is a situation and a code. Every route is also a walk among the states that ends
 * with the code 0, so the table is a lower bound, and a state with no such walk is a dead end.
 *
 * <p>Unlike a pattern table it counts every turn, wherever it is spent. So it sees how long a cube
 * is blocked, and when the corners must be done before a snake hatches.
 *
 * <p>One breadth-first search lists the states that the start leads to, and a second goes backwards
 * from the finished ones.
 */
final class TurnTable {
  /** A state's key has its situation in the lower bits, and its code above them. */
  private static final int SITUATION_BITS = 23;

  private static final int NONE = -1;
  private static final int STATES_PER_CHECK = 4096;

  private final Summary summary;
  private final LongIntHashMap numbers;
  private final LongArrayList keys;

  /**
   * The arcs into each state, as linked lists: by state its last one, and by arc the one before.
   */
  private final IntArrayList lastArcIn;

  private final IntArrayList earlierArcIn;
  private final IntArrayList tails;

  /** By state. */
  private final IntArrayList turns;

  private TurnTable(Summary summary, Allowance allowance) {
    this.summary = summary;
    numbers = allowance.longIntMap();
    keys = allowance.longList();
    lastArcIn = allowance.intList();
    earlierArcIn = allowance.intList();
    tails = allowance.intList();
    turns = allowance.intList();
  }

  /**
   * The table of a game that starts with these bits, unless it has over {@code mostStates}.
   *
   * @param mayEndIn the situations in which the code 0 counts as finished
   */
  static Optional<TurnTable> of(
      MoveGraph moves,
      Summary summary,
      long[] bits,
      IntPredicate mayEndIn,
      int mostStates,
      Runnable check,
      Allowance allowance) {
    TurnTable table = new TurnTable(summary, allowance);
    table.number(Situations.START, summary.code(bits));
    for (int state = 0; state < table.keys.size(); state++) {
      if (table.keys.size() > mostStates) {
        return Optional.empty();
      } else if (state % STATES_PER_CHECK == 0) {
        check.run();
      }
      table.addArcsFrom(state, moves);
    }
    table.countBackwards(mayEndIn, allowance.intList());
    return Optional.of(table);
  }

  /** The bound for a position that the start leads to, or {@link Graph#NEVER}. */
  int turns(long[] bits, int situation) {
    return turns.get(numbers.get(key(situation, summary.code(bits))));
  }

  private void addArcsFrom(int state, MoveGraph moves) {
    int situation = situation(state);
    long code = code(state);
    for (int arc = MoveGraph.MOVES * situation; arc < MoveGraph.MOVES * (situation + 1); arc++) {
      int head = moves.heads()[arc];
      int landing = moves.landing(arc);
      long next = landing == Graph.NOWHERE ? code : summary.after(code, landing);
      if (head != Graph.NOWHERE && next != Summary.SPOILT) {
        int to = number(head, next);
        earlierArcIn.add(lastArcIn.get(to));
        lastArcIn.set(to, tails.size());
        tails.add(state);
      }
    }
  }

  private void countBackwards(IntPredicate mayEndIn, IntArrayList queue) {
    for (int state = 0; state < keys.size(); state++) {
      if (code(state) == 0 && mayEndIn.test(situation(state))) {
        turns.set(state, 0);
        queue.add(state);
      }
    }
    for (int read = 0; read < queue.size(); read++) {
      int state = queue.get(read);
      for (int arc = lastArcIn.get(state); arc != NONE; arc = earlierArcIn.get(arc)) {
        if (turns.get(tails.get(arc)) == Graph.NEVER) {
          turns.set(tails.get(arc), turns.get(state) + 1);
          queue.add(tails.get(arc));
        }
      }
    }
  }

  private int number(int situation, long code) {
    long key = key(situation, code);
    int slot = numbers.indexOf(key);
    if (numbers.indexExists(slot)) {
      return numbers.indexGet(slot);
    }
    numbers.indexInsert(slot, key, keys.size());
    keys.add(key);
    lastArcIn.add(NONE);
    turns.add(Graph.NEVER);
    return keys.size() - 1;
  }

  private static long key(int situation, long code) {
    return code << SITUATION_BITS | situation;
  }

  private int situation(int state) {
    return (int) keys.get(state) & ((1 << SITUATION_BITS) - 1);
  }

  private long code(int state) {
    return keys.get(state) >>> SITUATION_BITS;
  }
}
