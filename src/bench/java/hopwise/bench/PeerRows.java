package hopwise.bench;

import hopwise.qbert.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Random positions of 16 and 24 rows, on which SCIP and CP-SAT get as much time as the service. */
final class PeerRows {
  private static final int POSITIONS_OF_EACH_SIZE = 6;
  private static final int SECONDS = Client.PLAN_MILLIS / 1000;

  private PeerRows() {}

  static void measure(Report report) throws Exception {
    List<Puzzle> puzzles = new ArrayList<>(Positions.large(16, POSITIONS_OF_EACH_SIZE));
    puzzles.addAll(Positions.large(24, POSITIONS_OF_EACH_SIZE));
    Survey ours;
    try (Server server = Server.withoutCache()) {
      Positions.warmUpLarge(server.client());
      ours = Survey.of(puzzles, server.client()::plan);
    }
    compare(report, puzzles, ours, "CP-SAT", puzzle -> CpSat.solve(puzzle, SECONDS));
    compare(report, puzzles, ours, "SCIP with cuts", puzzle -> Scip.solve(puzzle, SECONDS));
  }

  private static void compare(
      Report report,
      List<Puzzle> puzzles,
      Survey ours,
      String name,
      Function<Puzzle, Result> solver) {
    Survey peer = Survey.of(puzzles, solver);
    int behind = 0;
    for (int i = 0; i < puzzles.size(); i++) {
      ours.get(i).requireAgreement(puzzles.get(i), peer.get(i));
      if (ours.get(i).bound() < peer.get(i).bound()
          || ours.get(i).length() > peer.get(i).length()) {
        behind++;
      }
    }
    report.row(
        puzzles.size() + " random positions of 16 and 24 rows",
        ours.inWords() + "; a weaker bound or a longer route on " + behind,
        name + ": " + peer.inWords(),
        new Target("never a weaker bound or a longer route", behind == 0));
  }
}
