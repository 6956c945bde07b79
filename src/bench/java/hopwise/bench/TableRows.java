package hopwise.bench;

import static org.springframework.util.Assert.state;

import java.nio.file.Path;
import java.util.List;

/** The distance table's cold build, taking turns with the contest's smaller table. */
final class TableRows {
  private static final int RUNS = 15;

  private record Build(double millis, String hash) {}

  private TableRows() {}

  static void measure(Report report) throws Exception {
    Sample ours = new Sample();
    Sample contest = new Sample();
    for (int run = 0; run < RUNS; run++) {
      Build whole = build("hopwise");
      Build smaller = build("contest");
      state(whole.hash().equals(smaller.hash()), "the tables differ");
      ours.add(whole.millis());
      contest.add(smaller.millis());
    }
    report.faster(
        "Building all 2²⁴ distances in a new JVM",
        ours.median(),
        "the contest's 735,471 entries",
        contest.median(),
        1);
  }

  private static Build build(String kind) throws Exception {
    List<String> command =
        Commands.java("-cp", Commands.CLASS_PATH, ColdBuild.class.getName(), kind);
    String[] words = Commands.output(Path.of("."), command).strip().split(" ", -1);
    return new Build(Long.parseLong(words[0]) / 1e6, words[1]);
  }
}
