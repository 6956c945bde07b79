package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.Jvm;
import hopwise.qbert.web.Client;
import hopwise.qbert.web.Client.Reply;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The embedded database on a real disk of 5 MB. */
@Tag("ci")
class FullDiskIT {
  private static final Path FIXTURE =
      Path.of("src/test/resources/stored/1.2.0-sqlite").toAbsolutePath();

  /** It stores 50 KB, and ends at once. */
  private static final String LARGE =
      IntStream.range(0, 4800)
          .mapToObj(i -> "{'hop': %d, 'cube': {'row': 6, 'col': %d}}".formatted(100 + i / 6, i % 6))
          .collect(Collectors.joining(",", "{'timeLimitMillis': 1, 'avoid': [", "]}"));

  @TempDir private Path folder;

  @Test
  void aClientThatFillsTheDiskIsRefusedWhileOthersAreServedAndEveryJobEnds() throws IOException {
    try (Jvm service = start("true")) {
      Client client = clientOf(service);
      List<String> accepted = new ArrayList<>();
      Reply reply = client.post("/qbert/jobs", LARGE);
      for (; reply.status() == 202; reply = client.post("/qbert/jobs", LARGE)) {
        accepted.add(reply.json().path("id").asString());
        assertThat(client.awaitEnd(accepted.get(accepted.size() - 1)).path("state").asString())
            .isEqualTo("SUCCEEDED");
      }

      assertThat(reply.expectProblem(503, "busy").body()).contains("the disk");
      client.post("/qbert/jobs", "{}", "X-Forwarded-For", "192.0.2.1").expect(202);
      accepted.forEach(id -> client.delete("/qbert/jobs/" + id).expect(204));
      client.post("/qbert/jobs", LARGE).expect(202);
    }
  }

  /** All its jobs are in its log, and not one byte of the disk is free. */
  @Test
  void aStoreThatTheLastReleaseLeftOnAFullDiskOpensWholeAndCanBeEmptied() throws IOException {
    JsonNode then = JsonMapper.shared().readTree(FIXTURE.resolve("answers.json"));
    String unpack = "for f in jobs.db jobs.db-wal; do zcat '%s'/$f.gz > data/$f; done";
    try (Jvm service = start(unpack.formatted(FIXTURE) + "; cat /dev/zero > data/filler")) {
      Client client = clientOf(service);

      for (String ended : List.of("optimal", "impossible", "cancelled")) {
        String id = then.path(ended).path("id").asString();
        assertThat(client.job(id).path("notation")).isEqualTo(then.path(ended).path("notation"));
        client.delete("/qbert/jobs/" + id).expect(204);
      }
      client.post("/qbert/jobs", "{}").expectProblem(503, "busy");
    }
  }

  private Jvm start(String preparation) throws IOException {
    Files.createDirectory(folder.resolve("data"));
    List<String> command =
        Programs.withOwnMounts("mount -t tmpfs -o size=5m none data || exit; " + preparation);
    command.addAll(Jvm.serviceCommand(UnpackedJar.QUICK_START));
    return new Jvm(folder, command);
  }

  private static Client clientOf(Jvm service) throws IOException {
    String port = service.awaitOutput("Tomcat started on port (\\d+)");
    return new Client(URI.create("http://127.0.0.1:" + port));
  }
}
