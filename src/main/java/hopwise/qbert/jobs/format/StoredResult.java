package hopwise.qbert.jobs.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import hopwise.qbert.search.run.Proof;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JSON in a job's {@code result} column. Format 1 may lack {@code limit} and {@code proof}.
 * Format 3 added the proof's {@code cube}, and format 4 the hop {@code WAIT}.
 *
 * @param lowerBound null if there is no route
 */
public record StoredResult(
    int format,
    @Nullable List<Hop> route,
    @Nullable Integer lowerBound,
    @Nullable String reason,
    Algorithm algorithm,
    long expanded,
    long nanos,
    boolean cached,
    @Nullable Limit limit,
    @Nullable Proof proof) {

  public static String write(Plan plan) {
    return StoredJson.write(
        new StoredResult(
            StoredJson.NEWEST_FORMAT,
            plan.route() == null ? null : plan.route().hops(),
            plan.status() == PlanStatus.NO_ROUTE ? null : plan.lowerBound(),
            plan.reason(),
            plan.stats().algorithm(),
            plan.stats().expanded(),
            plan.stats().time().toNanos(),
            plan.stats().cached(),
            plan.limit(),
            plan.proof()));
  }

  public static Plan read(String json) {
    StoredResult it = StoredJson.read(json, StoredResult.class);
    Duration time = Duration.ofNanos(it.nanos);
    return new Plan(
        it.route == null ? null : new Route(it.route),
        requireNonNullElse(it.lowerBound, Graph.NEVER),
        it.proof,
        it.limit == null ? limitIn(requireNonNullElse(it.reason, "")) : it.limit,
        it.reason,
        new Plan.Stats(requireNonNull(it.algorithm), it.expanded, time, it.cached));
  }

  /** Release 1.0.0 begins the reason with the limit's words. */
  private static @Nullable Limit limitIn(String reason) {
    return Stream.of(Limit.values())
        .filter(it -> reason.startsWith(it.words()))
        .findAny()
        .orElse(null);
  }
}
