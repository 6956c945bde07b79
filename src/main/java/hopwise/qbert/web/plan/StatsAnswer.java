package hopwise.qbert.web.plan;

import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Plan;
import io.swagger.v3.oas.annotations.media.Schema;

@Schema(name = "SearchStats", description = "The work that found the answer.")
public record StatsAnswer(
    @Schema(description = "The engine that ran; never `AUTO`.") Algorithm algorithm,
    @Schema(description = "The search states that it expanded.") long expanded,
    @Schema(description = "The time that it searched, in milliseconds.") double millis,
    @Schema(
            description =
                "Whether an earlier, equal request paid for the search. The"
                    + " other figures are then that search's.")
        boolean cached) {

  public static StatsAnswer of(Plan answer) {
    Plan.Stats stats = answer.stats();
    long micros = stats.time().toNanos() / 1000;
    return new StatsAnswer(stats.algorithm(), stats.expanded(), micros / 1e3, stats.cached());
  }
}
