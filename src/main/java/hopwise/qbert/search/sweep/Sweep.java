package hopwise.qbert.search.sweep;

import hopwise.qbert.search.greedy.Greedy;
import hopwise.qbert.search.lagrangian.Lagrangian;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.Optional;

/**
 * The {@code SWEEP} engine. The {@link ExactSweep} settles a small pyramid at once. On a larger one
 * it takes turns with a {@link WindowSearch} and the {@link Lagrangian} search, and each round is
 * twice as long as the last, until the bound meets the route or none of them can do more.
 *
 * <p>Turns are measured in work and not in time, so a proved answer is the same on every run. The
 * unit is about a millisecond of each kind of work.
 */
public final class Sweep {
  private static final long LOOKUPS_PER_UNIT = 600_000;
  private static final long EXPANSIONS_PER_UNIT = 3_000;
  private static final long FIRST_TURN = 16;
  private static final long LONGEST_TURN = 1 << 30;

  /** The exact sweep seldom wins once it has needed more, so then it gets a small share. */
  private static final long LAST_FULL_TURN = 64;

  private Sweep() {}

  /** Settles the search, unless a limit ends it first. */
  public static void run(Graph graph, Greedy greedy, Search search, Crew crew) {
    try (ExactSweep exact = new ExactSweep(graph, search)) {
      exact.advance(FIRST_TURN * LOOKUPS_PER_UNIT, FIRST_TURN * EXPANSIONS_PER_UNIT);
      if (search.settled()) {
        return;
      }
      greedy.moreTours();
      Optional<WindowSearch> windows =
          greedy.sketch().map(walk -> new WindowSearch(graph, walk, search));
      windows.ifPresent(it -> it.advance(FIRST_TURN));
      try (Lagrangian bands = new Lagrangian(graph, search, crew)) {
        takeTurns(exact, windows, bands, search);
      }
    }
  }

  private static void takeTurns(
      ExactSweep exact, Optional<WindowSearch> windows, Lagrangian bands, Search search) {
    boolean bandsAreOver = false;
    for (long turn = 2 * FIRST_TURN; !search.settled(); turn = Math.min(2 * turn, LONGEST_TURN)) {
      search.check();
      if (bandsAreOver && !exact.possible() && windows.map(WindowSearch::spent).orElse(true)) {
        throw new LimitReached(
            exact.fitsSomeHeap() || bands.lackedMemory() ? Limit.MEMORY : Limit.ENGINE);
      }
      if (windows.isPresent()) {
        shorten(windows.get(), turn, search);
      }
      long exactTurn = Math.max(Math.min(turn, LAST_FULL_TURN), turn / 8);
      exact.advance(exactTurn * LOOKUPS_PER_UNIT, exactTurn * EXPANSIONS_PER_UNIT);
      bands.advance(turn);
      if (!bandsAreOver && bands.spent()) {
        bandsAreOver = true;
        exact.reconsider();
      }
    }
  }

  /** A window search that has stopped gaining leaves most of its turn to the others. */
  private static void shorten(WindowSearch windows, long turn, Search search) {
    int before = search.bestLength();
    windows.advance(turn / 8);
    if (search.bestLength() < before) {
      windows.advance(turn);
    }
  }
}
