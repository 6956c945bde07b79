package hopwise.qbert.play;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds other routes of the same length without a search. Colours do not depend on the order of the
 * landings, so a route that comes back to its start may make that loop backwards, or put it off
 * until it meets the loop again. Discs and enemies can forbid either, so every result is replayed.
 */
final class Reordering {
  private Reordering() {}

  /** A solution or a reordering of it that begins with this hop, if one is found. */
  static Optional<Route> beginningWith(Hop hop, Puzzle puzzle, Route solution) {
    if (solution.beginsWith(hop)) {
      return Optional.of(solution);
    }
    List<Hop> hops = solution.hops();
    List<Cube> path = new ArrayList<>(List.of(puzzle.start()));
    Replay.of(puzzle, solution).landings().forEach(landing -> path.add(landing.to()));
    List<Route> tries = new ArrayList<>();
    for (int back = 1; back <= hops.size(); back++) {
      if (path.get(back).equals(path.get(0))) {
        if (hops.get(back - 1).opposite() == hop) {
          tries.add(loopReversed(hops, back));
        }
        if (back < hops.size() && hops.get(back) == hop) {
          loopPutOff(hops, path, back).ifPresent(tries::add);
        }
      }
    }
    return tries.stream().filter(route -> Replay.of(puzzle, route).solved()).findFirst();
  }

  private static Route loopReversed(List<Hop> hops, int loop) {
    List<Hop> reordered = new ArrayList<>(hops);
    for (int i = 0; i < loop; i++) {
      reordered.set(i, hops.get(loop - 1 - i).opposite());
    }
    return new Route(reordered);
  }

  private static Optional<Route> loopPutOff(List<Hop> hops, List<Cube> path, int loop) {
    for (int later = loop + 1; later < path.size(); later++) {
      int meeting = path.indexOf(path.get(later));
      if (meeting < loop) {
        List<Hop> reordered = new ArrayList<>(hops.subList(loop, later));
        reordered.addAll(hops.subList(meeting, loop));
        reordered.addAll(hops.subList(0, meeting));
        reordered.addAll(hops.subList(later, hops.size()));
        return Optional.of(new Route(reordered));
      }
    }
    return Optional.empty();
  }
}
