package hopwise.qbert;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hopwise.input.Count;
import hopwise.input.Excerpt;
import hopwise.qbert.PuzzleFault.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A triangle of marks: the colours that the cubes have, or those they should end with. A mark is a
 * colour's digit, {@link #MISSING} or {@link #ANY}.
 */
public final class Pyramid {
  /** The engines pack places, discs and the sweep's frontier into bit fields sized for this. */
  public static final int MAX_ROWS = 24;

  /** The height of the arcade's pyramid. */
  public static final int ARCADE_ROWS = 7;

  public static final char MISSING = '.';
  public static final char ANY = '?';

  private final int height;

  /** By {@linkplain Cube#place place}. Batches and caches hold thousands of pyramids. */
  private final byte[] marks;

  /** Takes a string for each row, and refuses anything but a triangle of marks. */
  public Pyramid(List<String> rows) {
    requireHeight(rows.size());
    for (int row = 0; row < rows.size(); row++) {
      requireRow(row, rows.get(row));
    }
    height = rows.size();
    marks = String.join("", rows).getBytes(US_ASCII);
  }

  /** A whole pyramid of one colour, 0 to 9. */
  public static Pyramid filled(int height, int colour) {
    requireHeight(height);
    String mark = Integer.toString(colour);
    return new Pyramid(IntStream.rangeClosed(1, height).mapToObj(mark::repeat).toList());
  }

  /** The marks, a string a row. */
  public List<String> rows() {
    return IntStream.range(0, height)
        .mapToObj(row -> new String(marks, new Cube(row, 0).place(), row + 1, US_ASCII))
        .toList();
  }

  public int height() {
    return height;
  }

  /** How many places the triangle has, holes included. */
  public int places() {
    return marks.length;
  }

  /** Whether the place lies in the triangle, be its cube missing or not. */
  public boolean spans(Cube cube) {
    return cube.col() >= 0 && cube.col() <= cube.row() && cube.row() < height();
  }

  /** Whether a cube stands at this place. */
  public boolean has(Cube cube) {
    return spans(cube) && mark(cube) != MISSING;
  }

  /** The mark at a place that the triangle {@linkplain #spans spans}. */
  public char mark(Cube cube) {
    return (char) marks[cube.place()];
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
        Cube cube = new Cube(row, col);
        if (mark(cube) != MISSING) {
          cubes.add(cube);
        }
      }
    }
    return cubes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pyramid that && Arrays.equals(marks, that.marks);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(marks);
  }

  @Override
  public String toString() {
    return String.join("/", rows());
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
