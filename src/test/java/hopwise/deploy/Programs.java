package hopwise.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the machine's own programs on processes that a test has started. */
final class Programs {
  private Programs() {}

  /** Waits for the command, which must succeed. */
  static void run(Path folder, List<String> command) {
    try {
      Process process =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(command + " failed: " + output);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Sends a signal such as {@code STOP} to a process and then to each child that it still has. */
  static void signal(String name, ProcessHandle parent) {
    shell("kill -s " + name + " " + parent.pid());
    parent.children().forEach(child -> shell("kill -s " + name + " " + child.pid() + " || true"));
  }

  static void shell(String command) {
    run(Path.of("."), List.of("sh", "-c", command));
  }

  /**
   * The beginning of a command that runs after {@code script}. What the script mounts is in a
   * namespace of its own, and ends with the process. Skips the test where that is not allowed.
   */
  static List<String> withOwnMounts(String script) throws IOException {
    String unshare = Parts.program("unshare", List.of()).toString();
    Process trial = new ProcessBuilder(unshare, "--map-root-user", "--mount", "true").start();
    assumeTrue(trial.onExit().join().exitValue() == 0, "this machine allows no mount namespaces");
    return new ArrayList<>(
        List.of(unshare, "--map-root-user", "--mount", "sh", "-c", script + "; exec \"$@\"", "sh"));
  }
}
