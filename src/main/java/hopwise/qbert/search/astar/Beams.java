package hopwise.qbert.search.astar;

import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import org.jspecify.annotations.Nullable;

/** The engine that runs one {@link Beam} in each turn, as wide as the turn's work allows. */
final class Beams implements Engine {
  /** A narrower beam is hardly quicker, since setting it up costs as much. */
  private static final int NARROWEST = 8;

  private static final int WIDEST = 1 << 24;

  /** No one weight of the beam's border suits every puzzle, so these follow each other. */
  private static final int[] TIDINESS = {4, 2, 3, 6};

  private final Space space;
  private final Guide guide;
  private final Search search;
  private int beams;

  /** One failure may be due to another engine that is about to run out of memory and let go. */
  private int failuresInARow;

  private int lastWidth;

  Beams(Space space, Guide guide, Search search) {
    this.space = space;
    this.guide = guide;
    this.search = search;
  }

  /** Runs the narrowest beam with each weight, until one finds a route. */
  void untilFirstRoute() {
    for (int i = 0; i < TIDINESS.length && search.best() == null && spent() == null; i++) {
      advance(0);
    }
  }

  @Override
  public void advance(long work) {
    if (spent() != null) {
      return;
    } else if (failuresInARow == 0) {
      lastWidth = (int) Math.max(NARROWEST, Math.min(work / (search.lowerBound() + 1), WIDEST));
    }
    try (Allowance allowance = search.allowance()) {
      int tidiness = TIDINESS[beams++ % TIDINESS.length];
      new Beam(space, guide, tidiness, Tolls.NONE, search, allowance).run(lastWidth);
      failuresInARow = 0;
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
      failuresInARow++;
    }
  }

  @Override
  public @Nullable Limit spent() {
    if (search.lowerBound() > Space.MOST_HOPS || lastWidth == WIDEST) {
      return Limit.ENGINE;
    }
    return failuresInARow > 1 ? Limit.MEMORY : null;
  }
}
