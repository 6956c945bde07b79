package hopwise.bench;

import static hopwise.bench.Figures.time;
import static org.springframework.util.Assert.state;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The jar as the image runs it, less the container: its first answer, and its resident memory. */
final class ImageRows {
  private static final int RUNS = 3;
  private static final String JAR = Path.of("target", "hopwise.jar").toAbsolutePath().toString();

  private ImageRows() {}

  static void measure(Report report) throws Exception {
    Path folder = install();
    List<String> image = Commands.java("-XX:MaxRAM=512m", "@jvm.options", "-jar", "hopwise.jar");
    Sample millis = new Sample();
    for (int run = 0; run < RUNS; run++) {
      millis.add(firstAnswer(folder, image));
    }
    report.row("From the start to the first answer", time(millis.median()), Target.NONE);
    memory(folder, image, report);
  }

  /** Extracts the jar and makes its class-data archive by the Dockerfile's own training command. */
  private static Path install() throws Exception {
    Path folder = Commands.newFolder();
    Commands.output(
        folder, Commands.java("-Djarmode=tools", "-jar", JAR, "extract", "--destination", "."));
    Files.copy(Path.of("src", "deploy", "jvm.options"), folder.resolve("jvm.options"));
    String dockerfile = Files.readString(Path.of("Dockerfile")).replace("\\\n", " ");
    Matcher training =
        Pattern.compile("java ([^&\\n]*ArchiveClassesAtExit[^&\\n]*)").matcher(dockerfile);
    state(training.find(), "the Dockerfile has no training run");
    Commands.output(folder, Commands.java(training.group(1).strip().split("\\s+")));
    return folder;
  }

  private static double firstAnswer(Path folder, List<String> launch) throws Exception {
    try (Server server = new Server(folder, launch)) {
      return server.firstAnswerMillis();
    }
  }

  /** Searches that fill the memory pool, and the largest answers of other routes. */
  private static Map<String, List<String>> heavyRequests() {
    String game = "{\"rows\": 24, \"route\": \"%s\"}";
    String boards = String.join("\", \"", HttpRows.boards(100_000, " "));
    return Map.of(
        "/qbert/plan",
        Stream.of("DIJKSTRA", "ASTAR", "AUTO")
            .map("{\"rows\": 18, \"algorithm\": \"%s\", \"timeLimitMillis\": 4000}"::formatted)
            .toList(),
        "/qbert/picture",
        List.of(game.formatted("DL UR ".repeat(5000))),
        "/qbert/review",
        List.of(game.formatted("DL UR ".repeat(1000))),
        "/qbert/solutions",
        List.of("{\"rule\": \"TWICE\"}"),
        "/qbert/certificate",
        List.of("{\"rows\": 20}"),
        "/qbert/model",
        List.of("{\"rows\": 24}"),
        "/hdu3278/batch",
        List.of("{\"boards\": [\"" + boards + "\"]}"));
  }

  private static void memory(Path folder, List<String> launch, Report report) throws Exception {
    try (Server server = new Server(folder, launch)) {
      Thread.sleep(10_000);
      long idle = server.mebibytes("VmRSS");
      server.load("/hdu3278/solve", HttpRows.solveRequests(), 15);
      long solving = server.mebibytes("VmHWM");
      server.wrk(heavyRequests(), 190, 60);
      report.row(
          "Resident memory",
          "%d MiB idle; at most %d MiB under `solve`, and %d MiB with every heavy route at once"
              .formatted(idle, solving, server.mebibytes("VmHWM")),
          Target.NONE);
    }
  }
}
