package hopwise.qbert.web.game;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.qbert.Route;
import hopwise.qbert.play.count.Solutions;
import hopwise.qbert.web.plan.Standing;
import hopwise.web.json.LazyList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(
    name = "ShortestRoutes",
    description = "How many shortest routes there are, and some of them.")
record SolutionsAnswer(
    @JsonUnwrapped Standing position,
    @Schema(
            description =
                "How many shortest routes there are, or at least how many unless `complete`. It is"
                    + " decimal text, because it can be too large for a JSON number.",
            pattern = "^[0-9]+$")
        String count,
    @Schema(
            description =
                "Whether `count` is exact and `routes` is as long as it can be. If not, `stoppedBy` says why.")
        boolean complete,
    @Schema(
            description =
                "Different shortest routes as notation, the same on every `complete` call. The first is"
                    + " the one that `/qbert/plan` gives. Empty unless `OPTIMAL`.")
        List<String> routes,
    @Schema(
            description =
                "How often a coach must stop a beginner from losing hops, as `/qbert/random` measures it."
                    + " Null without a proved route, or if time ran out.")
        @Nullable Integer difficulty) {

  static SolutionsAnswer of(Solutions solutions) {
    List<Route> routes = solutions.routes();
    return new SolutionsAnswer(
        Standing.of(solutions.plan()).endedBy(solutions.limit()),
        solutions.count().toString(),
        solutions.limit() == null,
        new LazyList<>(routes.size(), i -> routes.get(i).notation()),
        solutions.difficulty());
  }
}
