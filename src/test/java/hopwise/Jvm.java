package hopwise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One run of the {@code java} command, in a folder that also takes its output. */
public final class Jvm implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Path log;
  private final Process process;

  public Jvm(Path folder, String... arguments) throws IOException {
    this(folder, Stream.concat(Stream.of(tool("java")), Stream.of(arguments)).toList());
  }

  /** Runs a whole command line, which may wrap {@code java} in another program. */
  public Jvm(Path folder, List<String> command) throws IOException {
    log = Files.createTempFile(folder, "java-", ".log");
    process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
  }

  /** The path of a program, such as {@code javac}, in the JDK that runs the tests. */
  public static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** The packaged service, on a free loopback port, with these flags for its JVM. */
  public static Jvm service(Path folder, String... flags) throws IOException {
    return new Jvm(folder, serviceCommand(flags));
  }

  public static List<String> serviceCommand(String... flags) {
    String jar = Path.of("target", "hopwise.jar").toAbsolutePath().toString();
    List<String> command = new ArrayList<>(List.of(tool("java")));
    command.addAll(List.of(flags));
    command.addAll(List.of("-jar", jar, "--server.address=127.0.0.1", "--server.port=0"));
    return command;
  }

  /** Waits for the output to match, and gives the pattern's first group. */
  public String awaitOutput(String pattern) throws IOException {
    Matcher wanted = Pattern.compile(pattern).matcher("");
    await().atMost(PATIENCE).until(() -> !process.isAlive() || wanted.reset(output()).find());
    assertThat(wanted.reset(output()).find()).as(output()).isTrue();
    return wanted.group(1);
  }

  public int awaitExit() {
    await().atMost(PATIENCE).until(() -> !process.isAlive());
    return process.exitValue();
  }

  public String output() throws IOException {
    return Files.readString(log);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
