package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;

/** The image's health check, run against a service on this machine. */
@Tag("ci")
class HealthCheckIT {
  @ParameterizedTest
  @CsvSource({"true, ''", "false, /games"})
  void itPassesOnlyWhileTheServiceIsReady(boolean tls, String contextPath, @TempDir Path folder)
      throws IOException {
    Parts.program("curl", List.of());
    SelfSigned pem = SelfSigned.make(folder, "service");
    ProcessBuilder check = new ProcessBuilder("bash", "src/deploy/health-check");
    try (RunningService service =
        RunningService.start(
            Map.of(
                "server.ssl.enabled", Boolean.toString(tls),
                "server.ssl.certificate", pem.certificate().toString(),
                "server.ssl.certificate-private-key", pem.key().toString(),
                "server.servlet.context-path", contextPath))) {
      check.environment().put("PORT", Integer.toString(service.url().getPort()));
      check.environment().put("SERVER_SERVLET_CONTEXT_PATH", contextPath);
      assertThat(exitCode(check)).isZero();

      AvailabilityChangeEvent.publish(service.context(), ReadinessState.REFUSING_TRAFFIC);
      assertThat(exitCode(check)).isOne();
    }
    assertThat(exitCode(check)).isOne();
  }

  private static int exitCode(ProcessBuilder command) throws IOException {
    return command.start().onExit().join().exitValue();
  }
}
