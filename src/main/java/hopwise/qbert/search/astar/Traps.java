package hopwise.qbert.search.astar;

import hopwise.input.Count;
import hopwise.qbert.Cube;
import hopwise.qbert.Enemy;
import hopwise.qbert.Puzzle;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Proof;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Reasons why the enemies leave no route, which name the cubes that a designer should look at. Each
 * is what the pattern table of one cube says, when that table knows the enemies.
 */
final class Traps {
  /** With more situations than this, no table that knows the enemies is worth its time. */
  static final int MOST_SITUATIONS = 200_000;

  private static final String CAUGHT = "every route that finishes the cubes meets an enemy";
  private static final int MOST_DISCS = 3;

  /** A table for each cube is made only while cubes times situations are within this. */
  private static final int MOST_WORK = 2_000_000;

  private final Space space;
  private final Search search;

  /** The enemies that are still to be tried alone. */
  private final List<Enemy> untried = new ArrayList<>();

  private boolean triedAll;

  Traps(Space space, Search search) {
    this.space = space;
    this.search = search;
    if (space.puzzle().enemies().size() > 1 || !space.puzzle().avoid().isEmpty()) {
      untried.addAll(space.puzzle().enemies());
    }
  }

  /**
   * The proof of a bound that A* has reached. If it is that there is no route, it tries to say why.
   */
  static Proof proof(Space space, int bound, Search search) {
    if (bound < Graph.NEVER || !space.puzzle().hasEnemies()) {
      return Proof.bySearch(bound);
    }
    try {
      return space
          .situations()
          .all(MOST_SITUATIONS, search::check)
          .flatMap(new Traps(space, search)::find)
          .orElse(Proof.bySearch(CAUGHT));
    } catch (LimitReached reached) {
      return Proof.bySearch(CAUGHT);
    }
  }

  /** A trap among all the enemies, whose situations these are. It looks only once. */
  Optional<Proof> ofAll(HopGraph hops) {
    untried.clear();
    Optional<Proof> trap = triedAll ? Optional.empty() : find(hops);
    triedAll = true;
    return trap;
  }

  /**
   * A trap that one enemy sets alone, which the others cannot undo. Several enemies have too many
   * situations to list, so each is tried as soon as its own are within a share of so many.
   */
  Optional<Proof> ofEach(int situations) {
    for (Enemy enemy : List.copyOf(untried)) {
      Puzzle alone = space.puzzle().withoutEnemies().withEnemies(List.of(enemy));
      try (Allowance allowance = search.allowance()) {
        Optional<HopGraph> hops =
            new Situations(alone, space.graph(), allowance)
                .all(situations / untried.size(), search::check);
        hops.ifPresent(all -> untried.remove(enemy));
        Optional<Proof> trap = hops.flatMap(this::find);
        if (trap.isPresent()) {
          return trap;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Proof> find(HopGraph hops) {
    return outOfReach(hops).or(() -> deadEnds(hops));
  }

  private static Optional<Proof> outOfReach(HopGraph hops) {
    Graph graph = hops.graph();
    boolean[] landedOn = new boolean[graph.places()];
    Arrays.stream(hops.heads())
        .filter(head -> head != Graph.NOWHERE)
        .forEach(head -> landedOn[hops.places()[head]] = true);
    for (int place = 0; place < landedOn.length; place++) {
      boolean needed =
          graph.demand(place).need() > 0 || (place == graph.end() && place != graph.start());
      if (needed && !landedOn[place]) {
        return blame(graph.cube(place), "can never be reached alive");
      }
    }
    return Optional.empty();
  }

  private Optional<Proof> deadEnds(HopGraph hops) {
    Graph graph = space.graph();
    if (graph.places() * hops.size() > MOST_WORK) {
      return Optional.empty();
    }
    List<Cube> last = new ArrayList<>();
    for (int place = 0; place < graph.places(); place++) {
      int need = graph.demand(place).need();
      if (need > 0 && graph.reachable(place)) {
        search.check();
        Ends ends = ends(hops, place);
        if (!ends.there && !ends.elsewhere) {
          String landings = Count.of(need, "landing");
          String goal = graph.end() == Graph.NOWHERE ? "" : " and then reaching the end";
          return blame(
              graph.cube(place),
              "needs "
                  + landings
                  + ", and Q*bert cannot survive making "
                  + (need == 1 ? "it" : "them")
                  + goal);
        } else if (!ends.elsewhere && graph.end() == Graph.NOWHERE) {
          last.add(graph.cube(place));
        }
      }
    }
    return last.size() < 2
        ? Optional.empty()
        : blame(
            last.get(0),
            "cannot be left alive once it is finished, nor can the one at %s, and a route ends on only one"
                .formatted(last.get(1)));
  }

  /** Where a route that finishes a cube can end. */
  private record Ends(boolean there, boolean elsewhere) {}

  private Ends ends(HopGraph hops, int place) {
    int[] cube = {place};
    int[] discs = Patterns.discs(space.graph(), cube, MOST_DISCS);
    Pattern pattern = Pattern.of(hops, space.packing(), cube, discs, Patterns.radix(space.graph()));
    long[] bits = space.packing().initial();
    int colouring = 0;
    for (int i = 0; i < pattern.digits().length; i++) {
      colouring += Packing.get(bits, pattern.digits()[i]) * pattern.shape().weight(i);
    }
    try (Allowance allowance = search.allowance()) {
      allowance.spend(PatternCache.bytes(pattern.shape()));
      long figures =
          new PatternTable(pattern.shape(), search::check)
              .figures(colouring, pattern.spots()[Situations.START]);
      return new Ends(
          Figures.get(figures, Figures.INSIDE + Figures.BOTH) < Graph.NEVER,
          Figures.get(figures, Figures.BOTH) < Graph.NEVER);
    }
  }

  private static Optional<Proof> blame(Cube cube, String fault) {
    return Obstacles.blame(cube, "the cube at " + cube + " " + fault);
  }
}
