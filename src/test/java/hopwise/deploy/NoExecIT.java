package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.Jvm;
import hopwise.qbert.web.Client;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The plain jar on a machine whose folders are mounted noexec, where no library can be loaded. */
@Tag("ci")
class NoExecIT {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"tmp", "data"})
  void withEitherFolderNoexecTheServiceStartsAndKeepsJobs(String noexec) throws IOException {
    try (Jvm service = start(noexec)) {
      String port = service.awaitOutput("Tomcat started on port (\\d+)");
      Client client = new Client(URI.create("http://127.0.0.1:" + port));

      assertThat(client.awaitEnd(client.submit("{}")).at("/result/length").asInt()).isEqualTo(36);
    }
  }

  @Test
  void withBothTheAdviceNamesTheCause() throws IOException {
    try (Jvm service = start("tmp data")) {
      assertThat(service.awaitExit()).isOne();
      assertThat(service.output()).contains("must be writable, and not mounted noexec");
    }
  }

  private Jvm start(String noexecFolders) throws IOException {
    Files.createDirectory(folder.resolve("tmp"));
    Files.createDirectory(folder.resolve("data"));
    String script = "for each in %s; do mount -t tmpfs -o noexec none $each || exit; done";
    List<String> command = Programs.withOwnMounts(script.formatted(noexecFolders));
    command.addAll(
        Jvm.serviceCommand(UnpackedJar.QUICK_START, "-Djava.io.tmpdir=" + folder.resolve("tmp")));
    return new Jvm(folder, command);
  }
}
