package hopwise.qbert.search.run;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Policy;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Tables that are kept between requests, in the part of the {@link MemoryPool} that no search is
 * using. The pool shrinks the cache when searches need the room.
 *
 * <p>Threads share a table, so it must not change once it is built. A table may be dropped at any
 * time, so whoever uses one also pays for it from an {@link Allowance}. That way, what a search
 * finds never depends on what was in the cache.
 */
public final class TableCache {
  /**
   * Everything that a table of type {@code T} is built from. Equal keys stand for equal tables, so
   * a key is usually a record.
   */
  public interface Key<T> {
    /** The heap that this key and its table hold. */
    long bytes(T table);
  }

  private record Kept(Object table, long bytes) {}

  private final Cache<Key<?>, Kept> tables;
  private final Policy.Eviction<Key<?>, Kept> eviction;

  TableCache(long bytes) {
    tables =
        Caffeine.newBuilder()
            .maximumWeight(bytes)
            .weigher((Key<?> key, Kept kept) -> Math.toIntExact(kept.bytes))
            .executor(Runnable::run)
            .build();
    eviction = tables.policy().eviction().orElseThrow();
  }

  /** The table that is kept for {@code key}, if there is one. */
  @SuppressWarnings("unchecked") // Only get stores, and it puts a T under a Key<T>.
  public <T> @Nullable T find(Key<T> key) {
    Kept kept = tables.getIfPresent(key);
    return kept == null ? null : (T) kept.table;
  }

  /**
   * The table that is kept for {@code key}, or else a new one from {@code build}.
   *
   * <p>No lock is held meanwhile, so {@code build} may check a budget and throw. Two requests that
   * miss at once each build the table, and neither waits under the other's deadline.
   */
  public <T> T get(Key<T> key, Supplier<T> build) {
    T table = find(key);
    if (table == null) {
      table = build.get();
      tables.put(key, new Kept(table, key.bytes(table)));
    }
    return table;
  }

  /** The heap that the kept tables hold. */
  public long bytes() {
    return eviction.weightedSize().orElseThrow();
  }

  /** Drops tables until they hold at most {@code bytes}, and keeps no more from then on. */
  void limitTo(long bytes) {
    eviction.setMaximum(bytes);
  }
}
