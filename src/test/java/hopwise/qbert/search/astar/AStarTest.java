package hopwise.qbert.search.astar;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Enemy;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Search;
import java.util.OptionalInt;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What A* does once its whole queue has outgrown the memory. */
class AStarTest {
  @Property(seed = "1", tries = 300)
  void oneBoundAtATimeLeadsToTheShortestRoute(@ForAll long seed) {
    Puzzle puzzle = Games.small(seed);
    Assume.that(Obstacles.unreachableColour(puzzle).isEmpty());
    OptionalInt shortest = PlainSearch.shortest(puzzle);

    Plan plan = Spaces.search(puzzle, AStarTest::tryEachBound);

    assertThat(Plans.provedLength(puzzle, plan)).as("%s", puzzle).isEqualTo(shortest);
    assertThat(plan.lowerBound()).as("%s", puzzle).isEqualTo(shortest.orElse(Graph.NEVER));
  }

  @Example
  void aLevelWhoseQueueOutgrowsTheImagesHeapIsProved() {
    Puzzle puzzle =
        PuzzleText.of(Rule.CYCLE, "0 02 011 0001 000.0 000000 0000000")
            .target("2 22 222 2222 222.2 222222 2222222")
            .start(3, 3)
            .enemy("-1,0 1,1 2,1 3,2 4,2 5,3 6,3", Enemy.Then.CHASE, 2, 2)
            .build();
    Planner planner = new Planner(MemoryPool.forHeap(218 << 20));

    Plan plan = planner.plan(puzzle, Algorithm.AUTO, Plans.ample());

    assertThat(Plans.provedLength(puzzle, plan)).hasValue(61);
  }

  private static void tryEachBound(Space space, Search search) {
    while (!search.settled()) {
      try (Allowance allowance = search.allowance()) {
        Guide guide = Guide.withoutTables(Algorithm.ASTAR_COUNT, space, allowance);
        new AStar(space, guide, allowance).tryBound(search);
      }
    }
  }
}
