package hopwise.qbert.jobs.format;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.jobs.format.StoredRequest.Place;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.PlanStatus;
import hopwise.qbert.search.run.Proof;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The JSON in a job's {@code result} column. Format 1 may lack {@code limit} and {@code proof}.
 * Format 3 added the proof's {@code cube}.
 */
public final class StoredResult {
  private record Argument(String method, String text, @Nullable Place cube) {
    static Argument of(Proof proof) {
      Cube cube = proof.cube();
      return new Argument(proof.method(), proof.text(), cube == null ? null : Place.of(cube));
    }

    Proof proof() {
      return new Proof(method, text, cube == null ? null : cube.cube());
    }
  }

  /** A null {@code lowerBound} says that there is no route. */
  private record Result(
      int format,
      @Nullable List<String> route,
      @Nullable Integer lowerBound,
      @Nullable String reason,
      String algorithm,
      long expanded,
      long nanos,
      boolean cached,
      @Nullable String limit,
      @Nullable Argument proof) {}

  private StoredResult() {}

  public static String write(Plan plan) {
    Route route = plan.route();
    Limit limit = plan.limit();
    Proof proof = plan.proof();
    return StoredJson.write(
        new Result(
            StoredJson.NEWEST_FORMAT,
            route == null ? null : route.hops().stream().map(Hop::name).toList(),
            plan.status() == PlanStatus.NO_ROUTE ? null : plan.lowerBound(),
            plan.reason(),
            plan.stats().algorithm().name(),
            plan.stats().expanded(),
            plan.stats().time().toNanos(),
            plan.stats().cached(),
            limit == null ? null : limit.name(),
            proof == null ? null : Argument.of(proof)));
  }

  public static Plan read(String json) {
    Result result = StoredJson.read(json, Result.class);
    List<String> hops = result.route();
    Argument proof = result.proof();
    Algorithm algorithm = Algorithm.valueOf(result.algorithm());
    return new Plan(
        hops == null ? null : new Route(hops.stream().map(Hop::valueOf).toList()),
        Objects.requireNonNullElse(result.lowerBound(), Graph.NEVER),
        proof == null ? null : proof.proof(),
        limit(result),
        result.reason(),
        new Plan.Stats(
            algorithm, result.expanded(), Duration.ofNanos(result.nanos()), result.cached()));
  }

  /** Release 1.0.0 begins the reason with the limit's words. */
  private static @Nullable Limit limit(Result result) {
    String reason = Objects.toString(result.reason(), "");
    Predicate<Limit> stored =
        result.limit() == null
            ? limit -> reason.startsWith(limit.words())
            : limit -> limit.name().equals(result.limit());
    return Arrays.stream(Limit.values()).filter(stored).findFirst().orElse(null);
  }
}
