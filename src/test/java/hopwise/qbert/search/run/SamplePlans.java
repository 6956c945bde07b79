package hopwise.qbert.search.run;

import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import hopwise.qbert.search.model.Graph;
import java.time.Duration;
import java.util.Collections;

/** Plans whose routes have only a length, for tests of how plans are combined. */
public final class SamplePlans {
  private SamplePlans() {}

  /** A null length is no route; a null bound as well is the proof that there is none. */
  public static Plan plan(Integer length, Integer lowerBound) {
    Route route = length == null ? null : new Route(Collections.nCopies(length, Hop.DOWN_LEFT));
    Plan.Stats stats = new Plan.Stats(Algorithm.SWEEP, 10, Duration.ofSeconds(1), false);
    return new Plan(
        route, lowerBound == null ? Graph.NEVER : lowerBound, null, null, "a reason", stats);
  }
}
