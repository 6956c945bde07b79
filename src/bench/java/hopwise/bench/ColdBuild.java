package hopwise.bench;

import hopwise.hdu3278.table.DistanceTable;
import hopwise.hdu3278.table.QueueSearch;
import java.util.function.IntUnaryOperator;

/**
 * Builds one table in this new JVM. It prints the nanoseconds, and a hash of the distances of the
 * masks with eight cells, which both tables have.
 */
public final class ColdBuild {
  private ColdBuild() {}

  /** Takes {@code hopwise} or {@code contest}. */
  public static void main(String[] args) {
    long began = System.nanoTime();
    if (args[0].equals("hopwise")) {
      DistanceTable table = DistanceTable.build();
      print(System.nanoTime() - began, table::distance);
    } else {
      byte[] table = QueueSearch.eightCellMasks();
      print(System.nanoTime() - began, mask -> table[mask]);
    }
  }

  private static void print(long nanos, IntUnaryOperator distance) {
    long hash = 0;
    for (int mask = 0; mask < DistanceTable.ENTRIES; mask++) {
      if (Integer.bitCount(mask) == 8) {
        hash = 31 * hash + distance.applyAsInt(mask);
      }
    }
    System.out.println(nanos + " " + hash);
  }
}
