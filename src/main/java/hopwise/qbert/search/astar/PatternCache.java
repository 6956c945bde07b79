package hopwise.qbert.search.astar;

import hopwise.qbert.search.astar.Pattern.Shape;
import hopwise.qbert.search.run.Search;
import hopwise.qbert.search.run.TableCache;

/** Takes pattern tables from the {@link TableCache}, and fills those that it lacks. */
public final class PatternCache {
  /**
   * A table this small takes under a tenth of a second, and is finished whatever the budget says.
   * Otherwise a game that allows each search a few milliseconds would never get one.
   */
  private static final int ALWAYS_FINISHED_BYTES = 6 << 20;

  private record Key(Shape shape) implements TableCache.Key<PatternTable> {
    @Override
    public long bytes(PatternTable table) {
      return PatternCache.bytes(shape);
    }
  }

  private final TableCache tables;

  public PatternCache(TableCache tables) {
    this.tables = tables;
  }

  /** What a table and its key hold. */
  static long bytes(Shape shape) {
    return 1024 + Long.BYTES * shape.states() + 16L * (shape.hops().size() + shape.cubes().size());
  }

  PatternTable table(Shape shape, Search search) {
    search.check();
    Runnable check = bytes(shape) <= ALWAYS_FINISHED_BYTES ? () -> {} : search::check;
    return tables.get(new Key(shape), () -> new PatternTable(shape, check));
  }
}
