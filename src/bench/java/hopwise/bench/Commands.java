package hopwise.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.util.Assert.state;

import hopwise.Jvm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs other programs. */
final class Commands {
  static final String CLASS_PATH = System.getProperty("java.class.path");

  private Commands() {}

  static List<String> java(String... arguments) {
    return Stream.concat(Stream.of(Jvm.tool("java")), Stream.of(arguments)).toList();
  }

  /** The output of a command that must succeed. */
  static String output(Path folder, List<String> command) throws IOException, InterruptedException {
    return output(folder, command, 0);
  }

  /** The output of a command that must exit with this status. */
  static String output(Path folder, List<String> command, int status)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    state(process.waitFor() == status, command.get(0) + " failed: " + output);
    return output;
  }

  static Path newFolder() throws IOException {
    return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "bench-");
  }
}
