package hopwise.qbert.web.plan;

import hopwise.qbert.Cube;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import hopwise.qbert.web.position.CubeAnswer;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How much a plan has established, in the fields that every answer about one shares. */
public record Standing(
    @Schema(
            description =
                "`OPTIMAL`: proved shortest. `FEASIBLE`: a valid route, not proved shortest. `NO_ROUTE`:"
                    + " proved impossible. `UNKNOWN`: the budget ended with neither a route nor a proof.")
        PlanStatus status,
    @Schema(description = "The hops of the shortest route found; null with none.")
        @Nullable Integer length,
    @Schema(
            description =
                "No route is shorter. Equals `length` when `OPTIMAL`; null when `NO_ROUTE`.")
        @Nullable Integer lowerBound,
    @Schema(description = "Unless `OPTIMAL`: why there is no route, or what ended the search.")
        @Nullable String reason,
    @Schema(
            description =
                "The cube that `reason` blames for there being no route, if it blames one.")
        @Nullable CubeAnswer reasonCube,
    @Schema(
            description =
                "Null once proved. `TIME`: more time can still change the answer. `MEMORY`: only a larger heap can. `ENGINE`: only another engine can. `CANCELLED`: the search was stopped.")
        @Nullable StoppedBy stoppedBy) {

  /** What ended a search before it had a proof. */
  public enum StoppedBy {
    TIME,
    MEMORY,
    CANCELLED,
    ENGINE;

    public static @Nullable StoppedBy of(@Nullable Limit limit) {
      return limit == null
          ? null
          : switch (limit) {
            case TIME, CROWDED -> TIME;
            case MEMORY -> MEMORY;
            case CANCELLED -> CANCELLED;
            case ENGINE -> ENGINE;
          };
    }
  }

  public static Standing of(Plan plan) {
    Cube blamed = plan.reasonCube();
    return new Standing(
        plan.status(),
        orNull(plan.length()),
        orNull(plan.lowerBound()),
        plan.reason(),
        blamed == null ? null : CubeAnswer.of(blamed),
        plan.proved() ? null : StoppedBy.of(Objects.requireNonNullElse(plan.limit(), Limit.TIME)));
  }

  /**
   * This standing with another {@code stoppedBy}, for an answer whose work went on after the plan.
   */
  public Standing endedBy(@Nullable Limit limit) {
    return new Standing(status, length, lowerBound, reason, reasonCube, StoppedBy.of(limit));
  }

  /** A length or a bound as answers give it: null where there is no route. */
  public static @Nullable Integer orNull(int hops) {
    return hops == Graph.NEVER ? null : hops;
  }
}
