package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;

/** The bit vectors met with Q*bert on one cube, numbered, each with the best way found to it. */
final class Positions {
  private final int words;
  private final LongArrayList vectors;
  private final LongIntHashMap numbers;

  /**
   * A way is the hops so far (20 bits and one for NEVER), the last arc (11) and the parent (32).
   */
  private final LongArrayList ways;

  Positions(int words, Allowance allowance) {
    this.words = words;
    vectors = allowance.longList();
    numbers = allowance.longIntMap();
    ways = allowance.longList();
  }

  /** The vector's number; a new vector starts out {@link Graph#NEVER} hops away. */
  int number(long[] bits) {
    long hash = 0;
    for (long word : bits) {
      hash = BitMixer.mix64(hash) + word;
    }
    // Two vectors with one hash are told apart by their words, and the later takes the next hash.
    for (; ; hash++) {
      int slot = numbers.indexOf(hash);
      if (!numbers.indexExists(slot)) {
        numbers.indexInsert(slot, hash, ways.size());
        vectors.add(bits, 0, words);
        ways.add((long) Graph.NEVER << 43);
        return ways.size() - 1;
      }
      int number = numbers.indexGet(slot);
      if (Arrays.equals(vectors.buffer, number * words, (number + 1) * words, bits, 0, words)) {
        return number;
      }
    }
  }

  void read(int number, long[] into) {
    System.arraycopy(vectors.buffer, number * words, into, 0, words);
  }

  int hops(int number) {
    return (int) (ways.get(number) >>> 43);
  }

  int lastArc(int number) {
    return (int) (ways.get(number) >>> 32) & 0x7ff;
  }

  /** The number of the position before, among those of the last arc's tail. */
  int parent(int number) {
    return (int) ways.get(number);
  }

  void reach(int number, int hops, int lastArc, int parent) {
    ways.set(number, (long) hops << 43 | (long) lastArc << 32 | parent);
  }
}
