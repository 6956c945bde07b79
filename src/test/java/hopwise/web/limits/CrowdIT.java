package hopwise.web.limits;

import static hopwise.web.limits.RawClient.head;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hopwise.Jvm;
import hopwise.qbert.Pyramid;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Greedy and slow clients, against the packaged service in a 256 MB heap. */
class CrowdIT {
  private static final String GREEDY = "192.0.2.1";
  private static final String OTHER = "192.0.2.2";
  private static final String BOARD = "\"WBWWGW WWBWGW GBGBGB GBBGGB\"";
  private static final String SOLVE = "{\"board\": " + BOARD + "}";
  private static final String LARGEST =
      "{\"boards\": [" + String.join(",  ", nCopies(100_000, BOARD)) + "]}";
  private static final String BATCH = "/hdu3278/batch";
  private static final List<String> ENEMIES =
      Pyramid.filled(24, 0).cubes().stream()
          .map(cube -> "{\"row\":%d,\"col\":%d}".formatted(cube.row(), cube.col()))
          .flatMap(
              cube ->
                  IntStream.range(0, 16)
                      .mapToObj(hop -> "{\"hop\":" + hop + ",\"cube\":" + cube + "}"))
          .toList();

  /** Less than the minute after which stalled clients would free their threads anyway. */
  private static final Duration PROMPT = Duration.ofSeconds(40);

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static Jvm service;
  private static int port;

  private final List<RawClient> crowd = new ArrayList<>();

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    service = Jvm.service(folder, "-Xmx256m", "-Dhopwise.limits.stall=60s");
    port = Integer.parseInt(service.awaitOutput("Tomcat started on port (\\d+)"));
    service.awaitOutput("(Started) HopwiseApplication");
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @AfterEach
  void theCrowdLeavesAndAllIsGivenBack() throws IOException {
    for (RawClient client : crowd) {
      client.close();
    }
    awaitAllowanceInUse("0.0");
    assertThat(service.output()).doesNotContain("OutOfMemoryError", " ERROR ");
  }

  @Test
  @Tag("ci")
  void ofAHundredOfTheLargestBatchesAtOnceTenAreSolvedAndTheRestToldToRetry() {
    HttpRequest batch =
        request(BATCH)
            .timeout(Duration.ofMinutes(3))
            .POST(BodyPublishers.ofByteArray(LARGEST.getBytes(UTF_8)))
            .build();

    List<CompletableFuture<HttpResponse<Void>>> sent =
        Stream.generate(() -> HTTP.sendAsync(batch, BodyHandlers.discarding())).limit(100).toList();
    CompletableFuture.anyOf(sent.toArray(CompletableFuture[]::new)).join();

    assertSolveAndReadinessAreServed();
    List<HttpResponse<Void>> answers = sent.stream().map(CompletableFuture::join).toList();
    assertThat(answers)
        .filteredOn(answer -> answer.statusCode() == 200)
        .hasSizeGreaterThanOrEqualTo(10);
    assertThat(answers)
        .filteredOn(answer -> answer.statusCode() != 200)
        .isNotEmpty()
        .allMatch(
            answer ->
                answer.statusCode() == 503
                    && answer.headers().firstValue("Retry-After").isPresent());
  }

  @Test
  void aClientThatReadsNoAnswersGetsOnlyItsShareOfTheBatches() throws IOException {
    List<String> answers = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      answers.add(connect().send(head(BATCH, GREEDY, LARGEST.length()) + LARGEST).answerHead());
    }

    assertThat(answers.subList(0, 10)).allMatch(answer -> answer.startsWith("HTTP/1.1 200"));
    assertThat(answers.subList(10, 30))
        .allMatch(answer -> answer.startsWith("HTTP/1.1 503") && answer.contains("Retry-After"));
    assertThat(largestBatchFrom(OTHER)).startsWith("HTTP/1.1 200");
    assertSolveAndReadinessAreServed();
  }

  @Test
  void slowClientsThatHoldTheWholeAllowanceGiveWayToANewcomer() throws IOException {
    holdTheWholeAllowance();

    assertThat(chunkedJudge(1)).isEqualTo(200);
    assertThat(chunkedJudge(10_000)).isEqualTo(503);
    assertThat(largestBatchFrom(OTHER)).startsWith("HTTP/1.1 503");
    await()
        .atMost(PROMPT)
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> largestBatchFrom(OTHER).startsWith("HTTP/1.1 200"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /qbert/solutions | {"rows": 5, "limit": 1000} | {"rows": 5}
          /qbert/model     | {"rows": 24}               | {"rows": 5}
          """)
  void aLargeAnswerToASmallRequestNeedsRoomInTheAllowance(String path, String large, String small)
      throws IOException {
    assertThat(postAsAHolder(path, BodyPublishers.ofString(large))).isEqualTo(200);
    awaitAllowanceInUse("0.0");

    holdTheWholeAllowance();

    assertThat(postAsAHolder(path, BodyPublishers.ofString(large))).isEqualTo(503);
    assertThat(postAsAHolder(path, BodyPublishers.ofString(small))).isEqualTo(200);
  }

  @ParameterizedTest
  @CsvSource({"/qbert/plan, 200", "/qbert/hints, 200", "/qbert/jobs, 202"})
  void soDoesALargeRequestThatMayWait(String path, int status) throws IOException {
    BodyPublisher large = BodyPublishers.ofString(amongEnemies(0));
    assertThat(postAsAHolder(path, large)).isEqualTo(status);
    awaitAllowanceInUse("0.0");

    holdTheWholeAllowance();

    assertThat(postAsAHolder(path, large)).isEqualTo(503);
    assertThat(postAsAHolder(path, BodyPublishers.ofString("{}"))).isEqualTo(status);
  }

  @Test
  @Tag("ci")
  void rememberedPlansWithTheMostEnemiesDoNotFillTheHeap() {
    for (int i = 0; i < 1100; i++) {
      assertThat(
              send(request("/qbert/plan").POST(BodyPublishers.ofString(amongEnemies(i))))
                  .statusCode())
          .isEqualTo(200);
    }

    assertSolveAndReadinessAreServed();
  }

  /** Tomcat itself reads the rest of a body that a route has refused or that has no route. */
  @ParameterizedTest
  @ValueSource(strings = {"/hdu3278/solve", "/hdu3278/judge", "/nothing"})
  void unfinishedUploadsTakeNeitherEveryThreadNorThatOfAnotherClient(String path)
      throws IOException {
    RawClient patient = connect().send(head("/hdu3278/solve", OTHER, SOLVE.length()));
    for (int i = 0; i < 400; i++) {
      connect().send(head(path, GREEDY, 200_000) + " ");
    }

    assertSolveAndReadinessAreServed();
    assertThat(patient.send(SOLVE).answerHead()).startsWith("HTTP/1.1 200");
  }

  @Test
  void anUploadThatIsDroppedForRoomIsToldToRetry() throws IOException {
    RawClient first = connect().send(head("/hdu3278/solve", GREEDY, 260_000) + "{");
    assertSolveAndReadinessAreServed();
    for (int i = 0; i < 400; i++) {
      connect()
          .send(head("/hdu3278/solve", GREEDY, 260_000) + "{\"board\": \"" + "W".repeat(250_000));
    }

    assertThat(first.answerHead())
        .startsWith("HTTP/1.1 503")
        .contains("Retry-After", "problem+json");
  }

  @Test
  void unreadAnswersOfAnyRouteDoNotTakeEveryThread() throws IOException {
    String large = "GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n";
    for (int i = 0; i < 220; i++) {
      connect().send(large.repeat(8));
    }

    assertSolveAndReadinessAreServed();
  }

  /** Each holds about 100 KB of buffers, though no thread. */
  @Test
  @Tag("ci")
  void unfinishedHeadsDoNotFillTheHeap() throws IOException {
    for (int i = 0; i < 3500; i++) {
      connect().send("POST /hdu3278/solve HTTP/1.1\r\nHo");
    }

    assertSolveAndReadinessAreServed();
  }

  /** A finished pyramid of 24 rows, with an enemy on every cube at every hop but for one. */
  private static String amongEnemies(int leftOut) {
    List<String> enemies = new ArrayList<>(ENEMIES);
    enemies.remove(leftOut);
    return "{\"rows\": 24, \"target\": 0, \"avoid\": " + enemies + "}";
  }

  private void holdTheWholeAllowance() throws IOException {
    for (int i = 0; i < 12; i++) {
      connect().send(head(BATCH, "198.51.100." + i, LARGEST.length()) + "{");
    }
    awaitAllowanceInUse("5.0331648E7");
  }

  private static void awaitAllowanceInUse(String bytes) {
    String gauge = "\nhopwise_bulk_memory_used_bytes " + bytes;
    await().atMost(PROMPT).until(() -> get("/actuator/prometheus").body().contains(gauge));
  }

  private static int chunkedJudge(int boards) {
    return postAsAHolder(
        "/hdu3278/judge",
        BodyPublishers.fromPublisher(BodyPublishers.ofString("W".repeat(24 * boards))));
  }

  /** Comes from one of the clients that hold the allowance, so that none is dropped for it. */
  private static int postAsAHolder(String path, BodyPublisher body) {
    return send(request(path).setHeader("X-Forwarded-For", "198.51.100.0").POST(body)).statusCode();
  }

  private RawClient connect() throws IOException {
    RawClient client = new RawClient(port);
    crowd.add(client);
    return client;
  }

  private String largestBatchFrom(String address) throws IOException {
    return connect().send(head(BATCH, address, LARGEST.length()) + LARGEST).answerHead();
  }

  private static void assertSolveAndReadinessAreServed() {
    for (int i = 0; i < 5; i++) {
      assertThat(send(request("/hdu3278/solve").POST(BodyPublishers.ofString(SOLVE))).statusCode())
          .isEqualTo(200);
      assertThat(get("/actuator/health/readiness").statusCode()).isEqualTo(200);
    }
  }

  private static HttpResponse<String> get(String path) {
    return send(request(path));
  }

  private static HttpResponse<String> send(HttpRequest.Builder request) {
    return HTTP.sendAsync(request.build(), BodyHandlers.ofString()).join();
  }

  private static HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
        .headers("Content-Type", "application/json", "X-Forwarded-For", GREEDY)
        .timeout(PROMPT);
  }
}
