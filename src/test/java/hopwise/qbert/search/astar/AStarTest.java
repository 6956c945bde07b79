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
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Turns;
import java.util.function.BiConsumer;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each way of running A* alone, with no first route and no other engine, against plain search. */
class AStarTest {
  @Property(seed = "1", tries = 300)
  void aSparingSearchFindsTheShortestRoute(@ForAll long seed) {
    assertSettles(
        seed,
        (hops, turns) ->
            turns.add(hops.outlook(), 1).add(hops.patternTables(), 1).add(hops.astar(), 1));
  }

  @Property(seed = "3", tries = 200)
  void theSweepAloneGuidesItToTheShortestRoute(@ForAll long seed) {
    assertSettles(
        seed,
        (hops, turns) ->
            turns
                .add(hops.sweepWithoutEnemies(), 1)
                .add(hops.outlook(), 1)
                .add(hops.astarGuidedByTheSweep(), 1));
  }

  @Example
  void aLevelWhoseWholeQueueWouldOutgrowTheImagesHeapIsProved() {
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

  private static void assertSettles(long seed, BiConsumer<HopEngines, Turns> engines) {
    Puzzle puzzle = Games.amongEnemies(seed);
    Graph graph = new Graph(puzzle);
    Assume.that(Obstacles.find(puzzle, graph).isEmpty());

    Plan plan =
        Plans.ALONE.run(
            puzzle,
            Plan.unknown(Algorithm.ASTAR),
            Plans.ample(),
            search -> {
              try (HopEngines hops = new HopEngines(puzzle, graph, search, new Crew(1))) {
                Turns turns = new Turns(search, 4);
                engines.accept(hops, turns);
                turns.run();
              }
            });

    assertThat(Plans.provedLength(puzzle, plan))
        .as("%s", puzzle)
        .isEqualTo(PlainSearch.shortest(puzzle));
  }
}
