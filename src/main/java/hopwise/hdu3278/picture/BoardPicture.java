package hopwise.hdu3278.picture;

import hopwise.hdu3278.Board;
import hopwise.hdu3278.Colour;
import hopwise.hdu3278.Move;
import hopwise.hdu3278.Position;
import hopwise.hdu3278.Solution;
import hopwise.input.Count;
import hopwise.picture.Picture;
import hopwise.picture.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Draws moves as a strip of boards: one before each move, and one after the last. */
public final class BoardPicture {
  private static final int CELL = 30;
  private static final int WIDTH = Board.COLUMNS * CELL;
  private static final int HEIGHT = Board.ROWS * CELL;
  private static final int GAP = 26;
  private static final int CAPTION = 32;
  private static final int FRAME_WIDTH = WIDTH + 2 * GAP;
  private static final int FRAME_HEIGHT = CAPTION + HEIGHT + 2 * GAP;
  private static final String SOLVED = "#4be3ac";
  private static final String UNSOLVED = "#ffd25e";
  private static final int FRAMES_ACROSS = 3;

  /** With the last board, this fills ten rows of frames. */
  private static final int MOST_MOVES_DRAWN = 29;

  private record Paint(String name, String face, String letter) {}

  private BoardPicture() {}

  public static Picture of(Solution solution) {
    return sheet(
        Count.of(solution.moves().size(), "move") + ", proved shortest",
        "The framed centre ends " + paint(solution.colour()).name() + ".",
        new Position(solution.board(), solution.colour()),
        solution.moves());
  }

  /** A player's attempt, or the bare question if there are no moves. It gives no answer away. */
  public static Picture of(Position position, List<Move> moves) {
    Colour colour = position.colour();
    String goal = colour == null ? "one colour" : paint(colour).name();
    String verdict = position.after(moves).solved() ? ", solved" : ", not solved";
    return sheet(
        moves.isEmpty() ? "Fill the centre" : Count.of(moves.size(), "move") + verdict,
        "Rotate rows and columns until the framed centre is " + goal + ".",
        position,
        moves);
  }

  private static Picture sheet(String title, String goal, Position start, List<Move> moves) {
    List<String> above = new ArrayList<>(List.of(goal));
    start.board().warnings().forEach(warning -> above.add(Picture.sentence(warning)));
    List<Move> drawn = moves.subList(0, Math.min(moves.size(), MOST_MOVES_DRAWN));
    if (drawn.size() < moves.size()) {
      above.add("The first " + drawn.size() + " moves are drawn, and the board after them all.");
    }
    Picture.Drawing strip = strip(start.board(), drawn, start.after(moves));
    return new Picture(title, above, strip, List.of(Move.notation(drawn)));
  }

  private static Picture.Drawing strip(Board first, List<Move> moves, Position end) {
    Shape strip = Shape.group(0, 0);
    Board board = first;
    int last = moves.size();
    for (int i = 0; i < last; i++) {
      Move move = moves.get(i);
      strip.add(frame(i, (i + 1) + ". " + name(move), board, UNSOLVED).add(arrows(move)));
      board = board.after(move);
    }
    String caption = end.solved() ? "Solved" : last == 0 ? "" : "Not solved";
    strip.add(frame(last, caption, end.board(), end.solved() ? SOLVED : UNSOLVED));
    return new Picture.Drawing(
        strip,
        Math.min(last + 1, FRAMES_ACROSS) * FRAME_WIDTH,
        (last / FRAMES_ACROSS + 1) * FRAME_HEIGHT);
  }

  private static Shape frame(int place, String caption, Board board, String centre) {
    Shape frame =
        Shape.group(
                place % FRAMES_ACROSS * FRAME_WIDTH + GAP,
                place / FRAMES_ACROSS * FRAME_HEIGHT + CAPTION + GAP)
            .with("class", "board")
            .add(Shape.label(WIDTH / 2, -GAP - 4, 14, caption))
            .add(Shape.box(-3, -3, WIDTH + 6, HEIGHT + 6, 8, "#5646cf"));
    for (int row = 0; row < Board.ROWS; row++) {
      for (int column = 0; column < Board.COLUMNS; column++) {
        frame.add(tile(row, column, board.colour(row, column)));
      }
    }
    return frame.add(Shape.box(CELL, CELL, 4 * CELL, 2 * CELL, 6, "none").outlined(centre, 2));
  }

  private static Shape tile(int row, int column, Colour colour) {
    Paint paint = paint(colour);
    return Shape.group(column * CELL, row * CELL)
        .add(Shape.box(2, 2, CELL - 4, CELL - 4, 4, paint.face()))
        .add(Shape.label(CELL / 2, CELL / 2 + 5, 13, colour.name()).with("fill", paint.letter()));
  }

  /** Draws an arrow at each end of the row or column that moves. */
  private static Shape arrows(Move move) {
    int degrees =
        switch (move.direction()) {
          case RIGHT -> 0;
          case DOWN -> 90;
          case LEFT -> 180;
          case UP -> 270;
        };
    boolean row = move.direction().movesRow();
    int middle = move.index() * CELL + CELL / 2;
    Shape arrows = Shape.group(0, 0);
    for (int end : new int[] {-GAP / 2 - 1, (row ? WIDTH : HEIGHT) + GAP / 2 + 1}) {
      arrows.add(Shape.arrow(row ? end : middle, row ? middle : end, 13, degrees, "#d6204b"));
    }
    return arrows;
  }

  private static String name(Move move) {
    return (move.direction().movesRow() ? "Row " : "Column ")
        + move.index()
        + " "
        + move.direction().name().toLowerCase(Locale.ROOT);
  }

  private static Paint paint(Colour colour) {
    return switch (colour) {
      case W -> new Paint("white", "#fff", Picture.INK);
      case B -> new Paint("black", "#23213a", "#fff");
      case G -> new Paint("grey", "#a3a2b8", Picture.INK);
    };
  }
}
