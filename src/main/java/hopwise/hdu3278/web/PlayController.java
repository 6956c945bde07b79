package hopwise.hdu3278.web;

import static hopwise.hdu3278.web.BoardController.BOARD;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import hopwise.capacity.Lanes;
import hopwise.hdu3278.Position;
import hopwise.hdu3278.Review;
import hopwise.hdu3278.ShortestSolutions;
import hopwise.hdu3278.Solver;
import hopwise.hdu3278.picture.BoardPicture;
import hopwise.hdu3278.web.request.BoardRequests;
import hopwise.web.admission.Admit;
import hopwise.web.admission.Admit.As;
import hopwise.web.openapi.Example;
import hopwise.web.ops.Clients;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The routes that a game calls while a board is played, and afterwards. */
@RestController
@RequestMapping(path = "/hdu3278", produces = APPLICATION_JSON_VALUE)
@Tag(name = "Hdu3278")
class PlayController {
  private static final String ATTEMPT =
      """
      {"board": ["GWGGWW", "BBBBBW", "GBBBGW", "WGGGWW"],
       "moves": [{"direction": "DOWN", "index": 0}, {"direction": "RIGHT", "index": 2}]}
      """;
  private static final String DETOUR =
      """
      {"board": ["GWGGWW", "BBBBBW", "GBBBGW", "WGGGWW"],
       "moves": [{"direction": "LEFT", "index": 1}, {"direction": "RIGHT", "index": 1},
                 {"direction": "DOWN", "index": 0}, {"direction": "RIGHT", "index": 2}]}
      """;

  private final Solver solver;
  private final Lanes lanes;

  PlayController(Solver solver, Lanes lanes) {
    this.solver = solver;
    this.lanes = lanes;
  }

  @Admit(As.LOOKUP)
  @PostMapping(path = "/hints", consumes = APPLICATION_JSON_VALUE)
  @Operation(
      summary = "Rank the next move",
      description = "Gives all 20 moves, best first, with the distance left after each.")
  @Example(name = "Four rows", body = "{\"board\": " + BOARD + "}")
  HintsAnswer hintMoves(@RequestBody BoardRequests.Hints request) {
    Position position = request.position();
    return HintsAnswer.of(solver.distance(position), solver.hints(position));
  }

  @Admit(As.LOOKUP)
  @PostMapping(path = "/verify", consumes = APPLICATION_JSON_VALUE)
  @Operation(
      summary = "Check a solution",
      description = "Makes the moves, and says whether they solve the board and are the fewest.")
  @Example(name = "A solution", body = ATTEMPT)
  VerifyAnswer verifyMoves(@RequestBody BoardRequests.Attempt request) {
    Position position = request.position();
    return VerifyAnswer.of(position, request.moves().moves(), solver.distance(position));
  }

  @PostMapping(path = "/review", consumes = APPLICATION_JSON_VALUE)
  @Operation(
      summary = "Grade a game",
      description = "Says for each move how many moves it lost, and which would have lost none.")
  @Example(name = "A detour", body = DETOUR)
  CompletableFuture<ReviewAnswer> reviewMoves(
      @RequestBody BoardRequests.Attempt request, HttpServletRequest http) {
    return lanes.runQuick(
        Clients.of(http),
        () -> ReviewAnswer.of(new Review(solver, request.position(), request.moves().moves())));
  }

  @PostMapping(path = "/solutions", consumes = APPLICATION_JSON_VALUE)
  @Operation(
      summary = "Count the shortest solutions",
      description =
          "Counts them over all the nearest colours, or for a chosen one, and lists some.")
  @Example(
      name = "Three for grey",
      body = "{\"board\": " + BOARD + ", \"colour\": \"G\", \"limit\": 3}")
  CompletableFuture<SolutionsAnswer> countBoardSolutions(
      @RequestBody BoardRequests.Solutions request, HttpServletRequest http) {
    return lanes.runQuick(
        Clients.of(http),
        () ->
            SolutionsAnswer.of(
                new ShortestSolutions(solver, request.position()), request.listed()));
  }

  @PostMapping(path = "/picture", consumes = APPLICATION_JSON_VALUE, produces = "image/svg+xml")
  @Operation(
      summary = "Picture a board",
      description = "Draws the bare question, or an attempt at it. It gives no answer away.")
  @Example(name = "The question", body = "{\"board\": " + BOARD + "}")
  @Example(name = "An attempt", body = ATTEMPT)
  CompletableFuture<String> pictureBoard(
      @RequestBody BoardRequests.Drawing request, HttpServletRequest http) {
    return lanes.runQuick(
        Clients.of(http), () -> BoardPicture.of(request.position(), request.shown()).svg());
  }
}
