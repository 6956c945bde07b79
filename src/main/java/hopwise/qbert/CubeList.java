package hopwise.qbert;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An unchanging list of places, held as plain numbers so that it is no larger than its JSON. */
final class CubeList extends AbstractList<Cube> implements RandomAccess {
  private final int[] rowsAndCols;

  CubeList(List<Cube> cubes) {
    rowsAndCols = new int[2 * cubes.size()];
    int next = 0;
    for (Cube cube : cubes) {
      rowsAndCols[next++] = cube.row();
      rowsAndCols[next++] = cube.col();
    }
  }

  @Override
  public Cube get(int index) {
    return new Cube(rowsAndCols[2 * index], rowsAndCols[2 * index + 1]);
  }

  @Override
  public int size() {
    return rowsAndCols.length / 2;
  }
}
