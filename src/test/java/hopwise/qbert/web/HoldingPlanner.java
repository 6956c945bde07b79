package hopwise.qbert.web;

import hopwise.qbert.Cube;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;
import hopwise.qbert.search.run.Search;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.springframework.context.annotation.Primary;
import org.springframework.stereotype.Component;

/**
 * The planner of every service that tests start. It is the real one, except that it never proves a
 * {@code ONCE} puzzle that must end on row 9, col 4. That search gets the real first route and
 * bound, and then holds its thread and some memory, asleep, until its budget or the test ends it.
 */
@Component
@Primary
public class HoldingPlanner extends Planner {
  private static final Cube HELD_END = new Cube(9, 4);

  private final MemoryPool pool;
  private final AtomicInteger searches = new AtomicInteger();
  private volatile boolean holding = true;

  HoldingPlanner(MemoryPool pool) {
    super(pool);
    this.pool = pool;
  }

  /** Copies this class to a new class path entry in the folder, and returns that entry. */
  public static Path copyTo(Path folder) throws IOException {
    String name = HoldingPlanner.class.getName().replace('.', '/') + ".class";
    Path copy = folder.resolve("held").resolve(name);
    Files.createDirectories(copy.getParent());
    try (InputStream bytes = HoldingPlanner.class.getResourceAsStream("/" + name)) {
      Files.copy(bytes, copy);
    }
    return folder.resolve("held");
  }

  /** While this is false, held searches end as if their time were up. */
  public void hold(boolean holding) {
    this.holding = holding;
  }

  /** How many held searches have begun. */
  public int searches() {
    return searches.get();
  }

  @Override
  public Plan resume(
      Puzzle puzzle, Algorithm algorithm, Plan known, Budget budget, Progress progress) {
    if (puzzle.rule() != Rule.ONCE || !HELD_END.equals(puzzle.end())) {
      return super.resume(puzzle, algorithm, known, budget, progress);
    }
    searches.incrementAndGet();
    Plan first = super.resume(puzzle, algorithm, known, new Budget(Duration.ZERO), new Progress());
    Plan open =
        known
            .withRoute(first.route())
            .withBound(Math.min(first.lowerBound(), first.length() - 1), first.proof());
    Search search = new Search(puzzle, open, budget, pool);
    search.reportTo(progress);
    return search.run(
        () -> {
          try (Allowance memory = search.allowance()) {
            memory.spend(1);
            while (holding) {
              search.expand();
              search.check();
              LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
            throw new LimitReached(Limit.TIME);
          }
        });
  }
}
