package hopwise.qbert;

import static hopwise.qbert.Pyramid.MAX_ROWS;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * Hazards by hop, row and col, without repeats. A puzzle can have thousands and is kept while it
 * waits and in the cache, so each is held as one number.
 */
final class HazardList extends AbstractList<Hazard> implements RandomAccess {
  private final int[] numbers;

  /** Each hazard must be within the limits of hops and rows. */
  HazardList(List<Hazard> hazards) {
    numbers = hazards.stream().mapToInt(HazardList::number).sorted().distinct().toArray();
  }

  @Override
  public Hazard get(int index) {
    int number = numbers[index];
    Cube cube = new Cube(number / MAX_ROWS % MAX_ROWS, number % MAX_ROWS);
    return new Hazard(number / MAX_ROWS / MAX_ROWS, cube);
  }

  @Override
  public int size() {
    return numbers.length;
  }

  @Override
  public boolean contains(Object other) {
    int index = other instanceof Hazard it ? Arrays.binarySearch(numbers, number(it)) : -1;
    return index >= 0 && get(index).equals(other);
  }

  private static int number(Hazard hazard) {
    return (hazard.hop() * MAX_ROWS + hazard.cube().row()) * MAX_ROWS + hazard.cube().col();
  }
}
