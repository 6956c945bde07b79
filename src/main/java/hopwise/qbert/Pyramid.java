package hopwise.qbert;

import hopwise.input.Count;
import hopwise.input.Excerpt;
import hopwise.qbert.PuzzleFault.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A triangle of marks, a string a row: the colours that the cubes have, or those they should end
 * with. A mark is a colour's digit, {@link #MISSING} or {@link #ANY}.
 */
public record Pyramid(List<String> rows) {
  /** The engines pack places, discs and the sweep's frontier into bit fields sized for this. */
  public static final int MAX_ROWS = 24;

  public static final char MISSING = '.';
  public static final char ANY = '?';

  /** Refuses anything but a triangle of marks. */
  public Pyramid {
    rows = List.copyOf(rows);
    requireHeight(rows.size());
    for (int row = 0; row < rows.size(); row++) {
      requireRow(row, rows.get(row));
    }
  }

  /** A whole pyramid of one colour, 0 to 9. */
  public static Pyramid filled(int height, int colour) {
    requireHeight(height);
    String mark = Integer.toString(colour);
    return new Pyramid(IntStream.rangeClosed(1, height).mapToObj(mark::repeat).toList());
  }

  public int height() {
    return rows.size();
  }

  /** How many places the triangle has, holes included. */
  public int places() {
    return height() * (height() + 1) / 2;
  }

  /** Whether the place lies in the triangle, be its cube missing or not. */
  public boolean spans(Cube cube) {
    return cube.col() >= 0 && cube.col() <= cube.row() && cube.row() < height();
  }

  /** Whether a cube stands at this place. */
  public boolean has(Cube cube) {
    return spans(cube) && mark(cube) != MISSING;
  }

  public char mark(Cube cube) {
    return rows.get(cube.row()).charAt(cube.col());
  }

  /** The colour of a cube whose mark is a digit. */
  public int colour(Cube cube) {
    return mark(cube) - '0';
  }

  /** The cubes that are not missing, row by row. */
  public List<Cube> cubes() {
    List<Cube> cubes = new ArrayList<>();
    for (int row = 0; row < height(); row++) {
      for (int col = 0; col <= row; col++) {
        if (rows.get(row).charAt(col) != MISSING) {
          cubes.add(new Cube(row, col));
        }
      }
    }
    return cubes;
  }

  private static void requireHeight(int height) {
    if (height < 1 || height > MAX_ROWS) {
      throw new PuzzleFault(
          Part.ROWS,
          PuzzleFault.WHOLE,
          "the pyramid has %d rows; the limit is 1 to %d".formatted(height, MAX_ROWS));
    }
  }

  private static void requireRow(int row, String marks) {
    for (int col = 0; col < marks.length(); col++) {
      int mark = marks.codePointAt(col);
      if ((mark < '0' || mark > '9') && mark != MISSING && mark != ANY) {
        throw new PuzzleFault(
            Part.ROWS,
            row,
            "row %d, col %d is %s; a cube is a digit, '.' if missing, or in a target '?'"
                .formatted(row, col, Excerpt.of(mark)));
      }
    }
    if (marks.length() != row + 1) {
      throw new PuzzleFault(
          Part.ROWS,
          row,
          "row %d has %s; it should have %d"
              .formatted(row, Count.of(marks.length(), "cube"), row + 1));
    }
  }
}
