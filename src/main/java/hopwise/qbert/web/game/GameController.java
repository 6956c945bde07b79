package hopwise.qbert.web.game;

import static hopwise.web.problem.ProblemType.BUSY;
import static hopwise.web.problem.ProblemType.INVALID_PUZZLE;
import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import hopwise.qbert.Route;
import hopwise.qbert.play.Batch;
import hopwise.qbert.play.Reviewer;
import hopwise.qbert.play.count.Solutions;
import hopwise.qbert.search.Query;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.service.Searches;
import hopwise.qbert.web.plan.Callers;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.admission.Admit;
import hopwise.web.admission.Admit.As;
import hopwise.web.json.QueryParameters;
import hopwise.web.openapi.Example;
import hopwise.web.problem.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ExtendedServletRequestDataBinder;

@Tag(name = "Qbert")
@RestController
@RequestMapping(path = "/qbert", produces = APPLICATION_JSON_VALUE)
class GameController {
  private final Searches searches;
  private final Deals deals;
  private final SearchSettings settings;

  GameController(Searches searches, Deals deals, SearchSettings settings) {
    this.searches = searches;
    this.deals = deals;
    this.settings = settings;
  }

  @Operation(
      summary = "Review a game",
      description =
          "Grades each hop of a route: how many hops it lost, and which directions would have lost"
              + " none. It never becomes a job: what the budget left unproved says so.")
  @ApiResponse(responseCode = "200", description = "The review, also for an illegal route.")
  @Refuses(BUSY)
  @Example(
      name = "A detour",
      body = "{\"rows\": 3, \"rule\": \"ONCE\", \"route\": \"DL UR DL DL UR DR UR UL DR DR\"}")
  @PostMapping(path = "/review", consumes = APPLICATION_JSON_VALUE)
  CompletableFuture<ReviewAnswer> reviewRoute(
      @RequestBody ReviewRequest request, HttpServletRequest http) {
    Query query = query(request.position().beforeRoute());
    Route game = request.game();
    return searches.run(
        "review",
        query.timeLimit(),
        Callers.of(http),
        (planner, budget) -> ReviewAnswer.of(game, Reviewer.review(planner, query, game, budget)));
  }

  @Operation(
      summary = "Count the shortest routes",
      description =
          "Counts the different shortest routes, and lists the first of them. It never becomes a"
              + " job: if the budget ends first, the count is a lower bound.")
  @ApiResponse(responseCode = "200", description = "The count and the routes.")
  @Refuses(BUSY)
  @Example(name = "The arcade's third level", body = "{\"level\": 3, \"limit\": 3}")
  @PostMapping(path = "/solutions", consumes = APPLICATION_JSON_VALUE)
  CompletableFuture<SolutionsAnswer> countRoutes(
      @RequestBody SolutionsRequest request, HttpServletRequest http) {
    Query query = query(request.position());
    int most = request.most();
    return searches.run(
        "solutions",
        query.timeLimit(),
        Callers.of(http),
        (planner, budget) -> SolutionsAnswer.of(Solutions.of(planner, query, most, budget)));
  }

  @Operation(
      summary = "Plan many positions",
      description =
          "Plans them all under one budget, and never becomes a job. If the time ends before a"
              + " position has had a turn, it gets only a first bound and perhaps a first route. If"
              + " its `played` was not replayed either, it is `UNKNOWN`. One invalid request refuses"
              + " the whole batch, with a pointer to it.")
  @ApiResponse(responseCode = "200", description = "The plans.")
  @Refuses(BUSY)
  @Example(
      name = "Two positions, with their best hops",
      body =
          """
          {"hints": true, "requests": [{"rows": 4}, {"rows": 6, "rule": "ONCE", "played": "DL DL DR"}]}
          """)
  @Admit(As.BULK)
  @PostMapping(path = "/batch", consumes = APPLICATION_JSON_VALUE)
  CompletableFuture<BatchAnswer> planBatch(
      @RequestBody BatchRequest request, HttpServletRequest http) {
    Duration time =
        PlanRequest.time(request.timeLimitMillis(), settings.timeLimit(), settings.maxWaitedTime());
    List<Batch.Request> requests = request.requests().requests();
    boolean hints = Boolean.TRUE.equals(request.hints());
    return searches.run(
        "batch",
        time,
        Callers.of(http),
        (planner, budget) -> BatchAnswer.of(request, Batch.plan(planner, requests, hints, budget)));
  }

  @Operation(
      summary = "Draw random puzzles",
      description =
          "Draws different solvable positions, each with its proved par and its difficulty. Wishes"
              + " that it cannot meet within its effort are refused.")
  @ApiResponse(responseCode = "200", description = "The puzzles.")
  @Refuses({MALFORMED_REQUEST, INVALID_PUZZLE, BUSY})
  @GetMapping("/random")
  CompletableFuture<RandomAnswer> drawPuzzles(RandomRequest request, HttpServletRequest http) {
    return deals.deal(request, Callers.of(http));
  }

  /**
   * Refuses unknown parameters. Otherwise Spring would read a name such as {@code rows.x} as a path
   * into the record, and would fill the record from headers too.
   */
  @InitBinder("randomRequest")
  void bindOnlyKnownParameters(ExtendedServletRequestDataBinder binder, HttpServletRequest http) {
    QueryParameters.requireOnly(http.getParameterMap(), RandomRequest.PARAMETERS);
    binder.setHeaderPredicate(header -> false);
  }

  private Query query(PlanRequest position) {
    return position.query(settings.defaultWait(), settings.maxWaitedTime());
  }
}
