package hopwise.qbert.web.plan;

import static hopwise.web.problem.ProblemType.BUSY;
import static hopwise.web.problem.ProblemType.IDEMPOTENCY_KEY_REUSED;
import static hopwise.web.problem.ProblemType.UNAVAILABLE;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import hopwise.capacity.Lanes;
import hopwise.qbert.search.Query;
import hopwise.qbert.service.PlanService;
import hopwise.qbert.service.PlanService.WithJob;
import hopwise.qbert.service.PlanService.WithPlan;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.service.Searches;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.openapi.Example;
import hopwise.web.problem.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.headers.Header;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Qbert", description = "Shortest routes that colour a Q*bert pyramid.")
@RestController
@RequestMapping(path = "/qbert", consumes = APPLICATION_JSON_VALUE)
class PlanController {
  private static final String SVG = "image/svg+xml";

  private final PlanService service;
  private final Searches searches;
  private final Lanes lanes;
  private final SearchSettings settings;

  PlanController(PlanService service, Searches searches, Lanes lanes, SearchSettings settings) {
    this.lanes = lanes;
    this.service = service;
    this.searches = searches;
    this.settings = settings;
  }

  @Operation(
      summary = "Plan the shortest route",
      description =
          "Answers with the plan if the search ends within the wait (5 s by default), as it always"
              + " does when `timeLimitMillis` is no longer than that. Otherwise a job carries"
              + " the search on; if no job can be stored, the answer is the best plan so far.")
  @ApiResponse(
      responseCode = "200",
      description = "The plan.",
      headers = @Header(name = Preference.APPLIED, ref = Preference.APPLIED),
      content = {
        @Content(
            mediaType = APPLICATION_JSON_VALUE,
            schema = @Schema(implementation = PlanAnswer.class)),
        @Content(mediaType = SVG, schema = @Schema(type = "string"))
      })
  @ApiResponse(
      responseCode = "202",
      description =
          "A job that carries the search on. It can also be read as the best plan so far.",
      headers = {
        @Header(name = "Location", ref = "Location"),
        @Header(name = "Retry-After", ref = "Retry-After"),
        @Header(name = Preference.APPLIED, ref = Preference.APPLIED)
      },
      content =
          @Content(
              mediaType = APPLICATION_JSON_VALUE,
              schema = @Schema(implementation = JobAnswer.class)))
  @Refuses({IDEMPOTENCY_KEY_REUSED, BUSY, UNAVAILABLE})
  @Example(name = "The arcade's third level", body = "{\"level\": 3}")
  @Example(
      name = "With a disc",
      body = "{\"rule\": \"TOGGLE\", \"discs\": [{\"side\": \"RIGHT\", \"row\": 6}]}")
  @Example(
      name = "Mid-game, with a hole and a free cube",
      body =
          """
          {"rule": "TWICE", "colours": ["2", "10", "0.1", "0000"],
           "target": ["2", "22", "2.2", "?222"],
           "start": {"row": 1, "col": 0}, "end": {"x": 0, "y": 0, "z": 0}}
          """)
  @Example(
      name = "A snake at half speed",
      body =
          """
          {"rows": 4, "rule": "ONCE",
           "enemies": [{"path": [{"row": 3, "col": 3}], "then": "CHASE", "pace": [2]}]}
          """)
  @PostMapping(
      path = "/plan",
      produces = {APPLICATION_JSON_VALUE, SVG})
  CompletableFuture<ResponseEntity<?>> planRoute(
      @RequestBody PlanRequest request,
      @Parameter(
              description =
                  "`wait=N` sets the wait in seconds, up to the server's cap (60 by default)."
                      + " `respond-async` asks for a job at once.")
          @RequestHeader(name = "Prefer", required = false)
          @Nullable String prefer,
      @Parameter(description = IdempotencyKey.DESCRIPTION)
          @RequestHeader(name = IdempotencyKey.HEADER, required = false)
          @Nullable String key,
      HttpServletRequest http,
      HttpServletResponse response) {
    Query query = request.query(settings.timeLimit(), settings.maxTimeLimit());
    Preference preference = Preference.of(prefer, settings);
    CompletableFuture<PlanService.Reply> reply =
        preference.onlyAJob()
            ? service.job(query, Callers.of(http), IdempotencyKey.of(key, http))
            : service.plan(
                query, preference.patience(), Callers.of(http), IdempotencyKey.of(key, http));
    preference.confirm(response);
    List<String> warnings = request.warnings(query.puzzle());
    String jobsUrl = JobController.jobsUrl();
    return reply.thenApply(
        got ->
            got instanceof WithJob deferred
                ? JobController.accepted(JobAnswer.of(deferred.job(), warnings), jobsUrl)
                : ResponseEntity.ok(
                    PlanAnswer.of(query.puzzle(), ((WithPlan) got).plan(), null, warnings)));
  }

  @Operation(
      summary = "Play a route",
      description = "Says whether the route is legal, whether it finishes, and what it leaves.")
  @ApiResponse(responseCode = "200", description = "The outcome, also for an illegal route.")
  @Example(name = "A solution", body = "{\"rows\": 2, \"rule\": \"ONCE\", \"route\": \"DL UR DR\"}")
  @Example(
      name = "A turn among enemies that choose at random",
      body =
          """
          {"rows": 4, "mayWait": true, "route": "W", "seed": "monday-17",
           "enemies": [{"path": [{"row": 1, "col": 0}], "then": "CHASE", "wander": ["DL", "DR"]}]}
          """)
  @Example(name = "A fall", body = "{\"route\": \"DL UL\"}")
  @PostMapping(path = "/verify", produces = APPLICATION_JSON_VALUE)
  CompletableFuture<VerifyAnswer> verifyRoute(
      @RequestBody VerifyRequest request, HttpServletRequest http) {
    return Callers.runQuick(lanes, Callers.of(http), () -> VerifyAnswer.of(request));
  }

  @Operation(
      summary = "Rate each first hop",
      description =
          "Plans the rest of the route after each legal first hop, all within the one budget. Hints"
              + " never become a job: those that the budget left unproved say so.")
  @ApiResponse(responseCode = "200", description = "The hints.")
  @Refuses(BUSY)
  @Example(
      name = "Mid-game",
      body =
          """
          {"colours": ["1", "10", "010", "0000", "00000"], "start": {"row": 2, "col": 1}}
          """)
  @PostMapping(path = "/hints", produces = APPLICATION_JSON_VALUE)
  CompletableFuture<HintsAnswer> hintHops(
      @RequestBody PlanRequest request, HttpServletRequest http) {
    Query query = request.query(settings.defaultWait(), settings.maxWaitedTime());
    return searches.hints(query, Callers.of(http)).thenApply(HintsAnswer::of);
  }
}
