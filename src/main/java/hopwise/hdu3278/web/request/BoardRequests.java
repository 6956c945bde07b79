package hopwise.hdu3278.web.request;

import com.fasterxml.jackson.annotation.JsonAlias;
import hopwise.hdu3278.Board;
import hopwise.hdu3278.Colour;
import hopwise.hdu3278.Move;
import hopwise.hdu3278.Position;
import hopwise.input.InvalidInputException;
import hopwise.input.Ranges;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bodies that the routes read. */
public final class BoardRequests {
  private static final String COLOUR = "The colour that must fill the centre. By default, any.";

  private BoardRequests() {}

  /** A request about one board. */
  public interface OneBoard {
    BoardInput board();

    @Nullable Colour colour();

    default Position position() {
      try {
        return new Position(board().board(), colour());
      } catch (InvalidInputException fault) {
        throw fault.under("/colour");
      }
    }
  }

  @Schema(name = "SolveRequest", description = "A board to solve.")
  public record Solve(
      @Schema(description = "The board.") BoardInput board,
      @JsonAlias("color") @Schema(description = COLOUR, nullable = true) @Nullable Colour colour)
      implements OneBoard {}

  @Schema(name = "BatchRequest", description = "Boards to solve.")
  public record Batch(
      @Schema(description = "The boards.") BoardsInput boards,
      @JsonAlias("color") @Schema(description = COLOUR, nullable = true) @Nullable Colour colour,
      @Schema(
              description =
                  "Whether each result lists its best first moves, in `best`. By default, no.")
          @Nullable Boolean hints) {

    /** The boards, once it is certain that the colour can fill every centre. */
    public List<Board> solvable() {
      List<Board> all = boards.boards();
      for (int i = 0; i < all.size(); i++) {
        try {
          Position unused = new Position(all.get(i), colour);
        } catch (InvalidInputException fault) {
          throw BoardsInput.inBoard(i, fault.under("/boards/" + i));
        }
      }
      return all;
    }
  }

  @Schema(name = "BoardHintsRequest", description = "A board whose moves are to be ranked.")
  public record Hints(
      @Schema(description = "The board.") BoardInput board,
      @JsonAlias("color") @Schema(description = COLOUR, nullable = true) @Nullable Colour colour)
      implements OneBoard {}

  @Schema(name = "VerifyMovesRequest", description = "A board, and moves to make on it.")
  public record Attempt(
      @Schema(description = "The board.") BoardInput board,
      @Schema(description = "The moves, in order. There may be none.") MovesInput moves,
      @JsonAlias("color") @Schema(description = COLOUR, nullable = true) @Nullable Colour colour)
      implements OneBoard {}

  @Schema(
      name = "BoardSolutionsRequest",
      description = "A board whose solutions are to be counted.")
  public record Solutions(
      @Schema(description = "The board.") BoardInput board,
      @JsonAlias("color") @Schema(description = COLOUR, nullable = true) @Nullable Colour colour,
      @Schema(
              description = "How many solutions to list. By default, " + LISTED + ".",
              minimum = "0",
              maximum = "" + MOST_LISTED)
          @Nullable Integer limit)
      implements OneBoard {
    private static final int LISTED = 10;
    private static final int MOST_LISTED = 1000;

    public int listed() {
      return Ranges.upTo("limit", limit, LISTED, MOST_LISTED);
    }
  }

  @Schema(name = "BoardPictureRequest", description = "A board to draw, with or without moves.")
  public record Drawing(
      @Schema(description = "The board.") BoardInput board,
      @Schema(description = "The moves to show. By default, none.") @Nullable MovesInput moves,
      @JsonAlias("color") @Schema(description = COLOUR, nullable = true) @Nullable Colour colour)
      implements OneBoard {

    public List<Move> shown() {
      return moves == null ? List.of() : moves.moves();
    }
  }
}
