package hopwise.qbert.web.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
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
  static BatchAnswer of(QueriesField requests, List<Batch.Result> results) {
    return new BatchAnswer(
        results.stream().allMatch(result -> result.limit() == null),
        new LazyList<>(results.size(), i -> result(requests, i, results.get(i))));
  }

  private static Result result(QueriesField requests, int i, Batch.Result result) {
    Puzzle puzzle = requests.queries().get(i).puzzle();
    PlanAnswer plan = PlanAnswer.of(puzzle, result.plan(), null, requests.warnings().get(i));
    Lookahead.Best best = result.best();
    return best == null
        ? new Result(plan, null, null)
        : new Result(plan, best.hops(), best.limit() == null);
  }
}
