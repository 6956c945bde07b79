package hopwise.qbert.search.astar;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Cube;
import hopwise.qbert.Enemy;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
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
import java.util.List;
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

    Plan plan =
        Plans.ALONE.run(
            puzzle,
            Plan.unknown(Algorithm.ASTAR),
            Plans.ample(),
            search -> {
              while (!search.settled()) {
                tryBound(puzzle, search);
              }
            });

    assertThat(plan.proved()).as("%s", puzzle).isTrue();
    assertThat(plan.lowerBound()).as("%s", puzzle).isEqualTo(shortest.orElse(Graph.NEVER));
  }

  @Example
  void aLevelWhoseQueueOutgrowsTheImagesHeapIsProved() {
    Pyramid colours = new Pyramid(List.of("0", "02", "011", "0001", "000.0", "000000", "0000000"));
    Pyramid target = new Pyramid(List.of("2", "22", "222", "2222", "222.2", "222222", "2222222"));
    List<Cube> fall =
        List.of(
            new Cube(-1, 0),
            new Cube(1, 1),
            new Cube(2, 1),
            new Cube(3, 2),
            new Cube(4, 2),
            new Cube(5, 3),
            new Cube(6, 3));
    List<Enemy> egg = List.of(new Enemy(fall, Enemy.Then.CHASE, List.of(2, 2), null));
    Puzzle puzzle =
        new Puzzle(
            Rule.CYCLE,
            colours,
            target,
            new Cube(3, 3),
            null,
            List.of(),
            Cube.APEX,
            List.of(),
            egg);

    Planner planner = new Planner(MemoryPool.forHeap(218 << 20));
    Plan plan = planner.resume(puzzle, Algorithm.AUTO, Plan.unknown(Algorithm.AUTO), Plans.ample());

    assertThat(plan.proved()).isTrue();
    assertThat(plan.length()).isEqualTo(61);
  }

  private static void tryBound(Puzzle puzzle, Search search) {
    try (Allowance allowance = search.allowance()) {
      Space space = new Space(puzzle, new Graph(puzzle), allowance);
      Guide guide = Guide.withoutTables(Algorithm.ASTAR_COUNT, space, allowance);
      new AStar(space, guide, allowance).tryBound(search);
    }
  }
}
