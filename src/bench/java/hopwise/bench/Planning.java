package hopwise.bench;

import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The JMH benchmark of one plan, from a puzzle to its replayed route, with no cache. */
@State(Scope.Thread)
public class Planning {
  /** Ample for any solver on a small pyramid. */
  static final int SECONDS = 60;

  private static final Planner PLANNER =
      new Planner(MemoryPool.forHeap(Runtime.getRuntime().maxMemory()));

  /** See {@link #puzzle(String)}. */
  @Param("TOGGLE 7")
  public String name;

  private Puzzle puzzle;

  @Setup
  public void setUp() {
    puzzle = puzzle(name);
  }

  @Benchmark
  public Plan provePlan() {
    Plan plan = plan(puzzle, Algorithm.AUTO, SECONDS);
    Report.require(plan.proved(), "not proved");
    return plan;
  }

  /**
   * {@code "CYCLE 12"} is that fresh pyramid; {@code "mixed 3"} the 7-row position of that seed;
   * and a single word one of the {@link ShapeRows}.
   */
  static Puzzle puzzle(String name) {
    String[] words = name.split(" ", -1);
    if (words.length == 1) {
      return ShapeRows.puzzle(name);
    }
    int number = Integer.parseInt(words[1]);
    return words[0].equals("mixed")
        ? RandomPuzzles.mixed(number, 7, 7)
        : Puzzle.fresh(Rule.valueOf(words[0]), number);
  }

  static Plan plan(Puzzle puzzle, Algorithm algorithm, int seconds) {
    return PLANNER.plan(puzzle, algorithm, new Budget(Duration.ofSeconds(seconds)));
  }

  /** Plans a variety of puzzles, so that the JIT has seen what a running service's has. */
  static void warmUp() {
    for (int seed = 1000; seed < 9000; seed++) {
      plan(RandomPuzzles.mixed(seed, 7, 7), Algorithm.AUTO, 1);
    }
  }

  /** The mean milliseconds in this JVM, whose compiled code is not fitted to the one puzzle. */
  static double millis(String name) throws RunnerException {
    Options options =
        new OptionsBuilder()
            .include(Planning.class.getName())
            .param("name", name)
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MILLISECONDS)
            .warmupIterations(3)
            .warmupTime(TimeValue.milliseconds(100))
            .measurementIterations(5)
            .measurementTime(TimeValue.milliseconds(100))
            .forks(0)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    return new Runner(options).runSingle().getPrimaryResult().getScore();
  }
}
