package hopwise.hdu3278;

import hopwise.input.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Rotates the row or column {@code index} by one cell. */
public record Move(Direction direction, int index) {
  /** All twenty. */
  public static final List<Move> ALL =
      Arrays.stream(Direction.values())
          .flatMap(way -> IntStream.range(0, way.lines()).mapToObj(index -> new Move(way, index)))
          .toList();

  private static final int ROW = 0b111111;
  private static final int COLUMN = 0b000001_000001_000001_000001;

  public Move {
    if (index < 0 || index >= direction.lines()) {
      String line = direction.movesRow() ? "row" : "column";
      throw new InvalidInputException(
          "%s moves a %s, and the %ss are 0 to %d"
              .formatted(direction, line, line, direction.lines() - 1));
    }
  }

  /** The move as text, such as {@code L1}. */
  public String notation() {
    return direction.initial() + Integer.toString(index);
  }

  /** The moves as text, such as {@code L1 U4}. */
  public static String notation(List<Move> moves) {
    StringJoiner notation = new StringJoiner(" ");
    moves.forEach(move -> notation.add(move.notation()));
    return notation.toString();
  }

  /** Where this move takes the cells of a mask. */
  int apply(int mask) {
    return switch (direction) {
      case LEFT -> rotate(mask, ROW << (Board.COLUMNS * index), 1, 5);
      case RIGHT -> rotate(mask, ROW << (Board.COLUMNS * index), 5, 1);
      case UP -> rotate(mask, COLUMN << index, 6, 18);
      case DOWN -> rotate(mask, COLUMN << index, 18, 6);
    };
  }

  /**
   * Rotates the cells of {@code line}. One shift moves them a step along it, and the other takes
   * the cell that falls off to the far end. No cell stays in the line under both.
   */
  private static int rotate(int mask, int line, int down, int up) {
    int cells = mask & line;
    return (mask ^ cells) | ((cells >>> down | cells << up) & line);
  }
}
