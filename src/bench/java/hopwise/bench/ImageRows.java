package hopwise.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The jar as the image runs it, less the container: its first answer, and its resident memory. */
final class ImageRows {
  private static final int RUNS = 5;
  private static final String JAR = Path.of("target", "hopwise.jar").toAbsolutePath().toString();

  private ImageRows() {}

  static void measure(Report report) throws Exception {
    Path folder = install();
    List<String> image = Commands.java("-XX:MaxRAM=512m", "@jvm.options", "-jar", "hopwise.jar");
    List<Double> times = new ArrayList<>();
    for (int run = 0; run < RUNS; run++) {
      times.add(firstAnswer(folder, image));
    }
    report.row("First answer", Report.time(Report.median(times)), "", "");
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
    Report.require(training.find(), "the Dockerfile has no training run");
    Commands.output(folder, Commands.java(training.group(1).strip().split("\\s+")));
    return folder;
  }

  private static double firstAnswer(Path folder, List<String> launch) throws Exception {
    try (Server server = new Server(folder, launch)) {
      return server.firstAnswerMillis();
    }
  }

  private static void memory(Path folder, List<String> launch, Report report) throws Exception {
    try (Server server = new Server(folder, launch)) {
      Thread.sleep(10_000);
      long idle = server.mebibytes("VmRSS");
      server.load("/hdu3278/solve", HttpRows.solveRequests(), 15);
      long solving = server.mebibytes("VmHWM");
      List<String> greedyForMemory =
          List.of(
              "{\"algorithm\": \"DIJKSTRA\", \"timeLimitMillis\": 4000}",
              "{\"algorithm\": \"ASTAR_NEAREST\", \"timeLimitMillis\": 4000}",
              "{\"rows\": 18, \"timeLimitMillis\": 4000}",
              "{\"rows\": 24, \"timeLimitMillis\": 4000}");
      server.load("/qbert/plan", greedyForMemory, 20);
      report.row(
          "Resident memory",
          idle + " MiB idle",
          "",
          "at most %d MiB under `solve`, and %d MiB with the pool full"
              .formatted(solving, server.mebibytes("VmHWM")));
    }
  }
}
