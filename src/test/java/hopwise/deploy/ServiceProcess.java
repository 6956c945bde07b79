package hopwise.deploy;

import static org.awaitility.Awaitility.await;

import hopwise.HopwiseApplication;
import hopwise.Jvm;
import hopwise.qbert.web.Client;
import hopwise.qbert.web.HoldingPlanner;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The packaged jar in a JVM of its own, which keeps its port and its folder over a restart. */
final class ServiceProcess implements AutoCloseable {
  private final int port = Parts.freePort();
  private final Path folder;
  private final List<String> command = new ArrayList<>();
  private final Client client = new Client(URI.create("http://127.0.0.1:" + port));
  private Process process;

  /** Launches it with these settings. Its log stays in a folder under {@code target}. */
  ServiceProcess(Map<String, String> settings) throws IOException {
    folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "process-");
    command.addAll(List.of(Jvm.tool("java"), UnpackedJar.QUICK_START));
    command.addAll(List.of("-Xmx226m", "-XX:+UseSerialGC"));
    command.add("-XX:SharedArchiveFile=" + UnpackedJar.ARCHIVE);
    // Beside the jar is the one test class that a process needs: the planner that holds searches.
    String classes = UnpackedJar.JAR + File.pathSeparator + HoldingPlanner.copyTo(folder);
    command.addAll(List.of("-cp", classes, HopwiseApplication.class.getName()));
    command.addAll(List.of("--server.address=127.0.0.1", "--server.port=" + port));
    settings.forEach((name, value) -> command.add("--" + name + "=" + value));
    launch();
  }

  /** Waits until the service is ready. */
  Client client() {
    await()
        .atMost(Duration.ofMinutes(5))
        .failFast("the service ended; see " + folder, () -> !process.isAlive())
        .ignoreException(UncheckedIOException.class)
        .until(() -> client.get("/actuator/health/readiness").status() == 200);
    return client;
  }

  void launch() throws IOException {
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()))
            .start();
  }

  /** SIGKILL. */
  void kill() {
    process.destroyForcibly().onExit().join();
  }

  /** SIGTERM, and then the wait for a graceful end. */
  void terminate() {
    process.destroy();
    await().atMost(Duration.ofSeconds(30)).until(() -> !process.isAlive());
  }

  void signal(String name) {
    Programs.signal(name, process.toHandle());
  }

  /** From now on a write past this many bytes of any file fails, as it would on a full disk. */
  void limitFileSize(String bytes) {
    Path prlimit = Parts.program("prlimit", List.of());
    Programs.shell("%s --pid %d --fsize=%s:".formatted(prlimit, process.pid(), bytes));
  }

  Path dataFolder() {
    return folder.resolve("data");
  }

  List<String> log() throws IOException {
    return Files.readAllLines(folder.resolve("log"));
  }

  @Override
  public void close() {
    kill();
  }
}
