package hopwise.hdu3278.table;

import java.util.Arrays;

/**
 * The textbook breadth-first searches, which share no code with {@link DistanceTable}. They are its
 * reference in the tests, and the smaller one is its peer in the benchmark. Both give a byte for
 * each mask.
 */
public final class QueueSearch {
  private static final int CENTRE = 0b000000_011110_011110_000000;
  private static final int COLUMN = 0b000001_000001_000001_000001;
  private static final int EIGHT_CELL_MASKS = 735_471;

  private final byte[] distances = new byte[DistanceTable.ENTRIES];
  private final int[] queue;
  private int queued;

  private QueueSearch(int capacity) {
    queue = new int[capacity];
    Arrays.fill(distances, (byte) DistanceTable.UNREACHABLE);
  }

  /** The same distances as the table's. */
  public static byte[] wholeTable() {
    QueueSearch search = new QueueSearch(DistanceTable.ENTRIES);
    for (int mask = CENTRE; mask < DistanceTable.ENTRIES; mask = (mask + 1) | CENTRE) {
      search.reach(mask, 0);
    }
    return search.run();
  }

  /** What the contest's solutions fill: only the masks with exactly eight cells. */
  public static byte[] eightCellMasks() {
    QueueSearch search = new QueueSearch(EIGHT_CELL_MASKS);
    search.reach(CENTRE, 0);
    return search.run();
  }

  private byte[] run() {
    for (int head = 0; head < queued; head++) {
      expand(queue[head]);
    }
    return distances;
  }

  private void expand(int mask) {
    int distance = distances[mask] + 1;
    for (int row = 0; row < 24; row += 6) {
      reachRotations(mask, 0b111111 << row, 1, 5, distance);
    }
    for (int column = 0; column < 6; column++) {
      reachRotations(mask, COLUMN << column, 6, 18, distance);
    }
  }

  private void reachRotations(int mask, int line, int step, int wrap, int distance) {
    int cells = mask & line;
    int rest = mask ^ cells;
    reach(rest | ((cells >>> step | cells << wrap) & line), distance);
    reach(rest | ((cells << step | cells >>> wrap) & line), distance);
  }

  private void reach(int mask, int distance) {
    if (distances[mask] == DistanceTable.UNREACHABLE) {
      distances[mask] = (byte) distance;
      queue[queued++] = mask;
    }
  }
}
