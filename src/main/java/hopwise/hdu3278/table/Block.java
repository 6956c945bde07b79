package hopwise.hdu3278.table;

/**
 * Operations on a block, which is a set of masks that all have the same rows 1 and 2.
 *
 * <p>Such masks differ only in rows 0 and 3, and each row is a number of six bits. So a block is 64
 * words of 64 bits. It holds a mask if bit number {@code row 3} of word number {@code row 0} is
 * set. One operation on a word then moves 64 masks at once.
 *
 * <p>Each loop is short, has no branches and is called often, so that a new JVM compiles it within
 * its first milliseconds.
 */
final class Block {
  static final int WORDS = 64;
  static final int COLUMNS = 6;

  /**
   * For each column, the bits of a word that stand for a row 3 whose cell in that column is clear.
   */
  private static final long[] CLEAR_IN = {
    0x5555555555555555L, 0x3333333333333333L, 0x0F0F0F0F0F0F0F0FL,
    0x00FF00FF00FF00FFL, 0x0000FFFF0000FFFFL, 0x00000000FFFFFFFFL
  };

  // The empty block and the full one. Many levels share them, so they must never be changed.
  static final long[] NONE = new long[WORDS];
  static final long[] ALL = new long[WORDS];

  private static final int[] LEFT = new int[WORDS];
  private static final int[] RIGHT = new int[WORDS];
  private static final int[] REVERSED = new int[WORDS];

  static {
    for (int row = 0; row < WORDS; row++) {
      ALL[row] = -1L;
      LEFT[row] = (row >>> 1 | row << 5) & 63;
      RIGHT[row] = (row << 1 | row >>> 5) & 63;
      REVERSED[row] = Integer.reverse(row) >>> (Integer.SIZE - COLUMNS);
    }
  }

  private Block() {}

  static int left(int row) {
    return LEFT[row];
  }

  static int right(int row) {
    return RIGHT[row];
  }

  static int reversed(int row) {
    return REVERSED[row];
  }

  /**
   * Returns a new block with the masks of {@code own}, and those that a move of row 0 or row 1
   * turns into masks that are already known.
   *
   * @param rowOneLeft the block that moving row 1 left leads to
   * @param rowOneRight the block that moving row 1 right leads to
   */
  static long[] withRowMoves(long[] own, long[] rowOneLeft, long[] rowOneRight) {
    long[] block = new long[WORDS];
    for (int row = 0; row < WORDS; row++) {
      block[row] = own[row] | own[LEFT[row]] | own[RIGHT[row]] | rowOneLeft[row] | rowOneRight[row];
    }
    return block;
  }

  /**
   * Adds to {@code block} each mask that moving {@code column} down turns into a mask of {@code
   * ifClear} or {@code ifSet}.
   *
   * @param ifClear the block that the move leads to when the column's cell in row 0 is clear
   * @param ifSet the block that it leads to when that cell is set
   * @param rowTwo the column's cell in row 2, 0 or 1, which the move takes to row 3
   */
  static void addColumnMove(long[] block, long[] ifClear, long[] ifSet, int column, int rowTwo) {
    int cell = 1 << column;
    int shift = rowTwo << column;
    long clear = CLEAR_IN[column];
    for (int low = 0; low < WORDS; low = (low + cell + 1) & ~cell) {
      int high = low + cell;
      block[low] |= (ifClear[low] >>> shift & clear) | (ifClear[high] >>> shift & clear) << cell;
      block[high] |= (ifSet[low] >>> shift & clear) | (ifSet[high] >>> shift & clear) << cell;
    }
  }

  /** Swaps rows 0 and 3 of every mask in place, by transposing the 64 by 64 bits. */
  static long[] swapRows(long[] block) {
    for (int column = 0; column < COLUMNS; column++) {
      exchange(block, WORDS, 1 << column, column);
    }
    return block;
  }

  /** A copy with row 0 of every mask reversed. */
  static long[] reverseRowZero(long[] block) {
    long[] copy = new long[WORDS];
    for (int row = 0; row < WORDS; row++) {
      copy[row] = block[REVERSED[row]];
    }
    return copy;
  }

  /** Adds the masks of {@code more}, and counts all that the block then holds. */
  static int addAndCount(long[] block, long[] more) {
    int count = 0;
    for (int row = 0; row < WORDS; row++) {
      block[row] |= more[row];
      count += Long.bitCount(block[row]);
    }
    return count;
  }

  static void toggle(long[] block, long[] masks) {
    for (int row = 0; row < WORDS; row++) {
      block[row] ^= masks[row];
    }
  }

  /**
   * Rearranges eight blocks so that each mask gets a byte of its own. Block {@code b} holds bit
   * {@code b} of every mask's distance, so the last four are empty. Bit {@code 8j + k} of word
   * {@code w} becomes byte {@code j} of word {@code 64k + w}.
   */
  static void planesToBytes(long[] planes) {
    exchange(planes, 4 * WORDS, WORDS, 0);
    exchange(planes, 4 * WORDS, 2 * WORDS, 1);
    exchange(planes, 8 * WORDS, 4 * WORDS, 2);
  }

  /**
   * Moves every bit of the first {@code count} words to a new place. In its old place, the bit
   * {@code indexBit} of its word's index and bit number {@code column} of its position in that word
   * are exchanged. This is known as a delta swap.
   */
  private static void exchange(long[] words, int count, int indexBit, int column) {
    int cell = 1 << column;
    long clear = CLEAR_IN[column];
    for (int low = 0; low < count; low = (low + indexBit + 1) & ~indexBit) {
      long lowWord = words[low];
      long highWord = words[low + indexBit];
      long differing = (lowWord >>> cell ^ highWord) & clear;
      words[low] = lowWord ^ differing << cell;
      words[low + indexBit] = highWord ^ differing;
    }
  }
}
