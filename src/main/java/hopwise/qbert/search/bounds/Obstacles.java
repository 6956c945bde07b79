package hopwise.qbert.search.bounds;

import hopwise.qbert.Cube;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Demand;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Proof;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Proofs that there is no route which a player can check by eye. */
public final class Obstacles {
  private static final String CUT_OFF =
      "is cut off: every way there crosses a missing cube or one that a landing would spoil";

  private Obstacles() {}

  /** Why the puzzle has no route, if the reason is a simple one. */
  public static Optional<Proof> find(Puzzle puzzle, Graph graph) {
    return unreachableColour(puzzle)
        .or(() -> cutOff(graph))
        .or(() -> tooFewNeighbours(graph))
        .or(() -> imbalance(graph));
  }

  /** An obstacle in these words, which blame that cube if there is one. */
  public static Optional<Proof> blame(@Nullable Cube cube, String words) {
    return Optional.of(new Proof("OBSTACLE", words, cube));
  }

  /** The one obstacle that a {@link Graph} does not show, so no search would find it. */
  public static Optional<Proof> unreachableColour(Puzzle puzzle) {
    for (Cube cube : puzzle.colours().cubes()) {
      int colour = puzzle.colours().colour(cube);
      int target = puzzle.target().colour(cube);
      if (Demand.of(puzzle, cube).isEmpty()) {
        return blame(
            cube,
            "the cube at %s has colour %d, which %s never turns into its target colour %d"
                .formatted(cube, colour, puzzle.rule(), target));
      }
    }
    return Optional.empty();
  }

  private static Optional<Proof> cutOff(Graph graph) {
    int[] hops = graph.hopsFrom(graph.start());
    for (int place = 0; place < graph.places(); place++) {
      if (hops[place] == Graph.NEVER && graph.demand(place).need() > 0) {
        return blame(
            graph.cube(place),
            place == graph.start()
                ? "the start cube needs a landing, but Q*bert cannot hop off it and come back"
                : "the cube at %s needs a landing but %s".formatted(graph.cube(place), CUT_OFF));
      }
    }
    int end = graph.end();
    if (end == Graph.NOWHERE || graph.reachable(end)) {
      return Optional.empty();
    }
    String fault =
        graph.demand(end).equals(Demand.NONE)
            ? "would lose its target colour for good if Q*bert landed on it"
            : CUT_OFF;
    return blame(graph.cube(end), "the end cube (%s) %s".formatted(graph.cube(end), fault));
  }

  /** Every landing is a departure from a neighbour, and some neighbours allow only a few. */
  private static Optional<Proof> tooFewNeighbours(Graph graph) {
    int[] supply = new int[graph.places()];
    for (int arc = 0; arc < 4 * graph.places(); arc++) {
      if (graph.head(arc) != Graph.NOWHERE) {
        Demand from = graph.demand(Graph.tail(arc));
        int first = Graph.tail(arc) == graph.start() ? 1 : 0;
        supply[graph.head(arc)] += from.period() > 0 ? Graph.NEVER : from.need() + first;
      }
    }
    for (int place = 0; place < supply.length; place++) {
      if (supply[place] < graph.demand(place).need()) {
        return blame(
            graph.cube(place),
            "the cube at %s needs %d landings, but that many would spoil the cubes next to it"
                .formatted(graph.cube(place), graph.demand(place).need()));
      }
    }
    return Optional.empty();
  }

  private static Optional<Proof> imbalance(Graph graph) {
    if (Balance.lowerBound(graph) < Graph.NEVER) {
      return Optional.empty();
    }
    String arrivalRows = graph.cube(graph.discsLandOn()).row() % 2 == 0 ? "even" : "odd";
    return blame(
        null,
        ("even and odd rows cannot balance: hops alternate between them%s, but the even rows need %s"
                + " and the odd rows %s, which no route from this start%s can do")
            .formatted(
                graph.discCount() == 0 ? "" : " (all but rides from " + arrivalRows + " rows)",
                Balance.inWords(Balance.landings(graph, 0)),
                Balance.inWords(Balance.landings(graph, 1)),
                graph.end() == Graph.NOWHERE ? "" : " to this end"));
  }
}
