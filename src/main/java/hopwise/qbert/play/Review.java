package hopwise.qbert.play;

import hopwise.qbert.Hop;
import hopwise.qbert.play.Lookahead.Best;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a player lost hops, and what was better.
 *
 * @param plan for the position before the first hop
 * @param grades one for each hop, until the puzzle is solved or a hop is illegal
 * @param solved whether those hops solve the puzzle
 * @param failure why the hop after them is illegal, or null
 */
public record Review(Plan plan, List<Grade> grades, boolean solved, @Nullable String failure) {
  /** A hop, the plans for the positions on either side of it, and the hops that lose nothing. */
  public record Grade(Hop hop, Plan before, Plan after, Best best) {
    /** The hops that this one cost; null if no route is left, or if a length is not proved. */
    public @Nullable Integer lost() {
      boolean known = before.proved() && after.proved() && after.route() != null;
      return known ? 1 + after.length() - before.length() : null;
    }

    /** What left something about this hop unproved, or null. */
    public @Nullable Limit limit() {
      return after.proved() ? best.limit() : after.limit();
    }
  }

  /** What first left something unproved, or null if everything is proved. */
  public @Nullable Limit limit() {
    return grades.stream()
        .map(Grade::limit)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(plan.limit());
  }
}
