package hopwise.qbert.jobs;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.RunningService;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.jobs.database.H2Import;
import hopwise.qbert.web.Client;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Opens stores that were left by a killed service, each with a job in every state but {@code
 * FAILED}: one of each release, and one whose requests all need format 2. Beside each are the
 * answers that were given then. The jobs are kept for a century.
 */
class StoredFixtureTest {
  @ParameterizedTest
  @CsvSource({"1.0.0, 36", "format-2, 22", "1.1.0, 65", "1.2.0-sqlite, 65"})
  void storedJobsAreStillShownAndFinished(String name, int queuedLength, @TempDir Path data)
      throws IOException {
    assertOpensWhole(unpack(name, data), Map.of("hopwise.data-dir", data.toString()), queuedLength);
  }

  static void assertOpensWhole(Path fixture, Map<String, String> store, int queuedLength) {
    JsonNode then = JsonMapper.shared().readTree(fixture.resolve("answers.json"));
    Map<String, String> settings = new HashMap<>(store);
    settings.put("hopwise.jobs.heartbeat", "500ms");
    try (RunningService service = RunningService.start(settings)) {
      Client client = new Client(service.url());
      for (String ended : new String[] {"optimal", "impossible", "cancelled"}) {
        assertHoldsAllOf(then.path(ended), client.job(id(then, ended)));
      }
      assertThat(client.awaitEnd(id(then, "queued")).at("/result/length").asInt())
          .isEqualTo(queuedLength);
      assertThat(client.job(id(then, "cancelled")).path("stoppedBy").asString())
          .isEqualTo("CANCELLED");
      Client.assertNoWorse(client.awaitEnd(id(then, "running")), then.path("running"));
      // Release 1.2.0 had two queues, and was killed with a job running and one waiting in each.
      for (String open : List.of("long", "quick")) {
        if (then.has(open)) {
          JsonNode job = client.awaitEnd(id(then, open));
          assertThat(job.path("state").asString()).isEqualTo("SUCCEEDED");
          assertHoldsAllOf(then.path(open).path("request"), job.path("request"));
        }
      }
      JobSuite.assertRoomIsCounted(service.bean(Database.class));
      JsonNode uuid = then.at("/keys/optimal");
      if (uuid.isString()) {
        String request = then.at("/optimal/request").toString();
        JsonNode again =
            client.post("/qbert/jobs", request, "Idempotency-Key", uuid.asString()).json();
        assertThat(again.path("id").asString()).isEqualTo(id(then, "optimal"));
      }
    }
  }

  @Test
  void anImportThatFailsOrIsKilledAtAnyStepIsDoneAgainAndDoublesNothing(@TempDir Path data)
      throws IOException {
    unpack("1.1.0", data);
    Path file = data.resolve("jobs.mv.db");
    byte[] original = Files.readAllBytes(file);
    Files.writeString(data.resolve("importing.mv.db"), "half a copy");
    List<UUID> queued = new ArrayList<>();
    try (Replica replica = new Replica(data, 0, 10)) {
      assertThatThrownBy(() -> H2Import.run(replica.database, id -> List.of().get(0)))
          .isInstanceOf(IndexOutOfBoundsException.class);
      assertThat(replica.number("select count(*) from plan_job")).isZero();

      H2Import.run(replica.database, queued::add);
      // As a kill between the commit and the renaming leaves it.
      assertThat(Files.move(data.resolve("jobs.mv.db.imported"), file)).hasBinaryContent(original);
      H2Import.run(replica.database, queued::add);

      assertThat(replica.number("select count(idempotency_digest) from plan_job")).isEqualTo(5);
      assertThat(queued).hasSize(2);
      assertThat(file).doesNotExist();
    }
  }

  @Test
  void aFolderThatIsInUseOrCannotBeWrittenStopsTheStart(@TempDir Path data) throws IOException {
    try (Replica first = new Replica(data, 0, 10).start()) {
      assertThatThrownBy(() -> RunningService.start(Map.of("hopwise.data-dir", data.toString())))
          .hasStackTraceContaining("cannot be opened: [SQLITE_BUSY]");
      first.submit(Replica.SMALL, "a");
    }
    assertThatThrownBy(() -> new Replica(data.resolve("jobs.db/below-a-file"), 0, 10))
        .hasMessageContaining("cannot be opened");

    unpack("1.1.0", data);
    try (FileChannel older = FileChannel.open(data.resolve("jobs.mv.db"), WRITE);
        Replica second = new Replica(data, 0, 10)) {
      assertThat(older.lock().isValid()).isTrue();
      assertThatThrownBy(second::start).hasMessageContaining("cannot be opened");
    }
  }

  private static Path unpack(String name, Path data) throws IOException {
    Path fixture = Path.of("src/test/resources/stored", name);
    try (DirectoryStream<Path> packed = Files.newDirectoryStream(fixture, "*.gz")) {
      for (Path file : packed) {
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(file))) {
          Files.copy(bytes, data.resolve(file.getFileName().toString().replace(".gz", "")));
        }
      }
    }
    return fixture;
  }

  /** Answers may gain fields, and may lose or change none. */
  private static void assertHoldsAllOf(JsonNode then, JsonNode now) {
    if (then.isObject()) {
      then.forEachEntry((name, value) -> assertHoldsAllOf(value, now.path(name)));
    } else if (then.isArray()) {
      assertThat(now.size()).isEqualTo(then.size());
      IntStream.range(0, then.size()).forEach(i -> assertHoldsAllOf(then.get(i), now.get(i)));
    } else {
      assertThat(now).isEqualTo(then);
    }
  }

  private static String id(JsonNode answers, String name) {
    return answers.path(name).path("id").asString();
  }
}
