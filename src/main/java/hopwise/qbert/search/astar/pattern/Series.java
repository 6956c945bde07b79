package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Ever larger partitions of one kind, of which the largest so far has its tables filled. */
final class Series implements AutoCloseable {
  /** The most cubes and counted discs in a region. */
  record Size(int cubes, int discs) {}

  private final Regions regions;
  private final Queue<Size> sizes;
  private final Search search;

  /** The states of the next size, once they have been counted. */
  private long nextStates;

  private @Nullable PatternGuide guide;
  private @Nullable Allowance memory;

  Series(Regions regions, List<Size> smallestFirst, Search search) {
    this.regions = regions;
    this.search = search;
    sizes = new ArrayDeque<>(smallestFirst);
  }

  /** As in {@link PatternGuide#estimate}. It is 0 while there are no tables. */
  int estimate(long[] bits, int place, int node) {
    return guide == null ? 0 : guide.estimate(bits, place, node);
  }

  /** As in {@link PatternGuide#landings}. */
  int landings(long[] bits, int node) {
    return guide == null ? 0 : guide.landings(bits, node);
  }

  /**
   * Fills the largest tables that have at most {@code mostStates}, and says whether they are new.
   * If they lack memory or outgrow their counts, so would larger ones, and it keeps what it has.
   */
  boolean grow(MoveGraph moves, long mostStates) {
    try {
      Partition largest = null;
      while (!sizes.isEmpty() && nextStates <= mostStates) {
        Partition next = Partition.of(moves, regions, sizes.element(), search);
        nextStates = next.states();
        if (nextStates <= mostStates) {
          largest = next;
          sizes.remove();
        }
      }
      if (largest != null) {
        fill(largest);
      }
      return largest != null;
    } catch (LimitReached reached) {
      if (reached.limit() != Limit.ENGINE) {
        reached.throwUnless(Limit.MEMORY);
      }
      sizes.clear();
      return false;
    }
  }

  /** Fills the tables of the next size, however large they are, unless it has given up. */
  void growOneSize(MoveGraph moves) {
    if (!sizes.isEmpty()) {
      fill(Partition.of(moves, regions, sizes.element(), search));
      sizes.remove();
    }
  }

  @Override
  public void close() {
    guide = null;
    if (memory != null) {
      memory.close();
    }
  }

  /** The old tables are given back only once the new ones are there. */
  private void fill(Partition partition) {
    Allowance fresh = search.allowance();
    try {
      PatternGuide larger = partition.guide(search, fresh);
      close();
      guide = larger;
      memory = fresh;
    } catch (RuntimeException failure) {
      fresh.close();
      throw failure;
    }
  }
}
