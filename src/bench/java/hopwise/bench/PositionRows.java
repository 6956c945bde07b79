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
    survey(report, "7 rows with discs", 1000, seed -> RandomPuzzles.withDiscs(seed, 7, 7));
    for (int rows : new int[] {10, 12, 16, 24}) {
      survey(
          report,
          rows + " rows",
          rows <= 12 ? 100 : 20,
          seed -> RandomPuzzles.mixed(seed, rows, 3));
    }
  }

  private static void survey(Report report, String what, int count, IntFunction<Puzzle> puzzles) {
    List<Result> results =
        IntStream.range(0, count).mapToObj(puzzles).map(PositionRows::plan).toList();
    List<Double> times = results.stream().map(Result::millis).sorted().toList();
    double gap =
        results.stream()
            .filter(result -> !result.proved() && result.length() < Graph.NEVER)
            .mapToDouble(Result::gap)
            .max()
            .orElse(0);
    long proved = results.stream().filter(Result::proved).count();
    long open =
        results.stream()
            .filter(result -> !result.proved() && result.length() == Graph.NEVER)
            .count();
    report.row(
        "%,d random positions of %s".formatted(count, what),
        "median " + Report.time(Report.median(times)),
        "",
        "%,d proved; ".formatted(proved)
            + (open > 0 ? open + " `UNKNOWN`; " : "")
            + (proved == count
                ? "slowest " + Report.time(times.get(count - 1))
                : "worst gap %.1f%%".formatted(gap)));
  }

  private static Result plan(Puzzle puzzle) {
    return Result.of(Planning.plan(puzzle, Algorithm.AUTO, 5));
  }
}
