package hopwise.qbert;

import java.util.List;

/** What Q*bert does in a turn: he hops in one of four diagonal directions, or he waits. */
public enum Hop {
  UP_LEFT("UL", -1, -1),
  UP_RIGHT("UR", -1, 0),
  DOWN_LEFT("DL", 1, 0),
  DOWN_RIGHT("DR", 1, 1),
  /** He stays where he is, and no cube turns. Only a puzzle that {@code mayWait} allows it. */
  WAIT("W", 0, 0);

  /** The four that lead to another place. */
  public static final List<Hop> DIAGONALS = List.of(UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT);

  /** Those four, and then the wait. */
  public static final List<Hop> ALL = List.of(values());

  private final String notation;
  private final int down;
  private final int right;

  Hop(String notation, int down, int right) {
    this.notation = notation;
    this.down = down;
    this.right = right;
  }

  public String notation() {
    return notation;
  }

  /** The hop that leads back to where this one began. */
  public Hop opposite() {
    return switch (this) {
      case UP_LEFT -> DOWN_RIGHT;
      case UP_RIGHT -> DOWN_LEFT;
      case DOWN_LEFT -> UP_RIGHT;
      case DOWN_RIGHT -> UP_LEFT;
      case WAIT -> WAIT;
    };
  }

  /** The place this hop leads to, which may be off the pyramid. */
  public Cube from(Cube cube) {
    return new Cube(cube.row() + down, cube.col() + right);
  }
}
