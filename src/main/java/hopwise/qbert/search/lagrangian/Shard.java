package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.model.Groups;
import java.util.Arrays;

/**
 * A set of {@link Node}s with different keys, of which only the most promising are kept. It takes
 * up to twice its width, and is then trimmed to its width.
 */
final class Shard {
  /**
   * A node's <em>rank</em> is its estimate, plus this for each further group of open cubes. The
   * estimate overlooks some of the cost of joining them up. On nine positions of 16 to 24 rows, a
   * quarter of a hop was as fast, and a whole hop made one of them five times slower.
   */
  private static final int PER_GROUP = Prices.SCALE / 2;

  /**
   * The bins of the histogram in {@link #trim}. Within the last bin that is kept, the choice is
   * arbitrary.
   */
  private static final int BINS = 256;

  /** The nodes for which a new shard has room; see {@link #makeRoom}. */
  private static final int FIRST_ROOM = 64;

  private final int width;
  private final int size;
  private long[] nodes;

  /** A hash table with open addressing. An entry is a node's index plus one, or 0 if it is free. */
  private int[] table;

  private int[] ranks;
  private int count;
  private int worstRank;

  /** A shard for {@code width} nodes, which is a power of two, of {@code size} words each. */
  Shard(int width, int size) {
    this.width = width;
    this.size = size;
    nodes = new long[FIRST_ROOM * size];
    ranks = new int[FIRST_ROOM];
    table = new int[2 * FIRST_ROOM];
  }

  /** The most memory that a shard can come to hold. */
  static long bytes(int width, int size) {
    return 2L * width * (size * Long.BYTES + 3 * Integer.BYTES);
  }

  void clear() {
    if (count > 0) {
      Arrays.fill(table, 0);
    }
    count = 0;
    worstRank = Integer.MAX_VALUE;
  }

  int count() {
    return count;
  }

  /** A node whose estimate is above this would not be kept. */
  int worstRank() {
    return worstRank;
  }

  /** Whether any node has been dropped for lack of room. */
  boolean overflowed() {
    return worstRank < Integer.MAX_VALUE;
  }

  long word(int node, int word) {
    return nodes[node * size + word];
  }

  void read(int node, long[] into) {
    System.arraycopy(nodes, node * size, into, 0, size);
  }

  void add(long[] node) {
    int groups = Math.max(0, Groups.count(node[Node.LABELS]) - 1);
    int rank = Node.estimate(node[Node.SCORE]) + PER_GROUP * groups;
    if (rank > worstRank) {
      return;
    }
    int at = find(node, 0);
    if (table[at] == 0) {
      table[at] = ++count;
    } else if (Node.hops(word(table[at] - 1, Node.SCORE)) <= Node.hops(node[Node.SCORE])) {
      return;
    }
    System.arraycopy(node, 0, nodes, (table[at] - 1) * size, size);
    ranks[table[at] - 1] = rank;
    if (count == ranks.length) {
      makeRoom();
    }
  }

  /** Most shards stay far below their width, and small arrays are quicker to make and to clear. */
  private void makeRoom() {
    if (count < 2 * width) {
      nodes = Arrays.copyOf(nodes, 2 * count * size);
      ranks = Arrays.copyOf(ranks, 2 * count);
      table = new int[4 * count];
    } else {
      trim();
      Arrays.fill(table, 0);
    }
    for (int node = 0; node < count; node++) {
      table[find(nodes, node * size)] = node + 1;
    }
  }

  /** Keeps the best nodes, found by a histogram of their ranks. It leaves the table out of date. */
  void trim() {
    if (count <= width) {
      return;
    }
    int least = Integer.MAX_VALUE;
    int most = Integer.MIN_VALUE;
    for (int node = 0; node < count; node++) {
      least = Math.min(least, ranks[node]);
      most = Math.max(most, ranks[node]);
    }
    int step = (most - least) / BINS + 1;
    int[] bins = new int[BINS];
    for (int node = 0; node < count; node++) {
      bins[(ranks[node] - least) / step]++;
    }
    int edge = least;
    int room = width;
    for (int bin = 0; bins[bin] < room; bin++) {
      room -= bins[bin];
      edge += step;
    }
    int kept = 0;
    for (int node = 0; node < count; node++) {
      if (ranks[node] < edge || (ranks[node] < edge + step && room-- > 0)) {
        System.arraycopy(nodes, node * size, nodes, kept * size, size);
        ranks[kept++] = ranks[node];
      }
    }
    count = kept;
    worstRank = edge + step - 1;
  }

  /** The place in the table that has this key, or the free one where it belongs. */
  private int find(long[] words, int offset) {
    long hash = 0;
    for (int word = 0; word < Node.KEY; word++) {
      hash = (hash + words[offset + word]) * 0x9e3779b97f4a7c15L;
      hash ^= hash >>> 32;
    }
    int at = (int) hash & (table.length - 1);
    while (table[at] != 0 && !hasKey(table[at] - 1, words, offset)) {
      at = (at + 1) & (table.length - 1);
    }
    return at;
  }

  private boolean hasKey(int node, long[] words, int offset) {
    long difference = 0;
    for (int word = 0; word < Node.KEY; word++) {
      difference |= word(node, word) ^ words[offset + word];
    }
    return difference == 0;
  }
}
