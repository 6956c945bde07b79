package hopwise.hdu3278.web;

import hopwise.hdu3278.Board;
import hopwise.hdu3278.Colour;
import hopwise.hdu3278.Move;
import hopwise.hdu3278.Position;
import hopwise.hdu3278.Solver;
import hopwise.web.json.LazyList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(description = "The solutions of a batch.")
record BatchAnswer(
    @Schema(description = "A solution for each board, in order.") List<SolveAnswer> results) {

  /** Each board is solved only as its result is written, so the results are never all in memory. */
  static BatchAnswer of(List<Board> boards, @Nullable Colour colour, boolean hints, Solver solver) {
    return new BatchAnswer(
        new LazyList<>(
            boards.size(),
            i -> {
              Position position = new Position(boards.get(i), colour);
              String best = hints ? Move.notation(solver.bestMoves(position)) : null;
              return SolveAnswer.of(solver.solve(position), best);
            }));
  }
}
