package hopwise.qbert.web.game;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.astar.Trace;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.web.plan.Standing;
import hopwise.qbert.web.position.CubeAnswer;
import hopwise.web.json.LazyList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "SearchTrace", description = "The work of one hop-by-hop search.")
record TraceAnswer(
    @Schema(description = "False if a limit stopped the search.") boolean complete,
    @Schema(description = "Unless `complete`: what stopped the search.")
        Standing.@Nullable StoppedBy stoppedBy,
    @Schema(description = "The hops of the route that this search found; null with none.")
        @Nullable Integer length,
    @Schema(description = "That route, such as `DL DR UR`; empty if there is none.")
        String notation,
    @Schema(
            description =
                "The fewest hops, if the planner proved that in time and there is a route.")
        @Nullable Integer optimalLength,
    @Schema(description = "How many positions were taken from the queue.") long expanded,
    @Schema(description = "Those, counted by their g + h, lowest first.") List<Layer> layers,
    @Schema(description = "The first expansions, in order.") List<Step> steps) {

  @Schema(name = "TraceLayer", description = "The expansions with one value of g + h.")
  record Layer(
      @Schema(description = "That value.") int f,
      @Schema(description = "How many there were.") long expanded) {}

  @Schema(name = "TraceStep", description = "One position, as it was taken from the queue.")
  record Step(
      @Schema(description = "The index of the step that queued it; null for the first.")
          @Nullable Integer parent,
      @Schema(description = "The hop from that step; null for the first.") @Nullable Hop direction,
      @Schema(description = "Where Q*bert stands.") CubeAnswer at,
      @Schema(description = "The cubes' colours.") List<String> colours,
      @Schema(description = "The hops made.") int g,
      @Schema(description = "The estimate of the hops left, with `weight` and `offset`.") int h) {}

  /** A step's colours are many times its size, so they are made only while it is written. */
  static TraceAnswer of(Puzzle puzzle, Trace trace, Plan plan) {
    Route route = trace.route();
    return new TraceAnswer(
        trace.limit() == null,
        Standing.StoppedBy.of(trace.limit()),
        route == null ? null : route.length(),
        route == null ? "" : route.notation(),
        plan.proved() ? Standing.orNull(plan.length()) : null,
        trace.expanded(),
        trace.layers().entrySet().stream()
            .map(it -> new Layer(it.getKey(), it.getValue()))
            .toList(),
        new LazyList<>(trace.steps().size(), i -> step(puzzle, trace, i)));
  }

  private static Step step(Puzzle puzzle, Trace trace, int index) {
    Trace.Step step = trace.steps().get(index);
    return new Step(
        step.parent(),
        step.hop(),
        CubeAnswer.of(step.at()),
        trace.colours(puzzle, index),
        step.g(),
        step.h());
  }
}
