package hopwise.bench;

import static hopwise.bench.Figures.figure;

import hopwise.qbert.Family;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Certificates from a running service, each given to the checker in a JVM of its own. */
final class CertificateRows {
  private static final String CHECKER =
      Path.of("src/checker/Check.java").toAbsolutePath().toString();

  private final Report report;
  private final Client client;
  private final Path folder;

  /** One run of the checker on a certificate. */
  private record Run(String certificate, String verdict, double millis) {
    /** Whether it confirmed a proof, and not only a bound. */
    boolean inFull() {
      return verdict.startsWith("shortest") || verdict.startsWith("no route");
    }
  }

  private CertificateRows(Report report, Client client) throws IOException {
    this.report = report;
    this.client = client;
    this.folder = Commands.newFolder();
  }

  static void measure(Report report) throws Exception {
    try (Server server = Server.withSettings()) {
      CertificateRows rows = new CertificateRows(report, server.client());
      rows.confirm("fresh pyramids of 7 rows", Positions.fresh(7), 3);
      rows.confirm("fresh pyramids of 24 rows", Positions.fresh(24), 300);
      rows.confirm("positions of 16 rows", positions(16), 30);
      rows.refuse(rows.confirm("positions of 24 rows", positions(24), 300));
    }
  }

  /** Two for each rule, from the families in turn. */
  private static List<Puzzle> positions(int rows) {
    Family[] families = Family.values();
    Rule[] rules = Rule.values();
    return Positions.seeded(
        2 * rules.length,
        i -> families[i % families.length].puzzle(rules[i % rules.length], rows, 1));
  }

  private List<Run> confirm(String what, List<Puzzle> puzzles, int mostSeconds) throws Exception {
    List<Run> runs = new ArrayList<>();
    for (Puzzle puzzle : puzzles) {
      runs.add(
          check(client.search("/qbert/certificate", Client.request(puzzle), 10_000).text(), 0));
    }
    Sample millis = Sample.of(runs, Run::millis);
    long inFull = runs.stream().filter(Run::inFull).count();
    double kilobytes = Sample.of(runs, run -> run.certificate().length()).max() / 1000;
    report.row(
        "Checking the certificates of %d %s".formatted(runs.size(), what),
        "%s; %d proofs confirmed; at most %s KB"
            .formatted(millis.medianAndSlowest(), inFull, figure(kilobytes)),
        new Target("nine in ten confirmed", 10 * inFull >= 9L * runs.size())
            .and(Target.within("each", millis.max(), 1000.0 * mostSeconds)));
    return runs;
  }

  private void refuse(List<Run> confirmed) throws Exception {
    Sample refusing = new Sample();
    Sample confirming = new Sample();
    for (Run run : confirmed) {
      Optional<String> forged = withFalseBound(run.certificate());
      if (forged.isPresent()) {
        refusing.add(check(forged.get(), 1).millis());
        confirming.add(run.millis());
      }
    }
    report.row(
        "Refusing those with a bound that is one hop too high",
        refusing.medianAndSlowest(),
        "confirming them: " + confirming.medianAndSlowest(),
        new Target("median at most twice as long", refusing.median() <= 2 * confirming.median()));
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

  /** Runs the checker, which must exit with this status. */
  private Run check(String certificate, int status) throws Exception {
    Path file = Files.writeString(folder.resolve("certificate.json"), certificate);
    long began = System.nanoTime();
    String verdict =
        Commands.output(folder, Commands.java("-Xmx512m", CHECKER, file.toString()), status);
    return new Run(certificate, verdict, (System.nanoTime() - began) / 1e6);
  }
}
