package hopwise.hdu3278.table;

import java.util.Arrays;
import java.util.concurrent.Executor;

/**
 * The masks within some distance of the goal: one level of the breadth-first search, as a {@link
 * Block} for each pair of rows 1 and 2. A level shares its unchanged blocks with the one before.
 *
 * <p>The goal and the moves look the same in a mirror, left to right or top to bottom, so every
 * level does. That saves work in two ways. Of four blocks that are mirror images, only one is
 * worked out, and the others are copied from it. And only half of the moves are programmed, since
 * the other half are the same moves made on the upside-down board.
 */
final class Level {
  static final int BLOCKS = 1 << 12;

  private static final int BLOCKS_A_STEP = 32;
  private static final int CENTRE = 0b011110_011110;
  private static final int CENTRE_CELLS = 8;

  /**
   * How many of a block's masks have at least eight cells, and so can be solved. The index is the
   * number of cells that are set in its rows 1 and 2.
   */
  private static final int[] SOLVABLE = solvableCounts();

  /**
   * The blocks that are worked out: of each set of mirror images, the one with the lowest number.
   */
  private static final int[] SEARCHED = searchedBlocks();

  private final int distance;
  private final long[][] blocks;
  private final int[] counts;

  private Level(int distance, long[][] blocks, int[] counts) {
    this.distance = distance;
    this.blocks = blocks;
    this.counts = counts;
  }

  /** Every mask that covers the centre. */
  static Level goal() {
    Level goal = new Level(0, new long[BLOCKS][], new int[BLOCKS]);
    for (int rows = 0; rows < BLOCKS; rows++) {
      boolean solved = (rows & CENTRE) == CENTRE;
      goal.blocks[rows] = solved ? Block.ALL : Block.NONE;
      goal.counts[rows] = solved ? Block.WORDS * Long.SIZE : 0;
    }
    return goal;
  }

  /** These masks, and all that are one move from them. */
  Level next(Executor others) {
    Level next = new Level(distance + 1, blocks.clone(), counts.clone());
    new ParallelLoop((SEARCHED.length + BLOCKS_A_STEP - 1) / BLOCKS_A_STEP) {
      @Override
      void step(int index) {
        grow(index * BLOCKS_A_STEP, next);
      }
    }.runWith(others);
    return next;
  }

  long[] block(int rows) {
    return blocks[rows];
  }

  /** How many masks there are. */
  int size() {
    int size = 0;
    for (int count : counts) {
      size += count;
    }
    return size;
  }

  /**
   * Whether the next level may add masks to a block. A move brings at most one cell into the
   * centre, so a block that lacks too many there is still empty. A block that already has all its
   * solvable masks is complete.
   */
  private boolean canGrow(int rows) {
    return Integer.bitCount(~rows & CENTRE) <= distance + 1
        && counts[rows] < SOLVABLE[Integer.bitCount(rows)];
  }

  /**
   * Works out several of the next level's blocks, beginning with {@code SEARCHED[first]}. It takes
   * several at once so that it is seldom called. The JIT compiler then skips it, and compiles
   * {@link Block} sooner.
   */
  private void grow(int first, Level next) {
    for (int i = first; i < Math.min(first + BLOCKS_A_STEP, SEARCHED.length); i++) {
      int rows = SEARCHED[i];
      if (canGrow(rows)) {
        long[] block = withHalfOfTheMoves(rows);
        int count = Block.addAndCount(block, Block.swapRows(withHalfOfTheMoves(flipped(rows))));
        long[] turned = Block.reverseRowZero(Block.swapRows(Block.reverseRowZero(block)));
        next.set(rows, block, count);
        next.set(flipped(rows), Block.swapRows(block.clone()), count);
        next.set(mirrored(rows), Block.swapRows(turned.clone()), count);
        next.set(flipped(mirrored(rows)), turned, count);
      }
    }
  }

  private void set(int rows, long[] block, int count) {
    blocks[rows] = block;
    counts[rows] = count;
  }

  /**
   * A block's masks, and those that join them by one of these moves: row 0 or row 1 in either
   * direction, or any column down.
   */
  private long[] withHalfOfTheMoves(int rows) {
    int one = rows & 63;
    int two = rows >>> 6;
    long[] block =
        Block.withRowMoves(
            blocks[rows], blocks[rows(Block.left(one), two)], blocks[rows(Block.right(one), two)]);
    for (int column = 0; column < Block.COLUMNS; column++) {
      int cell = 1 << column;
      int lowered = rows(one & ~cell, (two & ~cell) | (one & cell));
      Block.addColumnMove(
          block, blocks[lowered], blocks[lowered | cell], column, two >>> column & 1);
    }
    return block;
  }

  private static int rows(int one, int two) {
    return one | two << 6;
  }

  /** The block that is the mirror image from top to bottom. */
  private static int flipped(int rows) {
    return rows(rows >>> 6, rows & 63);
  }

  /** The block that is the mirror image from left to right. */
  private static int mirrored(int rows) {
    return rows(Block.reversed(rows & 63), Block.reversed(rows >>> 6));
  }

  private static int[] searchedBlocks() {
    int[] searched = new int[BLOCKS];
    int count = 0;
    for (int rows = 0; rows < BLOCKS; rows++) {
      if (rows <= flipped(rows) && rows <= mirrored(rows) && rows <= flipped(mirrored(rows))) {
        searched[count++] = rows;
      }
    }
    return Arrays.copyOf(searched, count);
  }

  private static int[] solvableCounts() {
    int cells = 2 * Block.COLUMNS;
    int[] counts = new int[cells + 1];
    for (int inner = 0; inner <= cells; inner++) {
      int ways = 1;
      for (int outer = 0; outer <= cells; outer++) {
        counts[inner] += inner + outer >= CENTRE_CELLS ? ways : 0;
        ways = ways * (cells - outer) / (outer + 1);
      }
    }
    return counts;
  }
}
