package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.BitMixer;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import java.util.Arrays;
import java.util.List;

/**
 * The tree of a search. A <em>node</em> is a position with one way to it, and nodes are numbered as
 * they are added. A shorter way to a position is a new node, which outdates the old one.
 *
 * <p>Nodes lie in pages and the hash table is in shards, so that no array is ever large.
 */
final class Positions {
  static final int NONE = -1;

  private static final int PAGE_BITS = 9;
  private static final int SHARD_BITS = 4;
  private static final int FIRST_SLOTS = 32;

  // The numbers that each node has.
  private static final int SITUATION = 0;
  private static final int PARENT = 1;
  private static final int LINK = 2;
  private static final int WAY = 3;
  private static final int NUMBERS = 4;

  /** A way is the hops so far, this flag, and three bits for the last move. */
  private static final int OUTDATED = 8;

  private final Allowance allowance;
  private final int words;
  private long[][] bitPages = new long[1][];
  private int[][] numberPages = new int[1][];
  private int size;

  /** Open addressing. A slot is 0, or the upper half of a hash and then its node plus one. */
  private final long[][] shards = new long[1 << SHARD_BITS][FIRST_SLOTS];

  private final int[] filled = new int[shards.length];

  Positions(int words, Allowance allowance) {
    this.words = words;
    this.allowance = allowance;
  }

  static long hash(long[] bits, int situation) {
    long hash = situation;
    for (long word : bits) {
      hash = BitMixer.mix64(hash * 0x9e3779b97f4a7c15L + word);
    }
    return hash;
  }

  /** The fewest hops in which the position has been reached, or {@link Graph#NEVER}. */
  int fewestHops(long[] bits, int situation) {
    long hash = hash(bits, situation);
    long[] shard = shards[shard(hash)];
    int node = node(shard[slot(shard, hash, bits, situation)]);
    return node == NONE ? Graph.NEVER : hops(node);
  }

  /** Adds the node that a hop from the parent leads to, or with {@link #NONE} the first. */
  int add(long[] bits, int situation, int parent, int move) {
    long hash = hash(bits, situation);
    makeRoom(shard(hash));
    long[] shard = shards[shard(hash)];
    int slot = slot(shard, hash, bits, situation);
    if (shard[slot] == 0) {
      filled[shard(hash)]++;
    } else {
      set(node(shard[slot]), WAY, get(node(shard[slot]), WAY) | OUTDATED);
    }
    int node = size++;
    shard[slot] = hash >>> 32 << 32 | (node + 1);
    System.arraycopy(bits, 0, bitPages[node >> PAGE_BITS], inPage(node) * words, words);
    set(node, SITUATION, situation);
    set(node, PARENT, parent);
    set(node, WAY, parent == NONE ? 0 : (hops(parent) + 1) << 4 | move);
    return node;
  }

  int size() {
    return size;
  }

  void read(int node, long[] bits) {
    System.arraycopy(bitPages[node >> PAGE_BITS], inPage(node) * words, bits, 0, words);
  }

  int situation(int node) {
    return get(node, SITUATION);
  }

  int parent(int node) {
    return get(node, PARENT);
  }

  int hops(int node) {
    return get(node, WAY) >> 4;
  }

  Hop lastHop(int node) {
    return MoveGraph.hop(get(node, WAY) & 7);
  }

  boolean isOutdated(int node) {
    return (get(node, WAY) & OUTDATED) != 0;
  }

  /** The node after this one in its queue. */
  int link(int node) {
    return get(node, LINK);
  }

  void link(int node, int next) {
    set(node, LINK, next);
  }

  Route route(int node) {
    Hop[] hops = new Hop[hops(node)];
    for (int at = node; parent(at) != NONE; at = parent(at)) {
      hops[hops(at) - 1] = lastHop(at);
    }
    return new Route(List.of(hops));
  }

  /** The slot that has the position, or else the free one where it belongs. */
  private int slot(long[] shard, long hash, long[] bits, int situation) {
    int slot = home(shard, hash);
    while (shard[slot] != 0
        && (shard[slot] >>> 32 != hash >>> 32 || !holds(node(shard[slot]), bits, situation))) {
      slot = (slot + 1) & (shard.length - 1);
    }
    return slot;
  }

  private boolean holds(int node, long[] bits, int situation) {
    int from = inPage(node) * words;
    return situation(node) == situation
        && Arrays.equals(bitPages[node >> PAGE_BITS], from, from + words, bits, 0, words);
  }

  private void makeRoom(int shard) {
    if (4 * filled[shard] >= 3 * shards[shard].length) {
      shards[shard] = doubled(shards[shard]);
    }
    int page = size >> PAGE_BITS;
    if (inPage(size) == 0) {
      allowance.spend((Long.BYTES * (long) words + Integer.BYTES * NUMBERS) << PAGE_BITS);
      if (page == bitPages.length) {
        bitPages = Arrays.copyOf(bitPages, 2 * page);
        numberPages = Arrays.copyOf(numberPages, 2 * page);
      }
      bitPages[page] = new long[words << PAGE_BITS];
      numberPages[page] = new int[NUMBERS << PAGE_BITS];
    }
  }

  private long[] doubled(long[] shard) {
    allowance.spend(2L * Long.BYTES * shard.length);
    long[] larger = new long[2 * shard.length];
    for (long entry : shard) {
      int slot = home(larger, entry);
      while (entry != 0 && larger[slot] != 0) {
        slot = (slot + 1) & (larger.length - 1);
      }
      larger[slot] |= entry;
    }
    allowance.refund((long) Long.BYTES * shard.length);
    return larger;
  }

  private int get(int node, int number) {
    return numberPages[node >> PAGE_BITS][inPage(node) * NUMBERS + number];
  }

  private void set(int node, int number, int value) {
    numberPages[node >> PAGE_BITS][inPage(node) * NUMBERS + number] = value;
  }

  private static int inPage(int node) {
    return node & ((1 << PAGE_BITS) - 1);
  }

  private static int shard(long hash) {
    return (int) hash & ((1 << SHARD_BITS) - 1);
  }

  private static int home(long[] shard, long hash) {
    return (int) (hash >>> 32) & (shard.length - 1);
  }

  private static int node(long entry) {
    return (int) entry - 1;
  }
}
