package hopwise.qbert.web.plan;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.http.MediaType.TEXT_PLAIN_VALUE;

import hopwise.capacity.Lanes;
import hopwise.qbert.Puzzle;
import hopwise.qbert.text.LpText;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.openapi.Example;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.info.BuildProperties;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Qbert")
@RestController
class ModelController {
  private final Lanes lanes;
  private final String release;

  ModelController(Lanes lanes, BuildProperties build) {
    this.lanes = lanes;
    release = String.valueOf(build.getVersion());
  }

  @Operation(
      summary = "Export a position as an integer program",
      description =
          "Gives a model in LP format whose optimum is the fewest hops, for checking an answer with"
              + " a solver such as HiGHS or SCIP. It is infeasible if there is no route. It never"
              + " searches, so the engine and the budget have no effect, and it refuses `enemies` and `avoid`.")
  @Example(name = "Three rows", body = "{\"rows\": 3}")
  @PostMapping(
      path = "/qbert/model",
      consumes = APPLICATION_JSON_VALUE,
      produces = TEXT_PLAIN_VALUE)
  CompletableFuture<String> exportModel(@RequestBody PlanRequest request, HttpServletRequest http) {
    Puzzle puzzle = request.puzzle().withWaiting(false);
    Orderless.require(puzzle, "a model");
    return Callers.runQuick(lanes, Callers.of(http), () -> LpText.of(puzzle, release));
  }
}
