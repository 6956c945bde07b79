package hopwise.bench;

import hopwise.qbert.Family;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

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

  static void alone(Report report) {
    warmUp();
    survey(report, 16, 20, 0);
    survey(report, 24, 19, 1.5);
  }

  static void besidePeers(Report report) {
    warmUp();
    List<Race> races =
        Stream.concat(positions(16).stream(), positions(24).stream()).map(LargeRows::race).toList();
    compare(report, races, "SCIP with cuts", Race::scip);
    compare(report, races, "CP-SAT", Race::cpSat);
  }

  /** One for each rule in each family. */
  static List<Puzzle> positions(int rows) {
    return Stream.of(Family.values())
        .flatMap(family -> Stream.of(Rule.values()).map(rule -> family.puzzle(rule, rows, SEED)))
        .toList();
  }

  /** The targets are how many are proved, and the worst gap in per cent. */
  private static void survey(Report report, int rows, int proved, double worst) {
    List<Result> ours = positions(rows).stream().map(LargeRows::plan).toList();
    double widest = ours.stream().mapToDouble(Result::gap).max().orElseThrow();
    report.row(
        "%d rows: %d positions, 5 s each".formatted(rows, ours.size()),
        "median " + Report.time(Report.median(ours.stream().map(Result::millis).toList())),
        "",
        "%s; worst gap %.1f%%".formatted(proved(ours), widest),
        "%d proved; worst gap ≤ %.1f%%".formatted(proved, worst),
        ours.stream().filter(Result::proved).count() >= proved && widest <= worst);
  }

  private static Result plan(Puzzle puzzle) {
    return Result.of(Planning.plan(puzzle, Algorithm.AUTO, SECONDS));
  }

  private static Race race(Puzzle puzzle) {
    String name = puzzle.rule() + " " + puzzle.colours().height();
    Result ours = plan(puzzle);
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
        "%s: %s; no route on %d that have one"
            .formatted(name, proved(races.stream().map(peer).toList()), routeless),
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
