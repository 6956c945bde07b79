package hopwise.qbert;

/**
 * A place in a pyramid, counted from 0, from the top and from the left. Whether a cube stands there
 * is for a {@link Pyramid} to say.
 */
public record Cube(int row, int col) {
  public static final Cube APEX = new Cube(0, 0);

  public int x() {
    return col;
  }

  public int y() {
    return -row;
  }

  public int z() {
    return row - col;
  }

  /** The number of a place in the triangle, row by row from the apex. */
  public int place() {
    return row * (row + 1) / 2 + col;
  }

  /** Whether one hop leads from this place to that. */
  boolean touches(Cube other) {
    return Math.abs(row - other.row) == 1 && Math.abs(screenColumn() - other.screenColumn()) == 1;
  }

  /** The column on screen, in half cubes to the right of the apex. */
  public int screenColumn() {
    return 2 * col - row;
  }

  @Override
  public String toString() {
    return "row " + row + ", col " + col;
  }
}
