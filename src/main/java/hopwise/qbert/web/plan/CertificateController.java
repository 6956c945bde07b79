package hopwise.qbert.web.plan;

import static hopwise.web.problem.ProblemType.BUSY;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import hopwise.qbert.Puzzle;
import hopwise.qbert.play.Certificate;
import hopwise.qbert.search.Query;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.service.Searches;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.openapi.Example;
import hopwise.web.problem.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.info.BuildProperties;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Qbert")
@RestController
class CertificateController {
  private final Searches searches;
  private final SearchSettings settings;
  private final String release;

  CertificateController(Searches searches, SearchSettings settings, BuildProperties build) {
    this.searches = searches;
    this.settings = settings;
    release = String.valueOf(build.getVersion());
  }

  @Operation(
      summary = "Certify a route and its lower bound",
      description =
          "Gives a document that `java src/checker/Check.java FILE` confirms without trusting the"
              + " service. It never becomes a job: it has the bound that was reached in time, within"
              + " 60 s as the server is set up by default. It refuses `enemies` and `avoid`.")
  @ApiResponse(responseCode = "200", description = "The certificate.")
  @Refuses(BUSY)
  @Example(name = "Two rows", body = "{\"rows\": 2}")
  @PostMapping(
      path = "/qbert/certificate",
      consumes = APPLICATION_JSON_VALUE,
      produces = APPLICATION_JSON_VALUE)
  CompletableFuture<CertificateAnswer> certifyPlan(
      @RequestBody PlanRequest request, HttpServletRequest http) {
    Query query = request.query(settings.timeLimit(), settings.maxWaitedTime());
    Puzzle puzzle = query.puzzle().withWaiting(false);
    Orderless.require(puzzle, "a certificate");
    return searches
        .run(
            "certificate",
            query.timeLimit(),
            Callers.of(http),
            (planner, budget) -> Certificate.of(planner, puzzle, query.algorithm(), budget))
        .thenApply(certificate -> CertificateAnswer.of(certificate, release));
  }
}
