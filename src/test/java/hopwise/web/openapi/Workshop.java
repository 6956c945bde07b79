package hopwise.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hopwise.Jvm;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A folder in which clients are generated, compiled and run. */
record Workshop(Path folder) {
  static final Path PROGRAMS = Path.of("src", "client").toAbsolutePath();

  /** Generates a client into a folder named after the generator, and gives that folder. */
  Path generate(Path document, String generator, String... options) throws IOException {
    Path jar = Path.of("target", "openapi-generator-cli.jar").toAbsolutePath();
    java(
        "-jar",
        jar,
        "generate",
        "-i",
        document.toAbsolutePath(),
        "-g",
        generator,
        "-o",
        generator,
        "--global-property=apiDocs=false,apiTests=false,modelDocs=false,modelTests=false",
        List.of(options));
    return folder.resolve(generator);
  }

  /** Compiles a Java program with the generated client, runs it, and gives its output. */
  List<String> runJava(String program, String libraries, Object url) throws IOException {
    Path source = PROGRAMS.resolve("java").resolve(program + ".java");
    run(
        Jvm.tool("javac"),
        "-J-XX:TieredStopAtLevel=1",
        "-proc:none",
        "-encoding",
        "UTF-8",
        "-cp",
        libraries,
        "-d",
        "classes",
        sources(folder.resolve("java/src/main")),
        source);
    return java("-cp", "classes" + File.pathSeparator + libraries, program, url);
  }

  List<String> java(Object... arguments) throws IOException {
    return run(Jvm.tool("java"), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", List.of(arguments));
  }

  /** Runs a command that must succeed, and gives its output. A list stands for its items. */
  List<String> run(Object... command) throws IOException {
    Path log = Files.createTempFile(folder, "command-", ".log");
    Process process =
        new ProcessBuilder(words(List.of(command)).toList())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      await().atMost(Duration.ofMinutes(8)).until(() -> !process.isAlive());
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).as("%s", Files.readString(log)).isZero();
    return Files.readAllLines(log);
  }

  private static List<Path> sources(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(file -> file.toString().endsWith(".java")).toList();
    }
  }

  private static Stream<String> words(Object word) {
    return word instanceof List<?> list
        ? list.stream().flatMap(Workshop::words)
        : Stream.of(word.toString());
  }
}
