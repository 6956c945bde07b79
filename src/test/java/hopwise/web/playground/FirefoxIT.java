package hopwise.web.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hopwise.RunningService;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Playwright cannot drive a stock Firefox, so a script does it over WebDriver BiDi. */
@Tag("ci")
@ExtendWith(RunningService.Shared.class)
class FirefoxIT {
  private static final Path TOOLS = Path.of(".ci/playground");

  @Test
  void bothPuzzlesAreSolvedByHandAndByTheService(RunningService service) throws Exception {
    Optional<Path> firefox = Chromium.onPath("firefox-esr").or(() -> Chromium.onPath("firefox"));
    assumeTrue(
        "true".equals(System.getenv("CI"))
            || (firefox.isPresent() && Files.exists(TOOLS.resolve("node_modules"))),
        "this test needs Firefox on the PATH, and a run of .ci/lint-playground");

    String script = TOOLS.resolve("firefox.mjs").toString();
    Process process =
        new ProcessBuilder("node", script, firefox.orElseThrow().toString(), service.url() + "/")
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(output.lines())
        .containsExactly(
            "Solved in 8 hops: Proved shortest: no route has fewer.",
            "Solved in 5 hops: That is 2 over par, which is 3.",
            "Solved in 2 moves: Proved shortest: no solution has fewer.",
            "Solved in 2 moves: That is par. No solution is shorter. Well played!");
    assertThat(process.waitFor()).isZero();
  }
}
