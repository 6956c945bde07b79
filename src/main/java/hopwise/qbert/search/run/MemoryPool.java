package hopwise.qbert.search.run;

import com.carrotsearch.hppc.LongLongHashMap;
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;

/**
 * The heap that all searches together may hold. Requests take bytes through an {@link Allowance}
 * before they allocate, and give them back when they close it. A request gets its bytes, sleeps
 * until it can, or is told why it never will. What no search holds is lent to the {@link
 * TableCache}.
 *
 * <p><b>Small searches are not starved.</b> An allowance may grow only while it leaves eight times
 * its own size free, or a quarter of the pool if that is less.
 *
 * <p><b>Searches cannot wait for each other for ever.</b> When several hold a part and want more,
 * only the oldest sleeps with its memory. A younger one {@linkplain GaveWay gives way}: it frees
 * all that it holds, and begins again when there is room. Work outside a {@link Search} cannot
 * begin again, so it sleeps too, and ends with {@link Limit#CROWDED} once every holder is asleep.
 * Either way the oldest request gets its memory, and every request becomes the oldest in time.
 *
 * <p><b>{@link Limit#MEMORY} does not depend on the load.</b> It is thrown only if the request
 * would not fit into an empty pool.
 */
public final class MemoryPool {
  /** The heap that is left for the rest of the service, such as open requests and the cache. */
  private static final long SERVICE_BYTES = 96L << 20;

  /** How often a sleeping search looks whether its budget has ended. */
  private static final long CHECK_MILLIS = 50;

  /** Unwinds a search so that an older one gets its memory. */
  static final class GaveWay extends RuntimeException {
    /** What the search held and asked for, which it waits for before it begins again. */
    final long bytes;

    GaveWay(long bytes) {
      super(null, null, false, false);
      this.bytes = bytes;
    }
  }

  private final long capacity;

  /** Requests are named by the numbers of their {@link Ticket}s, so the lowest is the oldest. */
  private final LongLongHashMap heldByRequest = new LongLongHashMap();

  private final PriorityQueue<Long> waitingRequests = new PriorityQueue<>();
  private final TableCache tables;
  private long used;

  public MemoryPool(long capacity) {
    this.capacity = capacity;
    tables = new TableCache(roomForTables());
  }

  /**
   * The pool for a heap of {@code heapBytes}. Of what the service leaves, the collector gets 40%.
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
   * Takes {@code bytes} for an allowance, and sleeps until they are free if need be.
   *
   * @param size what that allowance holds once it has them
   * @param mayGiveWay whether its search can begin again after a {@link GaveWay}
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

  /** Counts the request as waiting until {@code served}, which sleeps each time that it fails. */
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

  /** Returns whether the bytes were taken. The whole pool may then hold up to {@code ceiling}. */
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

  /** Whether this request holds memory while an older one waits for some. */
  private synchronized boolean blocksAnOlder(long request) {
    return heldByRequest.containsKey(request) && waitingRequests.element() < request;
  }

  /** Sleeps until memory is given back. It always returns false, for "not served yet". */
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
