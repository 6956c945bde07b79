package hopwise.qbert.play;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Plan;
import java.util.Objects;
import java.util.Optional;

/** A position, and a route from it that is proved shortest. */
public record Waypoint(Puzzle puzzle, Route route) {
  /**
   * What a plan proves about its puzzle: empty if there is no route.
   *
   * @throws LimitReached if the plan is not proved
   */
  public static Optional<Waypoint> of(Puzzle puzzle, Plan plan) {
    if (!plan.proved()) {
      throw new LimitReached(Objects.requireNonNull(plan.limit()));
    }
    return Optional.ofNullable(plan.route()).map(route -> new Waypoint(puzzle, route));
  }

  /** The fewest hops that finish the position. */
  public int remaining() {
    return route.length();
  }
}
