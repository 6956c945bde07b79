package hopwise.qbert.web.game;

import static hopwise.web.problem.ProblemType.BUSY;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.play.pilot.Pilot;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.service.Searches;
import hopwise.qbert.web.plan.Callers;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.openapi.Example;
import hopwise.web.problem.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Qbert")
@RestController
class NextController {
  /** A game asks several times a second. */
  private static final Duration DEFAULT_TIME = Duration.ofMillis(100);

  private final Searches searches;
  private final SearchSettings settings;

  NextController(Searches searches, SearchSettings settings) {
    this.searches = searches;
    this.settings = settings;
  }

  @Operation(
      summary = "Choose the next move",
      description =
          "Plays one turn of a round whose enemies may `wander`. The risks are exact, and the choice"
              + " of move is a judgement. The service keeps nothing between turns, and never makes a"
              + " job.")
  @ApiResponse(responseCode = "200", description = "The move and the risks.")
  @Refuses(BUSY)
  @Example(
      name = "A ball is about to fall",
      body =
          """
          {"rows": 4, "rule": "ONCE", "mayWait": true, "start": {"row": 3, "col": 1}, "timeLimitMillis": 5000,
           "enemies": [{"path": [{"row": 1, "col": 0}], "wander": ["DL", "DR"]}]}
          """)
  @PostMapping(
      path = "/qbert/next",
      consumes = APPLICATION_JSON_VALUE,
      produces = APPLICATION_JSON_VALUE)
  CompletableFuture<NextAnswer> chooseMove(
      @RequestBody NextRequest request, HttpServletRequest http) {
    PlanRequest position = request.position();
    Duration time =
        PlanRequest.time(position.timeLimitMillis(), DEFAULT_TIME, settings.maxWaitedTime());
    Puzzle puzzle = position.puzzleThatMayWander();
    Route intended = request.intendedRoute();
    return searches.run(
        "next",
        time,
        Callers.of(http),
        (planner, budget) -> NextAnswer.of(Pilot.advise(planner, puzzle, intended, budget)));
  }
}
