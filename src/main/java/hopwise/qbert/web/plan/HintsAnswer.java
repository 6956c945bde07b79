package hopwise.qbert.web.plan;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.qbert.Route;
import hopwise.qbert.play.Hints;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(name = "HopHints", description = "What each legal first hop leads to.")
record HintsAnswer(
    @Schema(description = "Whether this and every hop's status is `OPTIMAL` or `NO_ROUTE`.")
        boolean proved,
    @JsonUnwrapped Standing position,
    @Schema(
            description =
                "Each legal first hop, best first. The first begins the route of `/qbert/plan`, except"
                    + " that `AUTO` answers for `GREEDY`. Those without a route are ordered by `survives`.")
        List<Hint> hops,
    @Schema(description = "The work that found them.") StatsAnswer stats) {

  @Schema(name = "HopHint", description = "A first hop, and the routes that begin with it.")
  record Hint(
      @JsonUnwrapped PlanAnswer.Landing first,
      @JsonUnwrapped Standing through,
      @Schema(
              description =
                  "The route, this hop included, such as `DL DR UR`; empty if there is none.")
          String notation,
      @Schema(
              description =
                  "How many hops, up to 16, Q*bert can stay alive for by beginning with this one. It"
                      + " is 16 if he can finish.")
          int survives) {
    static Hint of(Hints.Hint hint) {
      Route route = hint.plan().route();
      return new Hint(
          PlanAnswer.Landing.of(hint.first()),
          Standing.of(hint.plan()),
          route == null ? "" : route.notation(),
          hint.survives());
    }
  }

  static HintsAnswer of(Hints hints) {
    return new HintsAnswer(
        hints.plan().proved() && hints.hops().stream().allMatch(hint -> hint.plan().proved()),
        Standing.of(hints.plan()),
        hints.hops().stream().map(Hint::of).toList(),
        StatsAnswer.of(hints.plan()));
  }
}
