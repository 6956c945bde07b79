package hopwise.qbert.web.game;

import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "PlanBatchRequest", description = "Many positions, to be planned under one budget.")
record BatchRequest(
    @Schema(
            description =
                "Up to 10,000 plan requests, whose pyramids have up to 600,000 places in all. One with"
                    + " a `timeLimitMillis` of its own is given no more than that at a time.")
        @ArraySchema(maxItems = QueriesField.MOST_REQUESTS)
        QueriesField requests,
    @Schema(description = "Whether each result also gets `best`. Default: false.")
        @Nullable Boolean hints,
    @Schema(
            description =
                "Whether each result's `hops` is left empty. Its `notation` has the route. Default: false.")
        @Nullable Boolean brief,
    @Schema(
            description =
                "The budget of the whole batch. As the server is set up by default, it is 60,000 if"
                    + " left out, and is cut to that.",
            minimum = "1")
        @Nullable Long timeLimitMillis) {}
