package hopwise.qbert.search.astar.pattern;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import hopwise.qbert.search.astar.pattern.Projection.Shape;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;

/**
 * The fewest landings that a region's cubes get, as {@link Figures}, for each of its colourings and
 * each spot. A <em>state</em> is such a pair. {@link Filling} works them out.
 *
 * <p>A table has a million states but only a few thousand different figures, so a state holds the
 * number of its figures. That takes a quarter of the memory, and A* spends most of its time waiting
 * for these reads.
 */
final class PatternTable {
  /**
   * A table with this few states takes a few hundredths of a second, and is finished whatever the
   * budget says. Otherwise a game that allows each search a few milliseconds would never get one.
   */
  private static final int ALWAYS_FINISHED = 750_000;

  private static final int MOST_FIGURES = Character.MAX_VALUE + 1;

  private final char[] numbers;
  private final long[] figures;
  private final int spots;

  private PatternTable(long[] byState, int spots) {
    this.spots = spots;
    numbers = new char[byState.length];
    LongIntHashMap known = new LongIntHashMap();
    LongArrayList distinct = new LongArrayList();
    for (int state = 0; state < numbers.length; state++) {
      int slot = known.indexOf(byState[state]);
      if (known.indexExists(slot)) {
        numbers[state] = (char) known.indexGet(slot);
      } else if (distinct.size() == MOST_FIGURES || Figures.mayHaveOverflowed(byState[state])) {
        throw new LimitReached(Limit.ENGINE);
      } else {
        numbers[state] = (char) distinct.size();
        known.indexInsert(slot, byState[state], distinct.size());
        distinct.add(byState[state]);
      }
    }
    figures = distinct.toArray();
  }

  /**
   * The table of this shape, from the cache if it is there. The memory for filling it is asked for
   * either way, so what a search finds never depends on the cache.
   *
   * @throws LimitReached with {@link Limit#ENGINE} if its counts are too high or too varied to hold
   */
  static PatternTable of(Shape shape, Search search, Allowance allowance) {
    search.check();
    Runnable check = shape.states() <= ALWAYS_FINISHED ? () -> {} : search::check;
    try (Allowance scratch = search.allowance()) {
      scratch.spend(Long.BYTES * shape.states());
      allowance.spend(Character.BYTES * shape.states());
      PatternTable table =
          search
              .tables()
              .get(
                  shape,
                  () -> new PatternTable(new Filling(shape).run(check), shape.cubes().size()));
      allowance.spend(shape.bytes(table) - Character.BYTES * shape.states());
      return table;
    }
  }

  long figures(int colouring, int spot) {
    return figures[numbers[colouring * spots + spot]];
  }

  long bytes() {
    return (long) Character.BYTES * numbers.length + (long) Long.BYTES * figures.length;
  }
}
