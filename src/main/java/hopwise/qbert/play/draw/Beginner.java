package hopwise.qbert.play.draw;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.play.Lookahead;
import hopwise.qbert.play.Waypoint;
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
 * <p>The beginner prefers the hop that lands on or nearest to an unfinished cube. Next comes the
 * cube with the fewest unfinished neighbours, so as not to leave it behind, and then the order of
 * {@link #HOPS}.
 */
final class Beginner {
  static final List<Hop> HOPS = List.of(Hop.UP_LEFT, Hop.UP_RIGHT, Hop.DOWN_LEFT, Hop.DOWN_RIGHT);

  private Beginner() {}

  /**
   * The number of positions in which the beginner's first choice would lose hops, when a coach
   * stops every such hop and asks for the next choice.
   */
  static int corrections(Waypoint start, Lookahead lookahead, Budget budget) {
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

  /** The legal hops, the favourite first. */
  static List<Hop> choices(Puzzle puzzle) {
    Set<Cube> cubes = Set.copyOf(puzzle.colours().cubes());
    Set<Cube> unfinished =
        cubes.stream()
            .filter(cube -> puzzle.colours().mark(cube) != puzzle.target().mark(cube))
            .collect(Collectors.toSet());
    Map<Cube, Integer> distances = Distances.from(unfinished, cubes);
    Comparator<Cube> favouriteFirst =
        Comparator.<Cube>comparingInt(cube -> distances.getOrDefault(cube, cubes.size()))
            .thenComparingLong(
                cube -> HOPS.stream().filter(hop -> unfinished.contains(hop.from(cube))).count());
    return HOPS.stream()
        .flatMap(hop -> Replay.of(puzzle, Route.of(hop)).landings().stream())
        .sorted(Comparator.comparing(Replay.Landing::to, favouriteFirst))
        .map(Replay.Landing::hop)
        .toList();
  }
}
