package hopwise.qbert.web.position;

import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;

import com.fasterxml.jackson.annotation.JsonInclude;
import hopwise.input.InvalidInputException;
import hopwise.qbert.Disc;
import hopwise.web.json.JsonFaults;
import hopwise.web.problem.ProblemException;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
    name = "Disc",
    description =
        "A flying disc, named by `side` and `row`, or by `at`. All that are given must agree. It works once, and the ride is one hop.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record DiscField(
    @Schema(
            description =
                "`UP_LEFT` from the row's first cube boards a `LEFT` disc, and `UP_RIGHT` from its"
                    + " last a `RIGHT` one.")
        Disc.@Nullable Side side,
    @Schema(description = "The row from which it is boarded.", minimum = "0", maximum = "23")
        @Nullable Integer row,
    @Schema(
            description =
                "The empty place where it floats: a hole, or just outside the pyramid. Any hop into that place boards it.")
        @Nullable CubeField at) {

  /** Names each disc by its side and row if it has them. */
  public static List<DiscField> of(List<Disc> discs) {
    return discs.stream()
        .map(
            disc ->
                disc.side() == null
                    ? new DiscField(null, null, CubeField.of(disc.at()))
                    : new DiscField(disc.side(), disc.row(), null))
        .toList();
  }

  /** The disc, for a request that holds this value at {@code pointer}. */
  Disc disc(String pointer) {
    String name = JsonFaults.name(pointer);
    if (at != null) {
      Disc disc = new Disc(at.cube(pointer + "/at"));
      if ((side != null && side != disc.side()) || (row != null && row != disc.row())) {
        throw new InvalidInputException(
            pointer + "/at",
            "in %s, 'at' names %s, but 'side' or 'row' names another".formatted(name, disc));
      }
      return disc;
    } else if (side == null || row == null) {
      String missing = side == null ? "side" : "row";
      throw new ProblemException(
              MALFORMED_REQUEST,
              "%s lacks the field '%s'; a disc has side and row, or at".formatted(name, missing))
          .at(pointer + "/" + missing);
    } else if (row < 0) {
      throw new InvalidInputException(
          pointer,
          "the %s disc on row %d has no cube to board from: rows count from 0"
              .formatted(side, row));
    }
    return Disc.beside(side, row);
  }
}
