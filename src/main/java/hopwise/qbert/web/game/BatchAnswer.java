package hopwise.qbert.web.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.qbert.Hop;
import hopwise.qbert.play.Batch;
import hopwise.qbert.play.Lookahead;
import hopwise.qbert.web.plan.PlanAnswer;
import hopwise.web.json.LazyList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "PlanBatch", description = "The plans of a batch.")
record BatchAnswer(
    @Schema(description = "Whether every plan is proved, and every `best` is complete.")
        boolean proved,
    @Schema(description = "A result for each request, in order.") List<Result> results) {

  @Schema(name = "PlanBatchResult", description = "A plan, and with `hints` its best first hops.")
  record Result(
      @JsonUnwrapped PlanAnswer plan,
      @Schema(
              description =
                  "With `hints`: the first hops that are proved to begin a shortest route.")
          @Nullable List<Hop> best,
      @Schema(description = "With `hints`: whether every other hop is proved not to.")
          @Nullable Boolean bestComplete) {}

  /** A plan's answer is many times its size, so each is made only while it is written. */
  static BatchAnswer of(BatchRequest request, List<Batch.Result> results) {
    return new BatchAnswer(
        results.stream().allMatch(result -> result.limit() == null),
        new LazyList<>(results.size(), i -> result(request, i, results.get(i))));
  }

  private static Result result(BatchRequest request, int i, Batch.Result result) {
    List<String> warnings = request.requests().warnings().get(i);
    PlanAnswer whole = PlanAnswer.of(result.puzzle(), result.plan(), null, warnings);
    PlanAnswer plan = Boolean.TRUE.equals(request.brief()) ? whole.withoutHops() : whole;
    Lookahead.Best best = result.best();
    return best == null
        ? new Result(plan, null, null)
        : new Result(plan, best.hops(), best.limit() == null);
  }
}
