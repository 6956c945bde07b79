package hopwise.qbert.search.run;

import org.jspecify.annotations.Nullable;

/**
 * The best plan of a search that is under way. The search writes it, and any thread may read it.
 */
public final class Progress {
  private volatile @Nullable Plan best;

  /** The best route and bound so far, or null before the search has reported any. */
  public @Nullable Plan best() {
    return best;
  }

  /** A search that begins again may report less than it had, so the better parts are kept. */
  void report(Plan plan) {
    Plan earlier = best;
    best = earlier == null ? plan : earlier.merge(plan);
  }
}
