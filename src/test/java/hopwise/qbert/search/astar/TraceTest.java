package hopwise.qbert.search.astar;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TraceTest {
  private static final int ALL = 10_000;

  @Property(seed = "1", tries = 60)
  void aStudentsProgramMakesTheSameExpansionsInTheSameOrder(
      @ForAll long seed,
      @ForAll Rule rule,
      @ForAll @IntRange(max = 4) int weight,
      @ForAll @IntRange(max = 2) int offset) {
    Puzzle fresh =
        RandomPuzzles.withEnemies(
            seed, PuzzleText.fresh(rule, 3).discs("L2").build(), Math.floorMod(seed, 2));
    Puzzle puzzle = Replay.of(fresh, Games.wander(fresh, 3, seed)).rest();
    Trace.Settings settings = new Trace.Settings(Algorithm.ASTAR_COUNT, weight, offset, ALL);

    Trace trace = Plans.PLANNER.trace(puzzle, settings, Plans.ample());

    List<Entry> expected = textbook(puzzle, settings);
    assertThat(trace.steps()).isEqualTo(expected.stream().map(Entry::step).toList());
    for (int i = 0; i < expected.size(); i++) {
      assertThat(trace.colours(puzzle, i)).isEqualTo(expected.get(i).puzzle.colours().rows());
    }
    assertThat(trace.expanded()).isEqualTo(trace.steps().size());
  }

  @Property(seed = "2", tries = 150)
  void withNoOtherBoundOrRouteEachGuideFindsAShortestRoute(@ForAll long seed) {
    Puzzle puzzle = Games.small(seed);
    int shortest = PlainSearch.shortest(puzzle).orElse(-1);

    for (Algorithm algorithm : List.of(Algorithm.ASTAR, Algorithm.ASTAR_NEAREST)) {
      Trace trace =
          Plans.PLANNER.trace(puzzle, new Trace.Settings(algorithm, 1, 0, 0), Plans.ample());

      assertThat(trace.limit()).isNull();
      assertThat(trace.route() == null ? -1 : trace.route().length())
          .as("%s", puzzle)
          .isEqualTo(shortest);
    }
  }

  @Test
  void aTraceThatIsCutShortKeepsItsWorkAndSaysSo() {
    Trace.Settings settings = new Trace.Settings(Algorithm.DIJKSTRA, 1, 0, 50);

    Trace trace = Plans.ALONE.trace(Puzzle.fresh(Rule.TOGGLE, 7), settings, Plans.cutAfter(5));

    assertThat(trace.limit()).isEqualTo(Limit.TIME);
    assertThat(trace.route()).isNull();
    assertThat(trace.steps()).hasSize(50);
  }

  private record Entry(Puzzle puzzle, Trace.Step step, int number) {}

  /** A* as the manual describes it, on the game's own positions. */
  private static List<Entry> textbook(Puzzle start, Trace.Settings settings) {
    PriorityQueue<Entry> queue =
        new PriorityQueue<>(
            Comparator.comparingInt((Entry entry) -> entry.step.g() + entry.step.h())
                .thenComparingInt(entry -> -entry.step.g())
                .thenComparingInt(Entry::number));
    Map<Puzzle, Integer> fewest = new HashMap<>(Map.of(start, 0));
    queue.add(
        new Entry(start, new Trace.Step(null, null, start.start(), 0, h(start, settings)), 0));
    List<Entry> steps = new ArrayList<>();
    for (int queued = 1; !queue.isEmpty(); ) {
      Entry entry = queue.remove();
      if (entry.step.g() == fewest.get(entry.puzzle)) {
        steps.add(entry);
        if (entry.puzzle.solved()) {
          break;
        }
        for (Hop hop : Hop.ALL) {
          Replay made = Replay.of(entry.puzzle, Route.of(hop));
          int g = entry.step.g() + 1;
          if (made.legal() && g < fewest.getOrDefault(made.rest(), Integer.MAX_VALUE)) {
            fewest.put(made.rest(), g);
            Trace.Step step =
                new Trace.Step(
                    steps.size() - 1, hop, made.rest().start(), g, h(made.rest(), settings));
            queue.add(new Entry(made.rest(), step, queued++));
          }
        }
      }
    }
    return steps;
  }

  private static int h(Puzzle puzzle, Trace.Settings settings) {
    int landings = 0;
    for (Cube cube : puzzle.colours().cubes()) {
      landings += puzzle.rule().highestColour() - puzzle.colours().colour(cube);
    }
    return puzzle.solved() ? 0 : settings.weight() * landings + settings.offset();
  }
}
