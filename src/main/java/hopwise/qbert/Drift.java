package hopwise.qbert;

/** A way in which a wandering enemy may move: diagonally like Q*bert, or along its row. */
public enum Drift {
  UL(-1, -1),
  UR(-1, 0),
  DL(1, 0),
  DR(1, 1),
  L(0, -1),
  R(0, 1);

  private final int down;
  private final int right;

  Drift(int down, int right) {
    this.down = down;
    this.right = right;
  }

  /** The place this move leads to, which may be off the pyramid. */
  public Cube from(Cube cube) {
    return new Cube(cube.row() + down, cube.col() + right);
  }
}
