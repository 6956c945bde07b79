package hopwise.qbert.play.pilot;

import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.ample;
import static hopwise.qbert.play.Plans.cutAfter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import hopwise.qbert.Cube;
import hopwise.qbert.Drift;
import hopwise.qbert.Enemies;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hop;
import hopwise.qbert.Pace;
import hopwise.qbert.PlainRisks;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Risks;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.MemoryPool;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RisksTest {
  @Property(seed = "1", tries = 150)
  void everyMovesRiskIsThatOfListingEveryOutcome(
      @ForAll long seed,
      @ForAll @IntRange(min = 3, max = 5) int rows,
      @ForAll @IntRange(min = 1, max = 4) int enemies,
      @ForAll @IntRange(min = 1, max = 6) int turns) {
    Puzzle puzzle = crowded(seed, rows, enemies);
    PlainRisks twin = new PlainRisks();
    Budget budget = ample();

    try (Allowance allowance = PLANNER.allowance(budget)) {
      Risks risks = Risks.ofCapture(Situations.ofSurvival(puzzle, allowance), budget, allowance);
      for (Hop move : Hop.ALL) {
        assertThat(risks.ofFirstMove(MoveGraph.move(move), turns))
            .as("%s in %s", move, puzzle)
            .isCloseTo(twin.ofMove(puzzle, move, turns), within(1e-12));
      }
    }
  }

  @Property(seed = "2", tries = 60)
  void whereverTheBudgetIsCutTheRisksAreExactForTheLookahead(
      @ForAll long seed, @ForAll @IntRange(max = 30) int checks) {
    Puzzle puzzle = crowded(seed, 3, 2);
    PlainRisks twin = new PlainRisks();

    Odds risks = Pilot.advise(PLANNER, puzzle, Route.of(), cutAfter(checks)).risks();

    Map<Hop, FirstMove> moves = FirstMove.allOf(puzzle);
    assertThat(risks.byMove().keySet()).isEqualTo(moves.keySet());
    moves.forEach(
        (hop, move) ->
            assertThat(risks.of(hop))
                .as("%s in %s", hop, puzzle)
                .isCloseTo(
                    move.finishes() ? 0 : twin.ofMove(puzzle, hop, risks.turns()), within(1e-12)));
  }

  @Test
  void aRepeatedWordIsLikelierAndTheFinishingMoveHasNoRisk() {
    Enemy ball = wanderer(new Cube(0, 0), Drift.DL, Drift.DL, Drift.DL, Drift.DR);
    Puzzle open = onCube(new Cube(2, 1), "0", "00", "000").withEnemies(List.of(ball));
    Puzzle nearlyDone = onCube(new Cube(2, 1), "1", "01", "111").withEnemies(List.of(ball));

    assertThat(Pilot.advise(PLANNER, open, Route.of(), ample()).risks().byMove())
        .isEqualTo(Map.of(Hop.UP_LEFT, 0.75, Hop.UP_RIGHT, 0.25));
    Advice last = Pilot.advise(PLANNER, nearlyDone, Route.of(), ample());
    assertThat(last.risks().byMove()).isEqualTo(Map.of(Hop.UP_LEFT, 0.0, Hop.UP_RIGHT, 0.25));
    assertThat(last.intended()).isEqualTo(Route.of(Hop.UP_LEFT));
    assertThat(last.threats()).containsExactly(new Cube(1, 0), new Cube(1, 1));
  }

  /** One turn of these has 6⁸ outcomes, so not even the second turn can be listed. */
  @Test
  void eightWanderersOnTheLargestPyramidGetAShorterLookaheadAndAllMemoryIsGivenBack() {
    List<Enemy> swarm =
        IntStream.range(0, Enemy.MOST)
            .mapToObj(i -> wanderer(new Cube(2 + i / 3, 1 + i % 3 / 2), Drift.values()))
            .toList();
    Puzzle puzzle = Puzzle.fresh(Rule.ONCE, 24).withEnemies(swarm);
    MemoryPool pool = new MemoryPool(16 << 20);

    for (Budget budget : List.of(cutAfter(20), cutAfter(2000))) {
      Advice advice = Pilot.advise(new Planner(pool), puzzle, Route.of(), budget);

      assertThat(advice.risks().turns()).isBetween(1, Pilot.LOOKAHEAD - 1);
      assertThat(advice.direction()).isIn(Hop.DOWN_LEFT, Hop.DOWN_RIGHT);
      assertThat(pool.used()).isZero();
    }
  }

  /**
   * No outcome is handed over, so no budget is checked. Allocation shows the work, on any machine.
   */
  @Test
  void aTurnThatTheLastEnemyIsSureToEndIsNotSearchedForOutcomes() {
    List<Enemy> swarm = new ArrayList<>();
    while (swarm.size() < Enemy.MOST - 1) {
      swarm.add(wanderer(new Cube(12, 6), Drift.values()));
    }
    swarm.add(wanderer(new Cube(1, 1), Drift.DL));
    Enemies enemies = Enemies.of(Puzzle.fresh(Rule.ONCE, 24).withEnemies(swarm));
    ThreadMXBean thread = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    List<Enemies> outcomes = new ArrayList<>();

    long before = thread.getCurrentThreadAllocatedBytes();
    enemies.forEachOutcome(new Cube(2, 1), (outcome, chance) -> outcomes.add(outcome));

    assertThat(thread.getCurrentThreadAllocatedBytes() - before).isLessThan(1 << 20);
    assertThat(outcomes).isEmpty();
  }

  /** Holes, discs, {@code avoid} and enemies of every kind, of which most wander. */
  static Puzzle crowded(long seed, int rows, int enemies) {
    Puzzle board = RandomPuzzles.anywhere(seed, rows, 2);
    Puzzle level = RandomPuzzles.withHazards(seed, board, seed % 3 == 0 ? 1 : 0);
    return RandomPuzzles.withWander(
        seed,
        RandomPuzzles.withWaitsAndCycles(seed, RandomPuzzles.withEnemies(seed, level, enemies)));
  }

  static Enemy wanderer(Cube at, Drift... words) {
    return new Enemy(List.of(at), Enemy.Then.LEAVE, Pace.of(List.of(1), 1), null, List.of(words));
  }

  static Puzzle onCube(Cube start, String... colours) {
    return new Puzzle(
        Rule.ONCE,
        new Pyramid(List.of(colours)),
        Pyramid.filled(colours.length, 1),
        start,
        null,
        List.of());
  }
}
