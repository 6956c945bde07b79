package hopwise.web.openapi;

import static hopwise.web.openapi.OpenApiDocumentTest.COMMITTED;
import static hopwise.web.openapi.Workshop.PROGRAMS;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** Clients that are generated on default options call the service; {@code src/client} has them. */
@Tag("ci")
@ExtendWith(RunningService.Shared.class)
class GeneratedClientsIT {
  private static final List<String> STEPS =
      List.of(
          "board: 2 D0 R2",
          "judge: Case 1: 2",
          "board review: 2",
          "board solutions: 2",
          "board picture: <svg",
          "plan: OPTIMAL 36",
          "mid-game: UL DR DR",
          "impossible: NO_ROUTE",
          "picture: <svg",
          "enemies: 3 1",
          "trace: 3 4",
          "referee: 3 2",
          "next: 4 1",
          "review: 5",
          "solutions: 2",
          "random, in a batch: 5",
          "model: Minimize",
          "at once: UNKNOWN",
          "job: SUCCEEDED OPTIMAL",
          "sent again: 8",
          "error: 422 urn:hopwise:problem:invalid-puzzle /colours/1");

  private final URI url;
  private final Workshop workshop;

  GeneratedClientsIT(RunningService service, @TempDir Path folder) {
    url = service.url();
    workshop = new Workshop(folder);
  }

  @Test
  void java() throws IOException {
    workshop.generate(COMMITTED, "java");

    assertThat(workshop.runJava("FirstUse", libraries("java"), url)).isEqualTo(STEPS);
  }

  @Test
  void kotlin() throws IOException {
    Path client = workshop.generate(COMMITTED, "kotlin").resolve("src/main");
    String libraries = libraries("kotlin");
    workshop.java(
        List.of("-cp", libraries("kotlinc"), "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"),
        // The generator's own template has a needless ?: operator.
        List.of("-Werror", "-Xwarning-level=USELESS_ELVIS:disabled"),
        List.of("-no-stdlib", "-no-reflect", "-cp", libraries, "-d", "classes"),
        List.of(client, PROGRAMS.resolve("kotlin")));

    assertThat(workshop.java("-cp", "classes" + File.pathSeparator + libraries, "FirstUseKt", url))
        .isEqualTo(STEPS);
  }

  /**
   * The generated package is not written for strict checking; its types still check the program.
   */
  @Test
  void python() throws IOException {
    String python = System.getenv().getOrDefault("CLIENT_PYTHON", "python3");
    Path program = workshop.generate(COMMITTED, "python").resolve("first_use.py");
    Files.copy(PROGRAMS.resolve("python/first_use.py"), program);
    workshop.run(
        python,
        "-m",
        "mypy",
        "--strict",
        "--follow-imports=silent",
        program,
        PROGRAMS.resolve("python/bot.py"));

    assertThat(workshop.run(python, program, url)).isEqualTo(STEPS);
  }

  @Test
  void openapiFetch() throws IOException {
    installTypeScript();
    workshop.run(
        "npx",
        "--no",
        "--",
        "openapi-typescript",
        COMMITTED.toAbsolutePath(),
        "-o",
        "hopwise.d.ts");

    assertThat(runTypeScript("with-openapi-fetch")).isEqualTo(STEPS);
  }

  @Test
  void typescriptFetch() throws IOException {
    installTypeScript();
    workshop.generate(COMMITTED, "typescript-fetch");

    assertThat(runTypeScript("with-typescript-fetch")).isEqualTo(STEPS);
  }

  /** It takes only some of the steps, one for each kind of request and answer. */
  @Test
  void orval() throws IOException {
    installTypeScript();
    Files.writeString(
        workshop.folder().resolve("orval.config.mjs"),
        "export default {hopwise: {input: '%s', output: {target: 'orval.ts', client: 'fetch', baseUrl: '%s'}}};"
            .formatted(
                Files.copy(COMMITTED, workshop.folder().resolve("openapi.json")).getFileName(),
                url));
    workshop.run("npx", "--no", "--", "orval", "--fail-on-warnings");

    assertThat(runTypeScript("with-orval")).hasSize(7).isSubsetOf(STEPS);
  }

  private String libraries(String profile) throws IOException {
    Path list = workshop.folder().resolve(profile + ".classpath");
    workshop.run(
        List.of(Path.of("mvnw").toAbsolutePath(), "-q", "-f", PROGRAMS.resolve("pom.xml")),
        List.of("-P" + profile, "dependency:build-classpath", "-Dmdep.outputFile=" + list));
    return Files.readString(list);
  }

  private void installTypeScript() throws IOException {
    FileSystemUtils.copyRecursively(PROGRAMS.resolve("typescript"), workshop.folder());
    workshop.run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline");
  }

  private List<String> runTypeScript(String program) throws IOException {
    workshop.run(
        "npx",
        "--no",
        "--",
        "tsc",
        "--strict",
        "--target",
        "es2022",
        "--module",
        "nodenext",
        program + ".ts");
    return workshop.run("node", program + ".js", url);
  }
}
