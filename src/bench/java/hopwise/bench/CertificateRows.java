package hopwise.bench;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Certificates from a running service, each given to the checker in a JVM of its own. */
final class CertificateRows {
  private static final String CHECKER =
      Path.of("src/checker/Check.java").toAbsolutePath().toString();

  private CertificateRows() {}

  static void positions(Report report) throws Exception {
    check(report, "the 5 fresh pyramids of 7 rows", fresh(7).toList(), 3);
    check(report, "the 20 positions of 16 rows", LargeRows.positions(16), 30);
    check(report, "the 20 positions of 24 rows", LargeRows.positions(24), 300);
  }

  static void fresh(Report report) throws Exception {
    Stream<Puzzle> large = IntStream.rangeClosed(13, 24).boxed().flatMap(CertificateRows::fresh);
    check(report, "the 60 fresh pyramids of 13 to 24 rows", large.toList(), 300);
  }

  private static Stream<Puzzle> fresh(int rows) {
    return Stream.of(Rule.values()).map(rule -> Puzzle.fresh(rule, rows));
  }

  private static void check(Report report, String what, List<Puzzle> puzzles, int seconds)
      throws Exception {
    Path folder = Commands.newFolder();
    Path file = folder.resolve("certificate.json");
    List<Double> times = new ArrayList<>();
    long largest = 0;
    int inFull = 0;
    try (Server server = Server.fromClassPath("--hopwise.search.time-limit=10s")) {
      for (Puzzle puzzle : puzzles) {
        Files.writeString(file, server.post("/qbert/certificate", puzzle));
        long began = System.nanoTime();
        String verdict =
            Commands.output(folder, Commands.java("-Xmx512m", CHECKER, file.toString()));
        times.add((System.nanoTime() - began) / 1e6);
        largest = Math.max(largest, Files.size(file));
        inFull += verdict.startsWith("shortest") || verdict.startsWith("no route") ? 1 : 0;
      }
    }
    double slowest = times.stream().max(Double::compare).orElseThrow();
    report.row(
        "Checking the certificates of " + what,
        "median %s, slowest %s".formatted(Report.time(Report.median(times)), Report.time(slowest)),
        "",
        "%d confirmed as shortest or without a route; at most %d KB"
            .formatted(inFull, largest / 1000),
        "nine in ten, each within %d s".formatted(seconds),
        10 * inFull >= 9 * puzzles.size() && slowest <= 1000 * seconds);
  }
}
