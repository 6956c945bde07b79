package hopwise.qbert.web.position;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import hopwise.qbert.Cube;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.web.json.DocumentedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position as an answer shows it, which can be sent again as a plan request. */
@DocumentedAs(PlanRequest.class)
public record PositionAnswer(
    int rows,
    Rule rule,
    List<String> colours,
    List<String> target,
    CubeAnswer start,
    @Nullable CubeAnswer end,
    List<DiscField> discs,
    @JsonInclude(NON_NULL) @Nullable CubeAnswer discsLandOn,
    @JsonInclude(NON_NULL) @Nullable List<HazardField> avoid,
    @JsonInclude(NON_NULL) @Nullable List<EnemyField> enemies,
    @JsonInclude(NON_NULL) @Nullable Boolean mayWait) {

  public static PositionAnswer of(Puzzle puzzle) {
    return new PositionAnswer(
        puzzle.colours().height(),
        puzzle.rule(),
        puzzle.colours().rows(),
        puzzle.target().rows(),
        CubeAnswer.of(puzzle.start()),
        puzzle.end() == null ? null : CubeAnswer.of(puzzle.end()),
        DiscField.of(puzzle.discs()),
        puzzle.discsLandOn().equals(Cube.APEX) ? null : CubeAnswer.of(puzzle.discsLandOn()),
        puzzle.avoid().isEmpty() ? null : HazardField.of(puzzle.avoid()),
        puzzle.enemies().isEmpty() ? null : EnemyField.of(puzzle.enemies()),
        puzzle.mayWait() ? true : null);
  }
}
