package hopwise.bench;

import static hopwise.bench.Report.median;
import static hopwise.bench.Report.require;
import static hopwise.bench.Report.time;

import hopwise.qbert.Cube;
import hopwise.qbert.Enemy;
import hopwise.qbert.Hazard;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Hints;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A* with pattern tables, alone and among enemies that move. The pool is that of a 512 MB heap. */
final class EnemyRows {
  private static final List<Rule> RULES = List.of(Rule.values());
  private static final int LEVELS = 30;

  private final Planner planner = newPlanner();
  private final Report report;

  private EnemyRows(Report report) {
    this.report = report;
  }

  static void measure(Report report) {
    EnemyRows rows = new EnemyRows(report);
    for (int seed = -LEVELS; seed < 0; seed++) {
      rows.plan(level(seed), Algorithm.AUTO, 300);
    }
    rows.fresh();
    rows.besideNearest();
    rows.levels();
    rows.hints();
    rows.snakes(12);
    rows.snakes(24);
    rows.replay();
  }

  private void fresh() {
    double cached = 0;
    double uncached = 0;
    long expanded = 0;
    for (Rule rule : RULES) {
      Puzzle puzzle = Puzzle.fresh(rule, 7);
      Plan plan = plan(puzzle, Algorithm.ASTAR, 5_000);
      require(
          plan.proved() && plan.length() == plan(puzzle, Algorithm.SWEEP, 5_000).length(),
          "ASTAR on " + rule);
      expanded = Math.max(expanded, plan.stats().expanded());
      cached = Math.max(cached, medianOf(21, () -> plan(puzzle, Algorithm.ASTAR, 5_000)));
      uncached =
          Math.max(
              uncached,
              medianOf(5, () -> newPlanner().plan(puzzle, Algorithm.ASTAR, budget(5_000))));
    }
    report.row(
        "`ASTAR`, the fresh 28 cubes, the worst rule",
        time(cached),
        "without cached tables: " + time(uncached),
        "%,d expansions".formatted(expanded));
  }

  /** The pool of a 512 MB heap may end the weaker guide first, which understates the ratio. */
  private void besideNearest() {
    Puzzle puzzle = Puzzle.fresh(Rule.TOGGLE, 6);
    double tables = medianOf(101, () -> plan(puzzle, Algorithm.ASTAR, 5_000));
    Plan nearest = plan(puzzle, Algorithm.ASTAR_NEAREST, 30_000);
    report.faster("`ASTAR`, 6 rows, `TOGGLE`", tables, "`ASTAR_NEAREST`", millis(nearest), 500);
  }

  private void levels() {
    List<Plan> plans =
        IntStream.range(0, LEVELS)
            .mapToObj(seed -> plan(level(seed), Algorithm.AUTO, 5_000))
            .toList();
    report.row(
        LEVELS + " levels of 7 rows with a snake and a ball",
        "median " + time(median(plans.stream().map(EnemyRows::millis).toList())),
        "",
        plans.stream().filter(Plan::proved).count() + " proved");
  }

  /** A hint is asked for before each hop of a game that is won. */
  private void hints() {
    List<Double> times = new ArrayList<>();
    int proved = 0;
    for (int seed = 0; seed < 2 * RULES.size(); seed++) {
      Puzzle puzzle = level(seed);
      Route route = plan(puzzle, Algorithm.AUTO, 1_000).route();
      for (Hop hop : route == null ? List.<Hop>of() : route.hops()) {
        long began = System.nanoTime();
        Hints hints = Hints.of(planner, puzzle, Algorithm.AUTO, budget(200));
        times.add((System.nanoTime() - began) / 1e6);
        proved += hints.hops().stream().allMatch(hint -> hint.plan().proved()) ? 1 : 0;
        puzzle = Replay.of(puzzle, Route.of(hop)).rest();
      }
    }
    report.row(
        times.size() + " hints in those levels, 200 ms each",
        "median " + time(median(times)),
        "",
        proved + " proved for every hop");
  }

  private void snakes(int rows) {
    Enemy snake = new Enemy(List.of(new Cube(rows - 1, rows / 2)), Enemy.Then.CHASE, List.of(2));
    int early = 0;
    int proved = 0;
    double gap = 0;
    for (Rule rule : RULES) {
      Puzzle puzzle = Puzzle.fresh(rule, rows).withEnemies(List.of(snake));
      early += plan(puzzle, Algorithm.AUTO, 1_000).route() == null ? 0 : 1;
      Plan plan = plan(puzzle, Algorithm.AUTO, 5_000);
      proved += plan.proved() ? 1 : 0;
      gap = Math.max(gap, 100.0 * plan.length() / plan.lowerBound() - 100);
    }
    report.row(
        "Fresh %d rows with a half-speed snake, five rules".formatted(rows),
        early + " routes within 1 s",
        "",
        "%d proved; worst gap %.1f%%".formatted(proved, gap));
  }

  private void replay() {
    Puzzle free = Puzzle.fresh(Rule.TOGGLE, 24);
    List<Hazard> hazards =
        free.colours().cubes().stream()
            .skip(6)
            .flatMap(cube -> IntStream.range(0, 16).mapToObj(hop -> new Hazard(hop, cube)))
            .toList();
    Puzzle crowded = free.withAvoid(hazards);
    Route route =
        new Route(
            Collections.nCopies(5_000, List.of(Hop.DOWN_LEFT, Hop.UP_RIGHT)).stream()
                .flatMap(List::stream)
                .toList());
    require(Replay.of(crowded, route).legal(), "an illegal route");
    double among = medianOf(21, () -> Replay.of(crowded, route));
    double alone = medianOf(21, () -> Replay.of(free, route));
    report.row(
        "Replaying 10,000 hops past %,d hazards".formatted(hazards.size()),
        time(among),
        "none: " + time(alone),
        Report.times(among / alone) + " the time");
  }

  /** What a few random hops leave of the arcade's pyramid, with a half-speed snake and a ball. */
  private static Puzzle level(int seed) {
    Random random = RandomPuzzles.random(seed);
    Puzzle fresh = Puzzle.fresh(RULES.get(Math.floorMod(seed, RULES.size())), 7);
    Puzzle puzzle = Replay.of(fresh, Games.wander(fresh, random.nextInt(16), seed)).rest();
    List<Cube> fall = new ArrayList<>(List.of(new Cube(-1, 0), Cube.APEX));
    while (fall.size() < 8) {
      fall.add(
          (random.nextBoolean() ? Hop.DOWN_LEFT : Hop.DOWN_RIGHT).from(fall.get(fall.size() - 1)));
    }
    List<Cube> lairs = new ArrayList<>(puzzle.colours().cubes());
    lairs.removeIf(cube -> Math.abs(cube.row() - puzzle.start().row()) < 2);
    return puzzle.withEnemies(
        List.of(
            new Enemy(
                List.of(lairs.get(random.nextInt(lairs.size()))), Enemy.Then.CHASE, List.of(2)),
            new Enemy(fall, Enemy.Then.LEAVE, List.of(1 + random.nextInt(19), 2))));
  }

  private Plan plan(Puzzle puzzle, Algorithm algorithm, int millis) {
    return planner.plan(puzzle, algorithm, budget(millis));
  }

  private static Planner newPlanner() {
    return new Planner(MemoryPool.forHeap(512 << 20));
  }

  private static Budget budget(int millis) {
    return new Budget(Duration.ofMillis(millis));
  }

  private static double millis(Plan plan) {
    return plan.stats().time().toNanos() / 1e6;
  }

  private static double medianOf(int runs, Supplier<?> work) {
    List<Double> times = new ArrayList<>();
    while (times.size() < runs) {
      long began = System.nanoTime();
      require(work.get() != null, "no result");
      times.add((System.nanoTime() - began) / 1e6);
    }
    return median(times);
  }
}
