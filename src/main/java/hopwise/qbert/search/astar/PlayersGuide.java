package hopwise.qbert.search.astar;

import hopwise.qbert.search.astar.pattern.BoardTables;
import hopwise.qbert.search.astar.pattern.PatternGuide;
import hopwise.qbert.search.enemies.Corners;
import hopwise.qbert.search.enemies.Escapes;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Search;

/**
 * The guide of a {@link Scout}. Beside the {@link BoardTables}, it counts the {@link Rim} and the
 * {@link Corners}, and shuns pens. So a beam does the corners while that is easy, and leaves Q*bert
 * free until the end. Its estimates can be too high, so it must never serve a proof.
 */
final class PlayersGuide implements Guide {
  /** In a pen, the landings that are left count this many times. */
  private static final int PENNED = 4;

  /** Corners that cannot be finished count as this many turns, which is more than any that can. */
  private static final int MOST_CORNER_TURNS = 40;

  private final Guide tables;
  private final Escapes escapes;
  private final Corners corners;
  private final Rim rim;

  PlayersGuide(Space space, Search search, Allowance allowance) {
    tables = tablesAlone(space, search, allowance);
    escapes = new Escapes(space.situations(), situation -> false, search::check);
    corners = new Corners(space.situations(), escapes, search::check, allowance);
    rim = new Rim(space);
  }

  /** The guide for the last few moves of a round, which may well end in a pen. */
  static Guide tablesAlone(Space space, Search search, Allowance allowance) {
    PatternGuide patterns = BoardTables.guide(space.puzzle(), space.graph(), search, allowance);
    return (bits, situation) -> {
      int place = space.situations().place(situation);
      return patterns.estimate(bits, place, place);
    };
  }

  @Override
  public int estimate(long[] bits, int situation) {
    return tables.estimate(bits, situation);
  }

  /**
   * A turn that the corners need counts as one and a half hops. Without the rim as well, the pilot
   * left a corner too late in about one round of a hundred.
   */
  @Override
  public int remoteness(long[] bits, int situation, int estimate) {
    if (estimate == 0) {
      return 0;
    }
    int landings = escapes.isFree(situation) ? estimate : PENNED * estimate;
    int cornerTurns = Math.min(corners.turns(bits, situation), MOST_CORNER_TURNS);
    return landings + 3 * cornerTurns / 2 + rim.extraHops(bits);
  }
}
