package hopwise.hdu3278.web;

import static hopwise.web.problem.ProblemType.INVALID_PUZZLE;
import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import hopwise.hdu3278.Board;
import hopwise.hdu3278.Position;
import hopwise.hdu3278.Scrambler;
import hopwise.hdu3278.Solver;
import hopwise.hdu3278.text.JudgeText;
import hopwise.input.Seed;
import hopwise.web.json.LazyList;
import hopwise.web.json.QueryParameters;
import hopwise.web.problem.Refuses;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Draws boards, as JSON or as a contest input file. */
@RestController
@RequestMapping(path = "/hdu3278", produces = APPLICATION_JSON_VALUE)
@Tag(name = "Hdu3278")
class RandomController {
  private final Solver solver;
  private final BoardDeals deals;

  RandomController(Solver solver, BoardDeals deals) {
    this.solver = solver;
    this.deals = deals;
  }

  @GetMapping("/random")
  @Refuses({MALFORMED_REQUEST, INVALID_PUZZLE})
  @Operation(
      summary = "Draw boards",
      description =
          "Gives boards with eight cells of each colour that are exactly as hard as asked. For"
              + " `Accept: text/plain` alone it gives them as a contest input file.")
  RandomAnswer drawBoard(
      @Parameter(
              description = "The fewest moves that solve each. By default, left to chance.",
              example = "5",
              schema =
                  @Schema(
                      type = "integer",
                      format = "int32",
                      minimum = "0",
                      maximum = "" + Scrambler.HARDEST))
          @RequestParam(required = false)
          @Nullable Integer distance,
      @Parameter(
              description =
                  "Any text, such as a date. The same seed and distance give the same boards, in every release. By default, a new one.",
              example = "2026-12-25")
          @RequestParam(required = false)
          @Nullable String seed,
      @Parameter(
              description = "How many boards. By default, one.",
              example = "2",
              schema =
                  @Schema(
                      type = "integer",
                      format = "int32",
                      minimum = "1",
                      maximum = "" + Scrambler.MOST_BOARDS))
          @RequestParam(required = false)
          @Nullable Integer count,
      HttpServletRequest request) {
    long number = Seed.of(seed);
    List<Board> boards = draw(number, distance, count, request);
    Board first = boards.get(0);
    return new RandomAnswer(
        first.rows(),
        solver.distance(new Position(first)),
        number,
        new LazyList<>(boards.size(), i -> boards.get(i).rows()));
  }

  /** Hidden, because generated clients cannot take two types of answer from one route. */
  @Hidden
  @GetMapping(path = "/random", produces = TEXT_PLAIN_VALUE)
  String drawContestFile(
      @RequestParam(required = false) @Nullable Integer distance,
      @RequestParam(required = false) @Nullable String seed,
      @RequestParam(required = false) @Nullable Integer count,
      HttpServletRequest request) {
    return JudgeText.input(draw(Seed.of(seed), distance, count, request));
  }

  private List<Board> draw(
      long seed, @Nullable Integer distance, @Nullable Integer count, HttpServletRequest request) {
    QueryParameters.requireOnly(request.getParameterMap(), List.of("distance", "seed", "count"));
    return deals.deal(
        new BoardDeals.Order(seed, distance, count == null ? 1 : count),
        Seed.isGiven(request.getParameter("seed")));
  }
}
