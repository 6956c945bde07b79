package hopwise.hdu3278.web;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import hopwise.hdu3278.Board;
import hopwise.hdu3278.Position;
import hopwise.hdu3278.Solver;
import hopwise.hdu3278.picture.BoardPicture;
import hopwise.hdu3278.text.JudgeText;
import hopwise.hdu3278.web.request.BoardRequests;
import hopwise.input.SavedText;
import hopwise.web.admission.Admit;
import hopwise.web.admission.Admit.As;
import hopwise.web.admission.Holding;
import hopwise.web.admission.Limits;
import hopwise.web.openapi.Example;
import hopwise.web.picture.PictureConverter;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.http.MediaType;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(path = "/hdu3278", produces = APPLICATION_JSON_VALUE)
@Tag(
    name = "Hdu3278",
    description =
        "Rotate the rows and columns of a 4 by 6 board until rows 1 and 2, columns 1 to 4, are one"
            + " colour.")
class BoardController {
  static final String BOARD = "[\"GWGGWW\", \"BBBBBW\", \"GBBBGW\", \"WGGGWW\"]";
  private static final String HARDEST = "[\"WBWWGW\", \"WWBWGW\", \"GBGBGB\", \"GBBGGB\"]";

  private final Solver solver;
  private final Limits limits;

  BoardController(Solver solver, Limits limits) {
    this.solver = solver;
    this.limits = limits;
  }

  @Bean
  static PictureConverter<SolveAnswer> solutionPictures() {
    return new PictureConverter<>(SolveAnswer.class, answer -> BoardPicture.of(answer.solution()));
  }

  @Admit(As.LOOKUP)
  @PostMapping(
      path = "/solve",
      consumes = APPLICATION_JSON_VALUE,
      produces = {APPLICATION_JSON_VALUE, "image/svg+xml"})
  @Operation(
      summary = "Solve a board",
      description =
          "Gives a shortest solution, as JSON or, for `Accept: image/svg+xml`, a picture.")
  @Example(name = "Four rows", body = "{\"board\": " + BOARD + "}")
  @Example(name = "One of the hardest", body = "{\"board\": " + HARDEST + "}")
  @Example(name = "A chosen colour", body = "{\"board\": " + BOARD + ", \"colour\": \"G\"}")
  SolveAnswer solveBoard(@RequestBody BoardRequests.Solve request) {
    return SolveAnswer.of(solver.solve(request.position()));
  }

  @PostMapping(path = "/judge", produces = TEXT_PLAIN_VALUE)
  @Admit(As.BULK)
  @Operation(
      summary = "Answer the contest's input",
      description =
          "Reads a count, which may be left out, and then the boards, under any content type."
              + " Prints `Case 1: 2` and so on, a line a board.",
      requestBody =
          @io.swagger.v3.oas.annotations.parameters.RequestBody(
              required = true,
              description = "A count, and then the boards.",
              content = @Content(mediaType = TEXT_PLAIN_VALUE, schema = @Schema(type = "string"))))
  @Example(
      name = "Two boards",
      body = "2\nGWGGWW\nBBBBBW\nGBBBGW\nWGGGWW\nWBWWGW\nWWBWGW\nGBGBGB\nGBBGGB\n")
  String judgeBoards(HttpServletRequest http) throws IOException {
    String type = http.getContentType();
    Charset declared =
        StringUtils.hasText(type) ? MediaType.parseMediaType(type).getCharset() : null;
    Reader text = SavedText.reader(http.getInputStream(), declared);
    List<Board> boards =
        JudgeText.parse(text, read -> limits.checkBoards(read, ""), Holding.current()::keep);
    return JudgeText.print(boards, board -> solver.distance(new Position(board)));
  }

  @PostMapping(path = "/batch", consumes = APPLICATION_JSON_VALUE)
  @Admit(As.BULK)
  @Operation(
      summary = "Solve many boards",
      description = "One invalid board refuses the whole batch, with a pointer to it.")
  @Example(name = "Two boards", body = "{\"boards\": [" + BOARD + ", " + HARDEST + "]}")
  @Example(name = "With every best move", body = "{\"boards\": [" + BOARD + "], \"hints\": true}")
  BatchAnswer solveBatch(@RequestBody BoardRequests.Batch request) {
    return BatchAnswer.of(
        request.solvable(), request.colour(), Boolean.TRUE.equals(request.hints()), solver);
  }

  @Admit(As.LOOKUP)
  @GetMapping("/table")
  @Operation(
      summary = "Describe the table",
      description = "Gives the size and the histogram of the table that every answer is read from.")
  TableAnswer describeTable() {
    return TableAnswer.of(solver.table());
  }
}
