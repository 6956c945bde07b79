package hopwise.bench;

import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Certificates from a running service, each given to the checker in a JVM of its own. */
final class CertificateRows {
  private static final String CHECKER =
      Path.of("src/checker/Check.java").toAbsolutePath().toString();

  private record Run(String verdict, double millis) {}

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
    List<Double> confirming = new ArrayList<>();
    List<Double> refusing = new ArrayList<>();
    long largest = 0;
    int inFull = 0;
    try (Server server = Server.fromClassPath("--hopwise.search.time-limit=10s")) {
      for (Puzzle puzzle : puzzles) {
        String certificate = server.post("/qbert/certificate", puzzle);
        Run run = runChecker(folder, certificate, 0);
        confirming.add(run.millis());
        largest = Math.max(largest, certificate.length());
        inFull += run.verdict().matches("(?s)(shortest|no route).*") ? 1 : 0;
        Optional<String> forged = withFalseBound(certificate);
        if (forged.isPresent()) {
          refusing.add(runChecker(folder, forged.get(), 1).millis());
        }
      }
    }
    report.row(
        "Checking the certificates of " + what,
        summary(confirming),
        "",
        "%d confirmed as shortest or without a route; at most %d KB"
            .formatted(inFull, largest / 1000),
        "nine in ten, each within %d s".formatted(seconds),
        10 * inFull >= 9 * puzzles.size() && Collections.max(confirming) <= 1000 * seconds);
    double ratio = Report.median(refusing) / Report.median(confirming);
    report.row(
        "Refusing those certificates with a bound that is one hop too high",
        summary(refusing),
        "Confirming them: " + summary(confirming),
        Report.times(ratio) + " as long",
        "at most twice as long",
        ratio <= 2);
  }

  /** Claims one hop more than the certificate's route has, and hides that route. */
  private static Optional<String> withFalseBound(String certificate) {
    ObjectNode document = (ObjectNode) JsonMapper.shared().readTree(certificate);
    if (!document.hasNonNull("route")) {
      return Optional.empty();
    }
    int hops = document.get("route").asString().split(" ").length;
    return Optional.of(document.putNull("route").put("lowerBound", hops + 1).toString());
  }

  private static Run runChecker(Path folder, String certificate, int status) throws Exception {
    Path file = Files.writeString(folder.resolve("certificate.json"), certificate);
    long began = System.nanoTime();
    String verdict =
        Commands.output(folder, Commands.java("-Xmx512m", CHECKER, file.toString()), status);
    return new Run(verdict, (System.nanoTime() - began) / 1e6);
  }

  private static String summary(List<Double> millis) {
    return "median %s, slowest %s"
        .formatted(Report.time(Report.median(millis)), Report.time(Collections.max(millis)));
  }
}
