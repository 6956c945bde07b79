package hopwise.hdu3278.text;

import hopwise.hdu3278.Board;
import hopwise.hdu3278.Colour;
import hopwise.input.InvalidInputException;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads one board as people type it. A fault's JSON pointer starts at the board, as in {@code /2}
 * for its third row.
 */
public final class BoardText {
  private BoardText() {}

  public static Board parse(String text) {
    List<Board> first = new ArrayList<>(1);
    BoardScanner scanner =
        new BoardScanner(
            (board, row, line) -> "row " + (board * Board.ROWS + row),
            board -> {
              if (first.isEmpty()) {
                first.add(board);
              }
            });
    text.codePoints().forEach(scanner::read);
    requireFourRows(scanner.end());
    return first.get(0);
  }

  /** Reads a board that is given as separate rows. */
  public static Board parse(List<String> rows) {
    requireFourRows(rows.size());
    int white = 0;
    int black = 0;
    for (int row = 0; row < Board.ROWS; row++) {
      CellLine cells = cells(rows.get(row), row);
      if (cells.size() != Board.COLUMNS) {
        throw faultIn(row, BoardScanner.notARow(cells.size()));
      }
      white |= cells.mask(Colour.W, 0, Board.COLUMNS) << (Board.COLUMNS * row);
      black |= cells.mask(Colour.B, 0, Board.COLUMNS) << (Board.COLUMNS * row);
    }
    return new Board(white, black);
  }

  /** Refuses an entry of a grid that is not exactly one cell. */
  public static void requireOneCell(String text, int row, int column) {
    int count = cells(text, row).size();
    if (count != 1) {
      throw new InvalidInputException(
          "/" + row + "/" + column,
          "row %d, column %d has %d letters; a cell has one".formatted(row, column, count));
    }
  }

  public static void requireFourRows(int rows) {
    if (rows != Board.ROWS) {
      throw new InvalidInputException("the board " + BoardScanner.notABoard(rows));
    }
  }

  private static CellLine cells(String text, int row) {
    CellLine cells = new CellLine();
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      if (!cells.add(text.codePointAt(at))) {
        throw faultIn(row, BoardScanner.notACell(text.codePointAt(at)));
      }
    }
    return cells;
  }

  private static InvalidInputException faultIn(int row, String fault) {
    return new InvalidInputException("/" + row, "row " + row + " " + fault);
  }
}
