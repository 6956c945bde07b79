package hopwise.qbert.web.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.input.Ranges;
import hopwise.qbert.web.position.PlanRequest;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
    name = "ShortestRoutesRequest",
    description = "A plan request, and how many routes to list.")
record SolutionsRequest(
    @Schema(
            description = "The most routes to list. It does not affect a `complete` count.",
            minimum = "0",
            maximum = "" + MOST,
            defaultValue = "" + USUAL)
        @Nullable Integer limit,
    @JsonUnwrapped PlanRequest position) {

  private static final int USUAL = 10;
  private static final int MOST = 1_000;

  int most() {
    return Ranges.upTo("limit", limit, USUAL, MOST);
  }
}
