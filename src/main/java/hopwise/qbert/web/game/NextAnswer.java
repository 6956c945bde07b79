package hopwise.qbert.web.game;

import hopwise.qbert.Hop;
import hopwise.qbert.play.pilot.Advice;
import hopwise.qbert.web.position.CubeAnswer;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "NextMove", description = "The move to make, and the risk of each legal one.")
record NextAnswer(
    @Schema(
            description =
                "The move that is expected to win the round, which need not have the least risk. With"
                    + " no route it is the safest. Null if there is no move, or the puzzle is finished.")
        @Nullable Hop direction,
    @Schema(
            description =
                "The route that the service means to follow, beginning with `direction`. It is only"
                    + " that move if no route is known. Send the rest of it with the next turn.")
        String intended,
    @Schema(
            description =
                "For how many turns the risks are exact: 16, or fewer if time or memory ran out.")
        int lookahead,
    @Schema(description = "The cubes to which a wandering enemy may move in this turn.")
        List<CubeAnswer> threats,
    @Schema(
            description =
                "Each move that is legal until the enemies move: it does not fall off, land on an"
                    + " enemy or break `avoid`.")
        List<Move> moves) {

  @Schema(name = "MoveRisk", description = "A legal move, and its risk.")
  record Move(
      @Schema(description = "The move.") Hop direction,
      @Schema(
              description =
                  "The exact chance of being caught within `lookahead` turns, this one included, for a"
                      + " player who makes this move and then plays only to stay alive. It is 0 if the"
                      + " move finishes the puzzle.")
          double risk) {}

  static NextAnswer of(Advice advice) {
    return new NextAnswer(
        advice.direction(),
        advice.intended().notation(),
        advice.risks().turns(),
        advice.threats().stream().map(CubeAnswer::of).toList(),
        advice.risks().byMove().entrySet().stream()
            .map(move -> new Move(move.getKey(), move.getValue()))
            .toList());
  }
}
