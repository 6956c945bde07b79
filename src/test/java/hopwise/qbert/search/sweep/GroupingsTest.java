package hopwise.qbert.search.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Rule;
import hopwise.qbert.search.model.Graph;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroupingsTest {
  @ParameterizedTest
  @CsvSource({"4, 0.7", "9, 0.85", Pyramid.MAX_ROWS + ", 0.9"})
  void randomEdgesAreAcceptedExactlyWhenTheyAreConnected(int rows, double density) {
    Pyramid finished = Pyramid.filled(rows, 1);
    Puzzle fresh = Puzzle.fresh(Rule.ONCE, rows);
    Puzzle puzzle = new Puzzle(Rule.ONCE, finished, finished, fresh.start(), null, List.of());
    Graph graph = new Graph(puzzle);
    List<Stage> stages = Sweeps.stages(puzzle);
    Groupings groupings = new Groupings(stages, Sweeps.search(puzzle).allowance());
    Random random = new Random(rows);
    Set<Boolean> verdicts = new HashSet<>();

    for (int round = 0; round < 300; round++) {
      int[] groups = IntStream.range(0, graph.places()).toArray();
      Set<Integer> touched = new HashSet<>(Set.of(graph.start()));
      int grouping = groupings.initial()[0];
      for (int i = 0; i < stages.size(); i++) {
        Stage stage = stages.get(i);
        boolean up = stage.up().edge().free() && random.nextDouble() < density;
        boolean down = stage.down().edge().free() && random.nextDouble() < density;
        if (up) {
          join(groups, touched, stage.site().place, stage.up().edge().other().place);
        }
        if (down) {
          join(groups, touched, stage.site().place, stage.down().edge().other().place);
        }
        if (grouping != Groupings.BROKEN) {
          grouping = groupings.after(i, grouping, Contacts.of(up, down, false));
        }
      }
      boolean connected = touched.stream().allMatch(p -> groups[p] == groups[graph.start()]);

      assertThat(grouping != Groupings.BROKEN).isEqualTo(connected);
      verdicts.add(connected);
    }
    assertThat(verdicts).hasSize(2);
  }

  private static void join(int[] groups, Set<Integer> touched, int one, int other) {
    int from = groups[one];
    int to = groups[other];
    Arrays.setAll(groups, place -> groups[place] == from ? to : groups[place]);
    touched.addAll(List.of(one, other));
  }
}
