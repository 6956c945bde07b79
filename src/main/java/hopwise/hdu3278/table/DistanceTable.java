package hopwise.hdu3278.table;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * For every mask, the fewest moves that make it cover the centre. A mask is a set of cells, bit
 * {@code 6 * row + column}. The table holds one byte for each mask, outside the heap, and never
 * changes once it is built.
 *
 * <p>It is filled by one breadth-first search that starts from all the masks that cover the centre.
 * Every move has an inverse, so the distance from those masks is also the distance to them. See
 * {@link Level}.
 */
public final class DistanceTable {
  public static final int ENTRIES = 1 << 24;

  /** The distance of a mask with fewer than eight cells. It is more than any true distance. */
  public static final int UNREACHABLE = 15;

  private static final int PLANES = 4;
  private static final int WORDS_A_BLOCK = ENTRIES / Level.BLOCKS / Long.BYTES;
  private static final int BLOCKS_A_STEP = 16;

  private final ByteBuffer distances;
  private final List<Integer> histogram;
  private final Duration buildTime;

  private DistanceTable(ByteBuffer distances, List<Integer> histogram, Duration buildTime) {
    this.distances = distances;
    this.histogram = List.copyOf(histogram);
    this.buildTime = buildTime;
  }

  /**
   * Builds the table on all cores.
   *
   * @throws DirectMemoryException if the JVM allows too little direct memory
   */
  public static DistanceTable build() {
    long start = System.nanoTime();
    ExecutorService others = Executors.newFixedThreadPool(ParallelLoop.OTHER_THREADS);
    try {
      Allocation allocation = new Allocation();
      others.execute(allocation);
      List<Level> levels = new ArrayList<>();
      List<Integer> histogram = new ArrayList<>();
      int reached = 0;
      Level level = Level.goal();
      for (int size = level.size(); size > reached; size = level.size()) {
        levels.add(level);
        histogram.add(size - reached);
        reached = size;
        level = level.next(others);
      }
      allocation.finish();
      write(levels, allocation.buffer.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer(), others);
      return new DistanceTable(
          allocation.buffer, histogram, Duration.ofNanos(System.nanoTime() - start));
    } finally {
      others.shutdown();
    }
  }

  public int distance(int mask) {
    return distances.get(offset(mask));
  }

  /** How many masks are at distance 0, 1 and so on. */
  public List<Integer> histogram() {
    return histogram;
  }

  public int bytes() {
    return distances.capacity();
  }

  public Duration buildTime() {
    return buildTime;
  }

  /**
   * Where a mask's byte is. The bytes stay in the order in which {@link Block#planesToBytes} leaves
   * them, which saves a pass to sort them.
   */
  private static int offset(int mask) {
    int rowThree = mask >>> 18;
    return (mask >>> 6 & 0xFFF) << 12 | (rowThree & 7) << 9 | (mask & 63) << 3 | rowThree >>> 3;
  }

  private static void write(List<Level> found, LongBuffer table, Executor others) {
    Level[] levels = new Level[UNREACHABLE];
    for (int distance = 0; distance < levels.length; distance++) {
      levels[distance] = found.get(Math.min(distance, found.size() - 1));
    }
    new ParallelLoop(Level.BLOCKS / BLOCKS_A_STEP) {
      @Override
      void step(int index) {
        long[] plane = new long[Block.WORDS];
        long[] words = new long[WORDS_A_BLOCK];
        for (int rows = index * BLOCKS_A_STEP; rows < (index + 1) * BLOCKS_A_STEP; rows++) {
          fill(words, levels, rows, plane);
          table.put(rows * WORDS_A_BLOCK, words);
        }
      }
    }.runWith(others);
  }

  /**
   * Writes into {@code words} the distances of all masks whose rows 1 and 2 are {@code rows}.
   *
   * <p>A mask at distance {@code d} is missing from exactly the first {@code d} of the 15 levels.
   * Look only at every {@code 2^b}th level: the mask is missing from {@code d / 2^b} of those, so
   * bit {@code b} of {@code d} says whether that number is odd. A plane holds this bit for every
   * mask, and is the exclusive or of those levels. The planes are made from the highest bit down,
   * because each needs the levels of the one before it, and some more.
   *
   * <p>The exclusive or tells whether an odd number of the levels have a mask. Each plane uses an
   * odd number of levels, so starting from all ones makes it tell whether an odd number lack the
   * mask.
   *
   * @param plane scratch space of one block
   */
  private static void fill(long[] words, Level[] levels, int rows, long[] plane) {
    System.arraycopy(Block.ALL, 0, plane, 0, Block.WORDS);
    for (int bit = PLANES - 1; bit >= 0; bit--) {
      for (int distance = (1 << bit) - 1; distance < levels.length; distance += 2 << bit) {
        long[] block = levels[distance].block(rows);
        if (block != Block.NONE) {
          Block.toggle(plane, block);
        }
      }
      System.arraycopy(plane, 0, words, bit * Block.WORDS, Block.WORDS);
      System.arraycopy(Block.NONE, 0, words, (PLANES + bit) * Block.WORDS, Block.WORDS);
    }
    Block.planesToBytes(words);
  }

  /** Zeroing 16 MiB of new pages takes long enough to be worth doing beside the search. */
  private static final class Allocation extends ParallelLoop {
    private ByteBuffer buffer = ByteBuffer.allocate(0);

    Allocation() {
      super(1);
    }

    @Override
    void step(int index) {
      try {
        buffer = ByteBuffer.allocateDirect(ENTRIES);
      } catch (OutOfMemoryError e) {
        throw new DirectMemoryException(e);
      }
    }
  }
}
