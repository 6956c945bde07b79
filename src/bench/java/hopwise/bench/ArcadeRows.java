package hopwise.bench;

import static org.springframework.util.Assert.state;

import hopwise.qbert.Puzzle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Random positions on the arcade's 7 rows, beside CP-SAT. A service sees each of them once. */
final class ArcadeRows {
  private static final int POSITIONS = 50;
  private static final int PLANS_OF_A_NEW_SERVICE = 150;
  private static final int PEER_SECONDS = 10;

  private final Report report;
  private final List<Puzzle> puzzles = Positions.seeded(POSITIONS, Positions::small);
  private final Survey peer = Survey.of(puzzles, puzzle -> CpSat.solve(puzzle, PEER_SECONDS));

  private ArcadeRows(Report report) {
    this.report = report;
  }

  /** The warm service goes first, so that the new one is timed by a client that is warm itself. */
  static void measure(Report report) throws Exception {
    ArcadeRows rows = new ArcadeRows(report);
    try (Server server = Server.withoutCache()) {
      Positions.warmUp(server.client());
      rows.race("a warm service", server.client(), 50);
    }
    try (Server server = Server.withoutCache()) {
      Positions.warmUp(server.client(), PLANS_OF_A_NEW_SERVICE);
      rows.race("a new service", server.client(), 10);
    }
  }

  private void race(String service, Client client, int leastLead) {
    Survey ours = Survey.of(puzzles, client::plan);
    for (int i = 0; i < POSITIONS; i++) {
      state(ours.get(i).proved(), "no proof for " + puzzles.get(i));
      ours.get(i).requireAgreement(puzzles.get(i), peer.get(i));
    }
    report.faster(
        "%d random positions on %s, geometric mean".formatted(POSITIONS, service),
        ours.millis().geometricMean(),
        "CP-SAT",
        peer.millis().geometricMean(),
        200);
    int closest =
        IntStream.range(0, POSITIONS)
            .boxed()
            .min(Comparator.comparing(i -> peer.get(i).millis() / ours.get(i).millis()))
            .orElseThrow();
    report.faster(
        "Of those, the one where CP-SAT comes closest",
        ours.get(closest).millis(),
        "CP-SAT",
        peer.get(closest).millis(),
        leastLead);
  }
}
