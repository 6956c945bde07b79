package hopwise.hdu3278;

import java.util.List;

/**
 * Four rows of six cells. A colour's cells are kept as a mask, in which a cell is bit {@code 6 *
 * row + column}. The cells that are neither white nor black are grey.
 */
public record Board(int white, int black) {
  public static final int ROWS = 4;
  public static final int COLUMNS = 6;
  public static final int CELLS = ROWS * COLUMNS;

  /** Rows 1 and 2, columns 1 to 4. */
  static final int CENTRE = 0b000000_011110_011110_000000;

  static final int CENTRE_CELLS = Integer.bitCount(CENTRE);
  static final int EVERY_CELL = (1 << CELLS) - 1;

  public Board {
    if ((white & black) != 0 || ((white | black) & ~EVERY_CELL) != 0) {
      throw new IllegalArgumentException("The masks overlap or pass the board's edge");
    }
  }

  public int mask(Colour colour) {
    return switch (colour) {
      case W -> white;
      case B -> black;
      case G -> EVERY_CELL ^ white ^ black;
    };
  }

  public Colour colour(int row, int column) {
    int cell = 1 << (COLUMNS * row + column);
    return (white & cell) != 0 ? Colour.W : (black & cell) != 0 ? Colour.B : Colour.G;
  }

  public int count(Colour colour) {
    return Integer.bitCount(mask(colour));
  }

  /** Whether there are eight cells of each colour, as in the contest. */
  public boolean even() {
    return count(Colour.W) == CENTRE_CELLS && count(Colour.B) == CENTRE_CELLS;
  }

  /** A warning that gives each colour's count, or none if the board is {@link #even}. */
  public List<String> warnings() {
    String uneven = "the board has %d W, %d B and %d G; the contest's boards have 8 of each";
    return even()
        ? List.of()
        : List.of(uneven.formatted(count(Colour.W), count(Colour.B), count(Colour.G)));
  }

  public Board after(Move move) {
    return new Board(move.apply(white), move.apply(black));
  }

  public Board after(List<Move> moves) {
    Board board = this;
    for (Move move : moves) {
      board = board.after(move);
    }
    return board;
  }

  /** The rows from the top, with one letter for each cell. */
  public List<String> rows() {
    return List.of(row(0), row(1), row(2), row(3));
  }

  private String row(int row) {
    char[] letters = new char[COLUMNS];
    for (int column = 0; column < COLUMNS; column++) {
      letters[column] = colour(row, column).letter();
    }
    return new String(letters);
  }
}
