package hopwise.qbert.web.plan;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.jobs.Job;
import hopwise.qbert.jobs.JobState;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.web.position.PlanRequest;
import hopwise.qbert.web.position.PositionAnswer;
import hopwise.qbert.web.position.TargetField;
import hopwise.web.json.DocumentedAs;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(
    name = "Job",
    description = "A search in the background. It has every field of a plan too: the best so far.")
record JobAnswer(
    @Schema(description = "Whoever knows the id may read, cancel and delete the job.") UUID id,
    @Schema(description = "`SUCCEEDED`, `FAILED` and `CANCELLED` are final.") JobState state,
    @Schema(
            description =
                "What was asked. It is empty if the job `FAILED` because it cannot be read.")
        Request request,
    @Schema(description = "When the job was accepted.") Instant createdAt,
    @Schema(description = "When it is forgotten. Moves when the job ends; none expires before.")
        Instant expiresAt,
    @Schema(description = "How far the search has come.") Progress progress,
    @Schema(description = "The best plan found, once the job has ended, if it had begun to search.")
        @Nullable PlanAnswer result,
    @Schema(description = "Why the job `FAILED`.") @Nullable String error,
    @JsonUnwrapped PlanAnswer best) {

  /** A plan request, with every default filled in. */
  @DocumentedAs(PlanRequest.class)
  record Request(
      @JsonUnwrapped @Nullable PositionAnswer position,
      @JsonInclude(NON_NULL) @Nullable Algorithm algorithm,
      @JsonInclude(NON_NULL) @Nullable Long timeLimitMillis) {
    /** Stands in for a damaged request, so that clients need not expect null. */
    static final Request UNREADABLE = new Request(null, null, null);

    static Request of(Query query) {
      return new Request(
          PositionAnswer.of(query.puzzle()), query.algorithm(), query.timeLimit().toMillis());
    }
  }

  @Schema(name = "JobProgress", description = "The bound only rises and the length only falls.")
  record Progress(
      @Schema(description = "No route is shorter; null once it is proved that there is none.")
          @Nullable Integer lowerBound,
      @Schema(description = "The length of the best route so far.") @Nullable Integer bestLength,
      @Schema(description = "The search states expanded so far.") long expanded) {}

  static JobAnswer of(Job job) {
    Query query = job.query();
    return of(job, query == null ? List.of() : warnings(query.puzzle()));
  }

  /**
   * A stored job has its target written out, whether or not the request gave one. The default
   * target has one colour everywhere, even over the holes, and deserves no warning. So no target of
   * one colour gets one.
   */
  private static List<String> warnings(Puzzle puzzle) {
    boolean oneColour = String.join("", puzzle.target().rows()).chars().distinct().count() == 1;
    return oneColour ? List.of() : TargetField.warnings(puzzle);
  }

  static JobAnswer of(Job job, List<String> warnings) {
    Query query = job.query();
    Request request = query == null ? Request.UNREADABLE : Request.of(query);
    Algorithm asked = query == null ? Algorithm.AUTO : query.algorithm();
    Plan found = query == null ? null : job.best();
    Plan plan = asOf(job.state(), Objects.requireNonNullElse(found, Plan.unknown(asked)));
    // Without a route, any puzzle will do.
    Puzzle puzzle = query == null ? Puzzle.fresh(Rule.ONCE, 1) : query.puzzle();
    PlanAnswer best = PlanAnswer.of(puzzle, plan, job.id(), warnings);
    return new JobAnswer(
        job.id(),
        job.state(),
        request,
        job.createdAt(),
        job.expiresAt(),
        new Progress(
            best.standing().lowerBound(), best.standing().length(), plan.stats().expanded()),
        found != null && job.state().finished() ? best : null,
        job.error(),
        best);
  }

  /** A job that was cancelled or has failed goes no further, whatever its last search said. */
  private static Plan asOf(JobState state, Plan plan) {
    Plan stopped = plan.stoppedBy(Limit.CANCELLED);
    return switch (state) {
      case CANCELLED -> stopped;
      case FAILED -> plan.proved() ? plan : stopped.because("the job failed");
      default -> plan;
    };
  }
}
