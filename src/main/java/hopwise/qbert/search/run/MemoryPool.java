package hopwise.qbert.search.run;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;

/**
 * The heap bytes that all searches together may hold. An allowance may grow only while it leaves
 * eight times its own size free, or a quarter of the pool if that is less, so long searches cannot
 * starve quick ones.
 *
 * <p>A search that lacks memory because others hold it sleeps until some is given back. Several
 * that each hold a part could wait for one another for ever, so only the oldest waits with its
 * memory. The younger ones {@linkplain GaveWay give way}. One that cannot, because its memory is
 * not a {@link Search}'s, ends as {@link Limit#CROWDED} once everyone who holds memory is waiting.
 */
public final class MemoryPool {
  private static final long SERVICE_BYTES = 96L << 20;

  /** How often a sleeping search looks whether its budget has ended. */
  private static final long CHECK_MILLIS = 50;

  /** Unwinds a search so that an older one gets its memory. It needed this many bytes. */
  static final class GaveWay extends RuntimeException {
    final long bytes;

    GaveWay(long bytes) {
      super(null, null, false, false);
      this.bytes = bytes;
    }
  }

  private final long capacity;
  private final LongLongHashMap heldByRequest = new LongLongHashMap();
  private final PriorityQueue<Long> waitingRequests = new PriorityQueue<>();
  private final TableCache tables;
  private long used;

  public MemoryPool(long capacity) {
    this.capacity = capacity;
    tables = new TableCache(roomForTables());
  }

  /**
   * The pool that fits a heap of this many bytes, leaving room for the service and the collector.
   */
  public static MemoryPool forHeap(long heapBytes) {
    return new MemoryPool(Math.max(heapBytes / 8, (heapBytes - SERVICE_BYTES) * 6 / 10));
  }

  /** An allowance for work outside a {@link Search}. It keeps its memory while it waits. */
  public Allowance allowance(Budget budget) {
    return new Allowance(this, budget, false);
  }

  public long capacity() {
    return capacity;
  }

  /** The tables that requests share. They count against this pool. */
  public TableCache tables() {
    return tables;
  }

  /** The bytes that allowances hold. */
  public synchronized long used() {
    return used;
  }

  /** The most that one allowance can ever hold. */
  long largestShare() {
    return capacity - capacity / 4;
  }

  /**
   * Takes {@code bytes} for an allowance that then has {@code size}, waiting for them if need be.
   */
  void take(Budget budget, long bytes, long size, boolean mayGiveWay) {
    long ceiling = Math.max(largestShare(), capacity - 8 * size);
    if (!tryTake(budget.ticket().number(), bytes, ceiling)) {
      await(budget, () -> takeOrSleep(budget.ticket().number(), bytes, ceiling, mayGiveWay));
    }
  }

  synchronized void giveBack(Budget budget, long bytes) {
    addToUsed(-bytes);
    if (heldByRequest.addTo(budget.ticket().number(), -bytes) == 0) {
      heldByRequest.remove(budget.ticket().number());
    }
    notifyAll();
  }

  /** Sleeps until a search that gave way can get further than it did. */
  void awaitRoom(Budget budget, long bytes) {
    await(budget, () -> hasRoomOrSleeps(budget.ticket().number(), bytes));
  }

  private void await(Budget budget, BooleanSupplier served) {
    synchronized (this) {
      waitingRequests.add(budget.ticket().number());
    }
    try {
      budget.ticket().passTurn();
      while (!served.getAsBoolean()) {
        budget.check();
        budget.ticket().passTurn();
      }
    } finally {
      synchronized (this) {
        waitingRequests.remove(budget.ticket().number());
      }
    }
  }

  private synchronized boolean tryTake(long request, long bytes, long ceiling) {
    boolean fits = used + bytes <= ceiling;
    if (fits) {
      addToUsed(bytes);
      heldByRequest.addTo(request, bytes);
    }
    return fits;
  }

  private void addToUsed(long bytes) {
    long before = roomForTables();
    used += bytes;
    if (roomForTables() != before) {
      tables.limitTo(roomForTables());
    }
  }

  /** Kept tables get an eighth of the pool, or what allowances leave free if that is less. */
  private long roomForTables() {
    return Math.min(capacity / 8, capacity - used);
  }

  private synchronized boolean takeOrSleep(
      long request, long bytes, long ceiling, boolean mayGiveWay) {
    long held = heldByRequest.get(request);
    if (tryTake(request, bytes, ceiling)) {
      return true;
    } else if (held + bytes > ceiling) {
      throw new LimitReached(Limit.MEMORY);
    } else if (mayGiveWay && blocksAnOlder(request)) {
      throw new GaveWay(held + bytes);
    }
    return sleep(request);
  }

  private synchronized boolean hasRoomOrSleeps(long request, long bytes) {
    long heldByOthers = used - heldByRequest.get(request);
    return heldByOthers + Math.min(bytes, largestShare()) <= largestShare() || sleep(request);
  }

  private synchronized boolean blocksAnOlder(long request) {
    return heldByRequest.containsKey(request) && waitingRequests.element() < request;
  }

  /** Returns false, since the caller must look again. */
  @SuppressWarnings("WaitNotInLoop") // The loops check the budget, which must be outside the lock.
  private synchronized boolean sleep(long request) {
    if (blocksAnOlder(request)
        && Arrays.stream(heldByRequest.keys().toArray()).allMatch(waitingRequests::contains)) {
      throw new LimitReached(Limit.CROWDED);
    }
    try {
      wait(CHECK_MILLIS);
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LimitReached(Limit.CANCELLED);
    }
  }
}
