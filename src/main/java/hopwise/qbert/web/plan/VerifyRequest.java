package hopwise.qbert.web.plan;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.input.Seed;
import hopwise.qbert.Replay;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.qbert.web.position.RouteField;
import hopwise.qbert.web.position.SeedField;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
    name = "RouteCheckRequest",
    description =
        "A plan request, and a route to play in it. The engine and the budget have no effect.")
record VerifyRequest(
    @Schema(
            description =
                "The hops: notation such as `DL DR W UR`. Short and long"
                    + " names in either case are read, between spaces, commas or dots. At most"
                    + " 10,000 hops, as the server is set up by default.")
        RouteField route,
    @Schema(
            description =
                "Any text, from which the choices of enemies that `wander` are made. The same request"
                    + " and seed give the same answer, so send a new one each turn. Default: a new one.")
        @Nullable SeedField seed,
    @JsonUnwrapped PlanRequest position) {

  Replay replay() {
    long choices = Seed.of(seed == null ? null : seed.text());
    return Replay.of(position.beforeRoute().puzzleThatMayWander(), route.route(), choices);
  }
}
