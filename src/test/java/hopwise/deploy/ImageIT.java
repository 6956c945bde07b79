package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hopwise.qbert.web.Client;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.containers.wait.strategy.Wait;
import org.testcontainers.images.builder.ImageFromDockerfile;

/** Builds and runs the image, wherever there is a Docker engine; elsewhere .ci/check-image does. */
@Tag("ci")
class ImageIT {
  private static final int PORT = 9090;

  @Test
  void everyBaseImageNamesItsReleaseOfUbuntu() throws IOException {
    assertThat(Files.readAllLines(Path.of("Dockerfile")))
        .filteredOn(line -> line.startsWith("FROM "))
        .isNotEmpty()
        .allMatch(line -> line.matches("FROM \\S+-noble( AS \\w+)?"));
  }

  /** The image's own user, and an arbitrary one in group 0. */
  @ParameterizedTest
  @ValueSource(strings = {"10001", "54321:0"})
  void theImageRunsAJobIn512MegabytesOnAReadOnlyRoot(String user)
      throws IOException, InterruptedException {
    assumeTrue(Parts.hasDocker(), "there is no Docker engine to build the image with");
    ImageFromDockerfile image =
        new ImageFromDockerfile().withDockerfile(Path.of("Dockerfile").toAbsolutePath());
    try (GenericContainer<?> service = new GenericContainer<>(image)) {
      service
          .withExposedPorts(PORT)
          // Refuses to start if the class-data archive cannot be used.
          .withEnv("JAVA_TOOL_OPTIONS", "-Xshare:on")
          .withEnv("PORT", "" + PORT)
          .withTmpFs(Map.of("/tmp", "rw"))
          .withCreateContainerCmdModifier(
              create -> {
                if (user.contains(":")) {
                  create.withUser(user);
                }
                create.getHostConfig().withMemory(512L << 20).withReadonlyRootfs(true);
              })
          .waitingFor(Wait.forHealthcheck().withStartupTimeout(Duration.ofMinutes(2)))
          .start();
      Client client =
          new Client(URI.create("http://" + service.getHost() + ":" + service.getMappedPort(PORT)));

      assertThat(client.awaitEnd(client.submit("{}")).at("/result/length").asInt()).isEqualTo(36);
      assertThat(service.execInContainer("id", "-u").getStdout().strip())
          .isEqualTo(user.replace(":0", ""));
    }
  }
}
