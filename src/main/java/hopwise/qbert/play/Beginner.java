package hopwise.qbert.play;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.search.run.Budget;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The player by whom difficulty is measured, who does the obvious thing and never thinks ahead.
 *
 * <p>The beginner prefers the hop that lands on or nearest to an unfinished cube. In a tie it takes
 * the cube with the fewest unfinished neighbours, so as not to leave that one behind, and then the
 * first of {@link Hop#DIAGONALS}. A cube that may have any colour is finished. A wait is the last
 * choice.
 *
 * <p>Seeded deals depend on these preferences, so they must never change.
 */
public final class Beginner {
  private Beginner() {}

  /**
   * A position's difficulty. The beginner plays it beside a coach, who stops each move that would
   * miss par and asks for the next choice. This counts the turns in which the coach had to step in.
   *
   * @throws hopwise.qbert.search.run.LimitReached if the budget ends first
   */
  public static int corrections(Waypoint start, Lookahead lookahead, Budget budget) {
    int corrections = 0;
    Waypoint at = start;
    while (at.remaining() > 0) {
      List<Hop> choices = choices(at.puzzle());
      Optional<Waypoint> next = lookahead.after(at, choices.get(0), budget);
      corrections += next.isEmpty() ? 1 : 0;
      for (int i = 1; next.isEmpty(); i++) {
        next = lookahead.after(at, choices.get(i), budget);
      }
      at = next.get();
    }
    return corrections;
  }

  /** The legal moves, the favourite first. */
  public static List<Hop> choices(Puzzle puzzle) {
    Set<Cube> cubes = Set.copyOf(puzzle.colours().cubes());
    Set<Cube> unfinished =
        cubes.stream().filter(cube -> !puzzle.isFinished(cube)).collect(Collectors.toSet());
    Map<Cube, Integer> distances = Distances.from(unfinished, cubes);
    Comparator<Replay.Landing> favouriteFirst =
        Comparator.<Replay.Landing, Boolean>comparing(landing -> landing.hop() == Hop.WAIT)
            .thenComparingInt(landing -> distances.getOrDefault(landing.to(), cubes.size()))
            .thenComparingLong(landing -> neighboursAmong(unfinished, landing.to()));
    return puzzle.moves().stream()
        .flatMap(hop -> Replay.of(puzzle, Route.of(hop)).landings().stream())
        .sorted(favouriteFirst)
        .map(Replay.Landing::hop)
        .toList();
  }

  private static long neighboursAmong(Set<Cube> cubes, Cube cube) {
    return Hop.DIAGONALS.stream().filter(hop -> cubes.contains(hop.from(cube))).count();
  }
}
