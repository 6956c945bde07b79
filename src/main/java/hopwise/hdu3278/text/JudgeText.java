package hopwise.hdu3278.text;

import hopwise.hdu3278.Board;
import hopwise.input.Count;
import hopwise.input.Excerpt;
import hopwise.input.InvalidInputException;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/**
 * Reads the contest's input, which is a count and then the boards, and writes its output, which is
 * one line for each board.
 */
public final class JudgeText {
  /**
   * Only this many of the count's digits are kept. No real count is longer, and no {@link Excerpt}
   * shows more.
   */
  private static final int DIGITS_KEPT = 32;

  private final List<Board> boards = new ArrayList<>();
  private final BoardScanner scanner;
  private final StringBuilder count = new StringBuilder();
  private boolean pastCount;
  private char highSurrogate;

  private JudgeText(Consumer<Board> kept) {
    scanner = new BoardScanner(JudgeText::place, kept.andThen(boards::add));
  }

  /**
   * Reads the boards, in one pass. The count may be left out. {@code limit} is told how many boards
   * have been read so far, and {@code kept} is shown each of them. Both may throw.
   */
  public static List<Board> parse(Reader text, IntConsumer limit, Consumer<Board> kept)
      throws IOException {
    JudgeText input = new JudgeText(kept);
    char[] chunk = new char[8192];
    for (int length = text.read(chunk); length >= 0; length = text.read(chunk)) {
      for (int i = 0; i < length; i++) {
        input.readUnit(chunk[i]);
      }
      limit.accept(input.scanner.boardsRead());
    }
    return input.end();
  }

  /** The input that {@link #parse} reads as these boards. */
  public static String input(List<Board> boards) {
    StringBuilder lines = new StringBuilder().append(boards.size()).append('\n');
    boards.forEach(board -> board.rows().forEach(row -> lines.append(row).append('\n')));
    return lines.toString();
  }

  public static String print(List<Board> boards, ToIntFunction<Board> distance) {
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < boards.size(); i++) {
      lines.append("Case ").append(i + 1).append(": ");
      lines.append(distance.applyAsInt(boards.get(i))).append('\n');
    }
    return lines.toString();
  }

  /** Joins surrogate pairs, so that a message can quote the whole character. */
  private void readUnit(char unit) {
    if (highSurrogate != 0) {
      read(
          Character.isLowSurrogate(unit)
              ? Character.toCodePoint(highSurrogate, unit)
              : highSurrogate);
      highSurrogate = 0;
    } else if (Character.isHighSurrogate(unit)) {
      highSurrogate = unit;
    } else {
      read(unit);
    }
  }

  private void read(int character) {
    if (!pastCount && character >= '0' && character <= '9') {
      if (count.toString().equals("0")) {
        count.setLength(0);
      }
      count.appendCodePoint(character).setLength(Math.min(count.length(), DIGITS_KEPT));
    } else {
      pastCount = pastCount || !count.isEmpty() || !CellLine.isPadding(character);
      scanner.read(character);
    }
  }

  private List<Board> end() {
    String split = scanner.splitBoard();
    int rowsOver = scanner.end() % Board.ROWS;
    if (rowsOver != 0) {
      String clue =
          split.isEmpty() ? "" : "; the fault may lie at %s, which is blank".formatted(split);
      throw new InvalidInputException(
          "case %d %s%s".formatted(boards.size() + 1, BoardScanner.notABoard(rowsOver), clue));
    }
    if (count.isEmpty() && boards.isEmpty()) {
      throw new InvalidInputException(
          "the input is empty; it is a count and then that many boards");
    }
    if (!count.isEmpty() && !count.toString().equals(Integer.toString(boards.size()))) {
      throw new InvalidInputException(
          "the count is %s, but the input has %s"
              .formatted(Excerpt.of(count), Count.of(boards.size(), "board")));
    }
    return boards;
  }

  private static String place(int board, int row, int line) {
    return "case %d, row %d (line %d)".formatted(board + 1, row, line);
  }
}
