package hopwise.qbert.search.enemies;

import hopwise.input.Count;
import hopwise.qbert.Cube;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Proof;
import hopwise.qbert.search.run.Search;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Says in a designer's words why the situations leave no route. A cube is only blamed if the level
 * would still be impossible with every other cube's colour ignored.
 */
public final class Cause {
  /** A reason is worth a few hundredths of a second, and these take about that. */
  private static final int MOST_SITUATIONS = 30_000;

  private static final int MOST_STATES = 200_000;

  /**
   * Beyond this many turns, the cubes that he cannot reach say more than the length of his life.
   */
  private static final int LONGEST_SHORT_LIFE = 20;

  /** In this many turns he cannot get clear of the cubes around his own. */
  private static final int BOXED_IN_LIFE = 2;

  private final Survey survey;
  private final Graph graph;
  private final Search search;

  private Cause(Survey survey, Search search) {
    this.survey = survey;
    this.search = search;
    graph = survey.moves.graph();
  }

  /** Why the puzzle has no route, if its situations are few enough to list and show that. */
  public static Optional<Proof> find(Puzzle puzzle, Graph graph, Search search) {
    try (Allowance allowance = search.allowance()) {
      Situations situations = Situations.ofRoutes(puzzle, graph, allowance);
      return shortLife(situations, search)
          .or(
              () ->
                  situations
                      .all(MOST_SITUATIONS, search::check)
                      .map(moves -> new Cause(new Survey(moves, search::check, allowance), search))
                      .flatMap(cause -> cause.outOfReach().or(cause::beyondTheTable)));
    }
  }

  /** If he cannot live for long enough to make the landings, no other cube is to blame. */
  private static Optional<Proof> shortLife(Situations situations, Search search) {
    Packing packing = new Packing(situations.graph());
    int needed = packing.needed(packing.initial());
    int enough = Math.max(0, Math.min(needed - 1, LONGEST_SHORT_LIFE));
    int life = new Survival(situations, search::check).turns(Situations.START, enough);
    if (life == enough) {
      return Optional.empty();
    }
    return Optional.of(
        life <= BOXED_IN_LIFE
            ? boxedIn(situations.graph())
            : Proof.bySearch(
                "every route meets an enemy within %d turns, and the cubes need %d landings"
                    .formatted(life + 1, needed)));
  }

  /** Of the cubes that he cannot reach, the nearest to him is the one where the way is barred. */
  private Optional<Proof> outOfReach() {
    int[] hops = graph.hopsFrom(graph.start());
    return IntStream.range(0, graph.places())
        .filter(it -> graph.demand(it).need() > 0 || (it == graph.end() && it != graph.start()))
        .filter(place -> survey.pens.isOutOfReach(place, Situations.START))
        .boxed()
        .min(Comparator.comparingInt(place -> hops[place]))
        .map(place -> isBoxedIn() ? boxedIn(graph) : blame(place, "can never be reached alive"));
  }

  /** Whether his own cube is the only one from which he ever has a move. */
  private boolean isBoxedIn() {
    MoveGraph moves = survey.moves;
    boolean livesOn = false;
    for (int arc = 0; arc < moves.heads().length; arc++) {
      int from = moves.places()[MoveGraph.tail(arc)];
      livesOn |= moves.heads()[arc] != Graph.NOWHERE && from != graph.start();
    }
    return !livesOn;
  }

  private static Proof boxedIn(Graph graph) {
    Cube cube = graph.cube(graph.start());
    return new Proof(
        "OBSTACLE",
        "Q*bert is boxed in on " + cube + ", and cannot get away from there alive",
        cube);
  }

  /** Drops all that the table can do without and still show that there is no route. */
  private Optional<Proof> beyondTheTable() {
    int[] watched = survey.hardestCubes();
    if (!isImpossible(watched, true)) {
      return Optional.empty();
    } else if (!isImpossible(watched, false)) {
      return Optional.of(
          Proof.bySearch(
              "Q*bert gets past only in a rhythm that ties the cubes' colours together, and that"
                  + " never gives all of them their targets at once"));
    }
    for (int place : survey.hardestCubes()) {
      int[] fewer = Arrays.stream(watched).filter(other -> other != place).toArray();
      watched = isImpossible(fewer, false) ? fewer : watched;
    }
    return Optional.of(watched.length == 0 ? beyondTheEnd() : unfinishable(watched));
  }

  private Proof beyondTheEnd() {
    return blame(graph.end(), "is the end, and can never be reached alive");
  }

  private Proof unfinishable(int[] places) {
    String goal = graph.end() == Graph.NOWHERE ? "" : " and then reaching the end";
    if (places.length > 1) {
      String others =
          Arrays.stream(places)
              .skip(1)
              .mapToObj(place -> "the one at " + graph.cube(place))
              .collect(Collectors.joining(" and "));
      return blame(
          places[0],
          "cannot be finished together with " + others + ": Q*bert cannot survive that" + goal);
    }
    int need = graph.demand(places[0]).need();
    return blame(
        places[0],
        need == 0
            ? "must be landed on, and Q*bert cannot survive giving it its colour back" + goal
            : "needs %s, and Q*bert cannot survive making %s%s"
                .formatted(Count.of(need, "landing"), need == 1 ? "it" : "them", goal));
  }

  private boolean isImpossible(int[] watched, boolean withInvariants) {
    try (Allowance allowance = search.allowance()) {
      return survey
          .table(watched, withInvariants, MOST_STATES, allowance)
          .filter(table -> table.turns(survey.start(), Situations.START) == Graph.NEVER)
          .isPresent();
    }
  }

  private Proof blame(int place, String fault) {
    Cube cube = graph.cube(place);
    return new Proof("OBSTACLE", "the cube at " + cube + " " + fault, cube);
  }
}
