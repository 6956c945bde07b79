package hopwise.qbert.web.plan;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.capacity.Lanes;
import hopwise.input.InvalidInputException;
import hopwise.qbert.Puzzle;
import hopwise.qbert.picture.PlanPicture;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.qbert.web.position.RouteField;
import hopwise.web.openapi.Example;
import hopwise.web.picture.PictureConverter;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Qbert")
@RestController
class PictureController {
  @Schema(
      name = "PyramidPictureRequest",
      description =
          "A position, and if wanted an attempt at it. The engine and the budget have no effect.")
  record Request(
      @Schema(
              description =
                  "The hops to draw, up to the first illegal one. Not among enemies that `wander`. Default: none.")
          @Nullable RouteField route,
      @JsonUnwrapped PlanRequest position) {}

  private final Lanes lanes;

  PictureController(Lanes lanes) {
    this.lanes = lanes;
  }

  @Bean
  static PictureConverter<PlanAnswer> planPictures() {
    return new PictureConverter<>(PlanAnswer.class, plan -> plan.picture().get());
  }

  @Operation(
      summary = "Picture a position",
      description = "Draws the bare question, or an attempt at it. It never searches.")
  @Example(
      name = "The question",
      body = "{\"rows\": 4, \"discs\": [{\"side\": \"LEFT\", \"row\": 2}]}")
  @Example(name = "An attempt", body = "{\"rows\": 3, \"route\": \"DL DL UR DR\"}")
  @PostMapping(
      path = "/qbert/picture",
      consumes = APPLICATION_JSON_VALUE,
      produces = "image/svg+xml")
  CompletableFuture<String> picturePyramid(@RequestBody Request request, HttpServletRequest http) {
    return Callers.runQuick(lanes, Callers.of(http), () -> draw(request));
  }

  private static String draw(Request request) {
    RouteField attempt = request.route();
    if (attempt == null) {
      return PlanPicture.question(request.position().puzzleThatMayWander()).svg();
    }
    Puzzle puzzle = request.position().beforeRoute().puzzleThatMayWander();
    if (puzzle.hasWanderers() && attempt.route().length() > 0) {
      throw new InvalidInputException(
          "/route",
          "among enemies that wander, chance decides whether a route is legal; play it with"
              + " /qbert/verify, and draw its rest");
    }
    return PlanPicture.attempt(puzzle, attempt.route()).svg();
  }
}
