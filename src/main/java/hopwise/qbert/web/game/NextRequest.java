package hopwise.qbert.web.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.qbert.Route;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.qbert.web.position.RouteField;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
    name = "NextMoveRequest",
    description =
        "A position whose enemies may wander. `timeLimitMillis` is 100 if left out, and `algorithm`"
            + " has no effect.")
record NextRequest(
    @Schema(
            description =
                "What is left of `intended` in the previous answer, such as `DR W UR`. It is only"
                    + " advice, so it may be empty or no longer legal. Default: none.")
        @Nullable RouteField intended,
    @JsonUnwrapped PlanRequest position) {

  Route intendedRoute() {
    return intended == null ? Route.of() : intended.route();
  }
}
