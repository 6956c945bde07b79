package hopwise.bench;

import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The planner alone, given five seconds: its worst cases, and how far its proofs reach. */
final class PositionRows {
  private PositionRows() {}

  static void measure(Report report) {
    Planning.warmUp();
    survey(report, "7 rows with 1 to 7 discs", 1000, seed -> RandomPuzzles.withDiscs(seed, 7, 7));
    for (int rows : new int[] {10, 12, 16, 24}) {
      survey(
          report,
          rows + " rows with up to 3 discs",
          rows <= 12 ? 100 : 20,
          seed -> RandomPuzzles.mixed(seed, rows, 3));
    }
  }

  private static void survey(Report report, String what, int count, IntFunction<Puzzle> puzzles) {
    List<Result> results =
        IntStream.range(0, count).mapToObj(puzzles).map(PositionRows::plan).toList();
    List<Double> times = results.stream().map(Result::millis).sorted().toList();
    List<Double> gaps =
        results.stream()
            .filter(result -> !result.proved() && result.length() < Graph.NEVER)
            .map(Result::gap)
            .sorted()
            .toList();
    long proved = results.stream().filter(Result::proved).count();
    String note =
        "%d random positions of %s: %d proved, %d `UNKNOWN`; median %s, slowest %s"
            .formatted(
                count,
                what,
                proved,
                count - proved - gaps.size(),
                Report.time(Report.median(times)),
                Report.time(times.get(count - 1)));
    report.note(
        gaps.isEmpty()
            ? note
            : note
                + "; unproved routes lie a median %.1f%% and at most %.1f%% above their bounds"
                    .formatted(Report.median(gaps), gaps.get(gaps.size() - 1)));
  }

  private static Result plan(Puzzle puzzle) {
    return Result.of(Planning.plan(puzzle, Algorithm.AUTO, 5));
  }
}
