package hopwise.qbert.play.pilot;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Pilot} says about one position.
 *
 * @param intended the route that it means to follow, or only the next move if it knows no route. It
 *     is empty if there is no legal move, or the puzzle is finished
 * @param risks of being caught, for each legal move
 * @param threats the cubes to which a wandering enemy may move in this turn
 */
public record Advice(Route intended, Odds risks, List<Cube> threats) {
  /** The move to make, or null if there is none. */
  public @Nullable Hop direction() {
    return intended.length() == 0 ? null : intended.hops().get(0);
  }
}
