package hopwise.qbert.search.astar;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hopwise.qbert.search.astar.Pattern.Shape;
import hopwise.qbert.search.run.Search;

/**
 * Pattern tables that are kept between searches, up to so many bytes. A search pays for a table
 * whether it was kept or not, so what it finds never depends on the cache.
 */
public final class PatternCache {
  /**
   * A table this small takes under a tenth of a second, and is finished whatever the budget says.
   * Otherwise a game that allows each search a few milliseconds would never get one.
   */
  private static final int ALWAYS_FINISHED_BYTES = 6 << 20;

  private final Cache<Shape, PatternTable> tables;

  public PatternCache(long bytes) {
    tables =
        Caffeine.newBuilder()
            .maximumWeight(bytes)
            .weigher((Shape shape, PatternTable table) -> (int) bytes(shape))
            .executor(Runnable::run)
            .build();
  }

  /** What a table and its key hold. */
  static long bytes(Shape shape) {
    return 1024 + Long.BYTES * shape.states() + 16L * (shape.hops().size() + shape.cubes().size());
  }

  PatternTable table(Shape shape, Search search) {
    search.check();
    PatternTable table = tables.getIfPresent(shape);
    if (table == null) {
      table =
          new PatternTable(shape, bytes(shape) <= ALWAYS_FINISHED_BYTES ? () -> {} : search::check);
      tables.put(shape, table);
    }
    return table;
  }
}
