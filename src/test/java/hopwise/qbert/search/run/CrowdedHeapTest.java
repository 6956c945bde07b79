package hopwise.qbert.search.run;

import static hopwise.qbert.play.Plans.ample;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.web.Client;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Real searches, in the pool of a 256 MB heap. */
@Tag("ci")
class CrowdedHeapTest {
  private final MemoryPool pool = MemoryPool.forHeap(256 << 20);
  private final Planner planner = new Planner(pool);

  @Test
  void aSearchThatFitsIsProvedBesideEightThatEachWantEverything() {
    List<CompletableFuture<Plan>> greedy =
        Stream.generate(() -> start(Puzzle.fresh(Rule.TOGGLE, 7), Algorithm.DIJKSTRA))
            .limit(8)
            .toList();
    Client.patiently()
        .pollInterval(Duration.ofMillis(1))
        .until(() -> pool.used() > pool.capacity() / 2);

    Plan plan = start(Puzzle.fresh(Rule.ONCE, 6), Algorithm.ASTAR_NEAREST).join();

    assertThat(plan.status()).isEqualTo(PlanStatus.OPTIMAL);
    assertThat(plan.length()).isEqualTo(23);
    assertThat(greedy).map(other -> other.join().limit()).containsOnly(Limit.MEMORY);
    assertThat(pool.used()).isZero();
  }

  private CompletableFuture<Plan> start(Puzzle puzzle, Algorithm engine) {
    Budget budget = ample();
    return CompletableFuture.supplyAsync(
        () -> planner.plan(puzzle, engine, budget), task -> new Thread(task).start());
  }
}
