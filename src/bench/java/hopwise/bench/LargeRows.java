package hopwise.bench;

import hopwise.qbert.Family;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Pyramids too large for the exact table: the fresh ones, and positions beside SCIP and CP-SAT. */
final class LargeRows {
  private static final int SECONDS = 5;
  private static final int FRESH_SECONDS = 2;
  private static final long SEED = 1;

  private record Race(Result ours, Result scip, Result cpSat) {}

  private LargeRows() {}

  static void fresh(Report report) {
    warmUp();
    List<Result> results = new ArrayList<>();
    for (int rows = 2; rows <= 24; rows++) {
      for (Rule rule : Rule.values()) {
        results.add(
            Result.of(Planning.plan(Puzzle.fresh(rule, rows), Algorithm.AUTO, FRESH_SECONDS)));
      }
    }
    report.row(
        "Fresh pyramids: 2 to 24 rows, five rules",
        proved(results),
        "",
        "slowest " + Report.time(results.stream().mapToDouble(Result::millis).max().orElseThrow()),
        "all proved, each within 2 s",
        results.stream().allMatch(Result::proved));
  }

  static void besidePeers(Report report) {
    warmUp();
    List<Race> races = new ArrayList<>(races(report, 16, 90, 0, 3));
    races.addAll(races(report, 24, 40, 1, 10));
    compare(report, races, "SCIP with cuts", Race::scip);
    compare(report, races, "CP-SAT", Race::cpSat);
  }

  /** The targets are in per cent: the share proved, the median gap and the worst gap. */
  private static List<Race> races(Report report, int rows, int share, int median, int worst) {
    List<Race> races = new ArrayList<>();
    for (Family family : Family.values()) {
      for (Rule rule : Rule.values()) {
        races.add(race(family + " " + rule + " " + rows, family.puzzle(rule, rows, SEED)));
      }
    }
    List<Result> ours = races.stream().map(Race::ours).toList();
    List<Double> gaps = ours.stream().map(Result::gap).toList();
    double widest = gaps.stream().max(Comparator.naturalOrder()).orElseThrow();
    report.row(
        "%d rows: %d positions, 5 s each".formatted(rows, races.size()),
        proved(ours)
            + "; median "
            + Report.time(Report.median(ours.stream().map(Result::millis).toList())),
        "SCIP with cuts: %s; CP-SAT: %s"
            .formatted(
                proved(races.stream().map(Race::scip).toList()),
                proved(races.stream().map(Race::cpSat).toList())),
        "gap: median %.1f%%, worst %.1f%%".formatted(Report.median(gaps), widest),
        "%d%% proved; median ≤ %d%%, worst ≤ %d%%".formatted(share, median, worst),
        100 * ours.stream().filter(Result::proved).count() >= (long) share * ours.size()
            && Report.median(gaps) <= median
            && widest <= worst);
    return races;
  }

  private static Race race(String name, Puzzle puzzle) {
    Result ours = Result.of(Planning.plan(puzzle, Algorithm.AUTO, SECONDS));
    Race race = new Race(ours, Scip.solve(puzzle, SECONDS), CpSat.solve(puzzle, SECONDS));
    System.out.printf(
        "%s: %s; SCIP: %s; CP-SAT: %s%n",
        name, ours.inWords(), race.scip.inWords(), race.cpSat.inWords());
    ours.requireAgreement(name, race.scip);
    ours.requireAgreement(name, race.cpSat);
    return race;
  }

  private static void compare(
      Report report, List<Race> races, String name, Function<Race, Result> peer) {
    long higher = races.stream().filter(it -> it.ours.bound() > peer.apply(it).bound()).count();
    long lower = races.stream().filter(it -> it.ours.bound() < peer.apply(it).bound()).count();
    long shorter = races.stream().filter(it -> it.ours.length() < peer.apply(it).length()).count();
    long longer = races.stream().filter(it -> it.ours.length() > peer.apply(it).length()).count();
    long routeless =
        races.stream()
            .filter(it -> it.ours.length() < Graph.NEVER && peer.apply(it).length() == Graph.NEVER)
            .count();
    report.row(
        "Those %d positions".formatted(races.size()),
        "a higher bound on %d, a better route on %d".formatted(higher, shorter),
        "%s: found no route on %d that have one".formatted(name, routeless),
        "a weaker bound on %d, a longer route on %d".formatted(lower, longer),
        "never weaker or longer",
        lower + longer == 0);
  }

  private static String proved(List<Result> results) {
    return results.stream().filter(Result::proved).count() + " of " + results.size() + " proved";
  }

  private static void warmUp() {
    for (Family family : Family.values()) {
      Planning.plan(family.puzzle(Rule.TOGGLE, 20, -1), Algorithm.AUTO, 1);
    }
  }
}
