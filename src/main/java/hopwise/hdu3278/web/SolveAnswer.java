package hopwise.hdu3278.web;

import static hopwise.hdu3278.Colour.B;
import static hopwise.hdu3278.Colour.G;
import static hopwise.hdu3278.Colour.W;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import hopwise.hdu3278.Colour;
import hopwise.hdu3278.Move;
import hopwise.hdu3278.Solution;
import hopwise.hdu3278.web.request.MoveJson;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Schema(name = "Solution", description = "A shortest solution of a board.")
record SolveAnswer(
    @Schema(description = "The fewest moves.", minimum = "0", maximum = "12") int distance,
    @Schema(description = "The colour that ends in the centre. Ties go to W, then B, then G.")
        Colour colour,
    @Schema(description = "The fewest moves for each colour.") Distances distances,
    @Schema(description = "The moves, as many as `distance`.") List<MoveJson> moves,
    @Schema(description = "The same moves as text.", example = "L1 U4") String notation,
    @Schema(description = "The four rows after the moves.") List<String> finalBoard,
    @Schema(description = "Gives the counts when the board is not eight of each colour.")
        List<String> warnings,
    @Schema(
            description =
                "Every move that begins a shortest solution, such as `L1 U4`. Null except in a batch"
                    + " with `hints`.")
        @Nullable String best,
    @JsonIgnore Solution solution) {

  @Schema(description = "The fewest moves for each colour; null if it has fewer than eight cells.")
  record Distances(
      @JsonProperty("W") @Schema(description = "For white.") @Nullable Integer white,
      @JsonProperty("B") @Schema(description = "For black.") @Nullable Integer black,
      @JsonProperty("G") @Schema(description = "For grey.") @Nullable Integer grey) {}

  static SolveAnswer of(Solution solution) {
    return of(solution, null);
  }

  static SolveAnswer of(Solution solution, @Nullable String best) {
    Map<Colour, Integer> distances = solution.distances();
    return new SolveAnswer(
        solution.moves().size(),
        solution.colour(),
        new Distances(distances.get(W), distances.get(B), distances.get(G)),
        solution.moves().stream().map(MoveJson::of).toList(),
        Move.notation(solution.moves()),
        solution.board().after(solution.moves()).rows(),
        solution.board().warnings(),
        best,
        solution);
  }
}
