package hopwise.hdu3278.text;

import hopwise.hdu3278.Board;
import hopwise.hdu3278.Colour;
import hopwise.input.Count;
import hopwise.input.Excerpt;
import hopwise.input.InvalidInputException;
import hopwise.input.Typing;
import java.util.function.Consumer;

/**
 * Reads boards from typed text, a character at a time, and passes each board on as soon as it is
 * complete.
 */
final class BoardScanner {
  /** Names a row in a message. */
  interface Places {
    /** Boards and rows count from 0, lines from 1. */
    String name(int board, int row, int line);
  }

  private final Places places;
  private final Consumer<Board> boards;
  private final CellLine cells = new CellLine();
  private int line = 1;
  private int previous;
  private int rows;
  private int rowsAtBlank;
  private String splitBoard = "";
  private int white;
  private int black;

  BoardScanner(Places places, Consumer<Board> boards) {
    this.places = places;
    this.boards = boards;
  }

  void read(int character) {
    if (Typing.isLineBreak(character)) {
      if (character != '\n' || previous != '\r') {
        endLine();
        line++;
      }
    } else if (!cells.add(character)) {
      throw new InvalidInputException(place(rowOfStray(character)) + " " + notACell(character));
    }
    previous = character;
  }

  /** Ends the text, and gives how many rows it had. */
  int end() {
    endLine();
    return rows;
  }

  /** The whole boards read so far, those of an unfinished line included. */
  int boardsRead() {
    return (rows + cells.size() / Board.COLUMNS) / Board.ROWS;
  }

  /**
   * Names the first blank line that fell inside a board, since a row was probably lost there. It is
   * empty if there was none.
   */
  String splitBoard() {
    return splitBoard;
  }

  static String notACell(int character) {
    return "has %s; a cell is W, B or G".formatted(Excerpt.of(character));
  }

  static String notARow(int cells) {
    return "has %s; a row has %d".formatted(Count.of(cells, "cell"), Board.COLUMNS);
  }

  static String notABoard(int rows) {
    return "has %s; a board has %d rows of %d cells"
        .formatted(Count.of(rows, "row"), Board.ROWS, Board.COLUMNS);
  }

  /**
   * Works out which row to blame for a character that is no cell. Punctuation belongs to the row of
   * the cell before it. Any other character is taken for a mistyped cell, and so may begin the next
   * row.
   */
  private int rowOfStray(int character) {
    if (character > '~' || Character.isLetterOrDigit(character)) {
      cells.add('W');
    }
    int[] through = {0};
    if (cells.size() > Board.COLUMNS) {
      cells.cut(
          (from, to) ->
              through[0] +=
                  to - from <= Board.COLUMNS + 1 ? 1 : (to - from - 1) / Board.COLUMNS + 1);
    }
    return rows + Math.max(0, through[0] - 1);
  }

  private void endLine() {
    if (cells.size() == 0) {
      // A blank line after a single row is only double spacing, and does not mark the end of a
      // board.
      if (splitBoard.isEmpty() && rows - rowsAtBlank > 1 && rows % Board.ROWS != 0) {
        splitBoard = place(rows);
      }
      rowsAtBlank = rows;
    }
    cells.cut(this::take);
    cells.clear();
  }

  private void take(int from, int to) {
    int count = to - from;
    boolean startsBoard = rows % Board.ROWS == 0;
    if (count != Board.COLUMNS && !(startsBoard && count % Board.CELLS == 0)) {
      String unparted = count > 2 * Board.COLUMNS ? ", and a board " + Board.CELLS : "";
      throw new InvalidInputException(place(rows) + " " + notARow(count) + unparted);
    }
    for (int at = from; at < to; at += Board.COLUMNS) {
      int shift = Board.COLUMNS * (rows++ % Board.ROWS);
      white |= cells.mask(Colour.W, at, Board.COLUMNS) << shift;
      black |= cells.mask(Colour.B, at, Board.COLUMNS) << shift;
      if (rows % Board.ROWS == 0) {
        boards.accept(new Board(white, black));
        white = 0;
        black = 0;
      }
    }
  }

  private String place(int row) {
    return places.name(row / Board.ROWS, row % Board.ROWS, line);
  }
}
