package hopwise.qbert.web.game;

import static hopwise.web.problem.ProblemType.BUSY;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import hopwise.qbert.Puzzle;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.astar.Trace;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.service.Searches;
import hopwise.qbert.web.plan.Callers;
import hopwise.web.openapi.Example;
import hopwise.web.problem.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Qbert")
@RestController
class TraceController {
  private final Searches searches;
  private final SearchSettings settings;

  TraceController(Searches searches, SearchSettings settings) {
    this.searches = searches;
    this.settings = settings;
  }

  @Operation(
      summary = "Show the work of A*",
      description =
          "Runs one hop-by-hop search from nothing, and lists its first expansions. The position"
              + " with the least g + h is expanded first; ties go to the larger g, and then to the"
              + " one queued first. Hops are queued as `UL`, `UR`, `DL`, `DR`, `W`, and a position is"
              + " queued again only when it is reached in fewer hops. It never becomes a job.")
  @ApiResponse(responseCode = "200", description = "The trace.")
  @Refuses(BUSY)
  @Example(
      name = "Counting the landings",
      body = "{\"rows\": 3, \"algorithm\": \"ASTAR_COUNT\", \"limit\": 3}")
  @Example(
      name = "A heuristic that overestimates",
      body = "{\"rows\": 5, \"algorithm\": \"ASTAR_COUNT\", \"weight\": 10, \"limit\": 0}")
  @PostMapping(
      path = "/qbert/trace",
      consumes = APPLICATION_JSON_VALUE,
      produces = APPLICATION_JSON_VALUE)
  CompletableFuture<TraceAnswer> traceSearch(
      @RequestBody TraceRequest request, HttpServletRequest http) {
    Query query = request.position().query(settings.defaultWait(), settings.maxWaitedTime());
    Trace.Settings search = request.settings();
    Puzzle puzzle = query.puzzle();
    return searches.run(
        "trace",
        query.timeLimit(),
        Callers.of(http),
        (planner, budget) -> {
          Plan plan = planner.plan(puzzle, Algorithm.AUTO, budget.share(2));
          return TraceAnswer.of(puzzle, planner.trace(puzzle, search, budget), plan);
        });
  }
}
