package hopwise.qbert.web.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.input.InvalidInputException;
import hopwise.input.Ranges;
import hopwise.qbert.search.astar.Trace;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.web.json.Suggests;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

@Schema(
    name = "SearchTraceRequest",
    description =
        "A plan request whose `algorithm` is `DIJKSTRA`, `ASTAR_COUNT`, `ASTAR_NEAREST` or, by"
            + " default, `ASTAR`.")
@Suggests(
    type = Algorithm.class,
    names = {"DIJKSTRA", "ASTAR_COUNT", "ASTAR_NEAREST", "ASTAR"})
record TraceRequest(
    @Schema(
            description =
                "The search uses `weight`·h + `offset` for an unfinished position. Above 1 that may"
                    + " overestimate.",
            minimum = "0",
            maximum = "" + MOST_WEIGHT,
            defaultValue = "1")
        @Nullable Integer weight,
    @Schema(
            description = "See `weight`. Above 0 it may overestimate.",
            minimum = "0",
            maximum = "" + MOST_WEIGHT,
            defaultValue = "0")
        @Nullable Integer offset,
    @Schema(
            description = "How many expansions to list. It does not affect the search.",
            minimum = "0",
            maximum = "" + MOST_STEPS,
            defaultValue = "" + USUAL_STEPS)
        @Nullable Integer limit,
    @JsonUnwrapped PlanRequest position) {

  private static final int MOST_WEIGHT = 10;
  private static final int USUAL_STEPS = 1_000;
  private static final int MOST_STEPS = 10_000;

  Trace.Settings settings() {
    return new Trace.Settings(
        algorithm(),
        Ranges.upTo("weight", weight, 1, MOST_WEIGHT),
        Ranges.upTo("offset", offset, 0, MOST_WEIGHT),
        Ranges.upTo("limit", limit, USUAL_STEPS, MOST_STEPS));
  }

  /** {@code AUTO} is what generated clients send for a field that is left out. */
  private Algorithm algorithm() {
    Algorithm asked = Objects.requireNonNullElse(position.algorithm(), Algorithm.AUTO);
    if (asked == Algorithm.SWEEP || asked == Algorithm.GREEDY) {
      throw new InvalidInputException(
          "/algorithm",
          asked
              + " does not search hop by hop; trace DIJKSTRA, ASTAR_COUNT, ASTAR_NEAREST or ASTAR");
    }
    return asked == Algorithm.AUTO ? Algorithm.ASTAR : asked;
  }
}
