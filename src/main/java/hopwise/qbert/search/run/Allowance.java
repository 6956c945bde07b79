package hopwise.qbert.search.run;

import com.carrotsearch.hppc.ArraySizingStrategy;
import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;

/**
 * Memory drawn from the {@link MemoryPool} and given back on {@link #close}. Its collections pay
 * before they grow, waiting for memory that other searches hold. They throw {@link LimitReached}
 * when no wait would help.
 */
public final class Allowance implements AutoCloseable {
  /** No array has more bytes, whatever the heap. */
  public static final long LARGEST_PIECE = 1 << 30;

  /**
   * An allowance takes at least this much from the pool at once, so that it seldom needs the pool's
   * lock.
   */
  private static final long LUMP = 64 << 10;

  private final MemoryPool pool;
  private final Budget budget;
  private final boolean mayGiveWay;
  private long drawn;
  private long spent;

  Allowance(MemoryPool pool, Budget budget, boolean mayGiveWay) {
    this.pool = pool;
    this.budget = budget;
    this.mayGiveWay = mayGiveWay;
  }

  /**
   * Whether this allowance could hold {@code bytes} in all, with one array of {@code piece} bytes
   * among them, if no other search ran.
   */
  public boolean couldHold(long bytes, long piece) {
    // A collector may have many bytes free, yet not find them in a row.
    return bytes <= pool.largestShare() && piece <= Math.min(pool.capacity() / 8, LARGEST_PIECE);
  }

  /** Pays for an array or object that the caller is about to allocate. */
  public void spend(long bytes) {
    long lacking = spent + bytes - drawn;
    if (lacking > 0) {
      long lump = Math.max(lacking, LUMP);
      if (!couldHold(drawn + lump, bytes)) {
        throw new LimitReached(bytes > LARGEST_PIECE ? Limit.ENGINE : Limit.MEMORY);
      }
      pool.take(budget, lump, drawn + lump, mayGiveWay);
      drawn += lump;
    }
    spent += bytes;
  }

  /** Pays for many small arrays. How the bytes are split between calls makes no difference. */
  public void spendInPieces(long bytes) {
    for (long left = bytes; left > 0; left -= LUMP) {
      spend(Math.min(left, LUMP));
    }
  }

  /**
   * Takes back the bytes of something that is no longer used, for this allowance to spend again.
   */
  public void refund(long bytes) {
    spent -= bytes;
  }

  public IntArrayList intList() {
    return new IntArrayList(0, growth(Integer.BYTES));
  }

  public LongArrayList longList() {
    return new LongArrayList(0, growth(Long.BYTES));
  }

  public LongIntHashMap longIntMap() {
    return new LongIntHashMap(24) {
      @Override
      protected void allocateBuffers(int slots) {
        replace(keys == null ? 0 : keys.length, slots + 1L, Long.BYTES + Integer.BYTES);
        super.allocateBuffers(slots);
      }
    };
  }

  @Override
  public void close() {
    pool.giveBack(budget, drawn);
    drawn = 0;
    spent = 0;
  }

  private ArraySizingStrategy growth(int elementBytes) {
    return new ArraySizingStrategy() {
      @Override
      public int grow(int length, int size, int additions) {
        int grown = Math.max(size + additions, 32 + length + length / 2);
        replace(length, grown, elementBytes);
        return grown;
      }

      @Override
      public long ramBytesAllocated() {
        return 0;
      }

      @Override
      public long ramBytesUsed() {
        return 0;
      }
    };
  }

  /** Both arrays are alive during the copy, so the old one is refunded only after. */
  private void replace(long oldLength, long newLength, int elementBytes) {
    spend(newLength * elementBytes);
    refund(oldLength * elementBytes);
  }
}
