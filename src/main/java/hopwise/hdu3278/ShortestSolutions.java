package hopwise.hdu3278;

import hopwise.hdu3278.table.DistanceTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All the shortest solutions of a position.
 *
 * <p>A solution is shortest exactly when each of its moves lowers the distance of one colour's mask
 * by one. Only one colour can end in the centre, so no solution belongs to two colours, and the
 * counts of the nearest colours add up.
 */
public final class ShortestSolutions {
  private final DistanceTable table;
  private final int distance;
  private final int[] nearestMasks;

  public ShortestSolutions(Solver solver, Position position) {
    table = solver.table();
    distance = solver.distance(position);
    nearestMasks =
        position.colours().stream()
            .mapToInt(position.board()::mask)
            .filter(mask -> table.distance(mask) == distance)
            .toArray();
  }

  public int distance() {
    return distance;
  }

  /**
   * Counts the solutions. It goes from each distance to the next lower one, and keeps for each mask
   * the number of ways to reach it. Twelve moves of twenty kinds cannot overflow a long.
   */
  public long count() {
    Map<Integer, Long> ways = new HashMap<>();
    for (int mask : nearestMasks) {
      ways.put(mask, 1L);
    }
    for (int left = distance; left > 0; left--) {
      Map<Integer, Long> below = new HashMap<>();
      ways.forEach(
          (mask, count) ->
              downhill(mask).forEach(move -> below.merge(move.apply(mask), count, Long::sum)));
      ways = below;
    }
    return ways.values().stream().mapToLong(Long::longValue).sum();
  }

  /** The first {@code limit} solutions, by colour and then in the order of {@link Move#ALL}. */
  public List<List<Move>> first(int limit) {
    List<List<Move>> found = new ArrayList<>();
    for (int mask : nearestMasks) {
      collect(mask, new ArrayList<>(), found, limit);
    }
    return found;
  }

  /**
   * Every sequence of moves that lower the distance ends in a solution, so the work is in
   * proportion to what is found.
   */
  private void collect(int mask, List<Move> made, List<List<Move>> found, int limit) {
    if (found.size() == limit) {
      return;
    }
    if (made.size() == distance) {
      found.add(List.copyOf(made));
    }
    for (Move move : downhill(mask)) {
      made.add(move);
      collect(move.apply(mask), made, found, limit);
      made.remove(made.size() - 1);
    }
  }

  private List<Move> downhill(int mask) {
    int height = table.distance(mask);
    return Move.ALL.stream().filter(move -> table.distance(move.apply(mask)) < height).toList();
  }
}
