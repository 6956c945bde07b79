package hopwise.web.admission;

import static hopwise.web.admission.RawClient.head;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hopwise.Jvm;
import hopwise.qbert.Pyramid;
import java.io.IOException;
import java.io.UncheckedIOException;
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

/** Greedy and slow clients, against the packaged service in the image's heap. */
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

  /** No memory is held, and the only request is the one that asks. */
  private static final String IDLE =
      "(?s)(?=.*\\nhopwise_bulk_memory_used_bytes 0\\.0)(?=.*\\ntomcat_threads_busy_threads\\S* 1\\.0).*";

  private static Jvm service;
  private static int port;

  private final List<RawClient> crowd = new ArrayList<>();

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    service =
        Jvm.service(
            folder,
            "-Xmx226m",
            "-XX:TieredStopAtLevel=1",
            "-Dhopwise.limits.stall=60s",
            "-Dserver.tomcat.mbeanregistry.enabled=true",
            "-Dserver.tomcat.accept-count=4096",
            "-Dhopwise.jobs.threads=0");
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
    await().atMost(PROMPT).until(() -> get("/actuator/prometheus").body().matches(IDLE));
    assertThat(service.output()).doesNotContain("OutOfMemoryError", " ERROR ");
  }

  @Test
  @Tag("ci")
  void ofFortyOfTheLargestBatchesAtOnceSomeAreSolvedAndTheRestToldToRetry() {
    HttpRequest batch =
        request(BATCH)
            .timeout(Duration.ofMinutes(3))
            .POST(BodyPublishers.ofByteArray(LARGEST.getBytes(UTF_8)))
            .build();

    List<CompletableFuture<HttpResponse<Void>>> sent =
        Stream.generate(() -> HTTP.sendAsync(batch, BodyHandlers.discarding())).limit(40).toList();
    CompletableFuture.anyOf(sent.toArray(CompletableFuture[]::new)).join();

    assertSolveAndReadinessAreServed();
    List<HttpResponse<Void>> answers = sent.stream().map(CompletableFuture::join).toList();
    assertThat(answers)
        .filteredOn(answer -> answer.statusCode() == 200)
        .hasSizeGreaterThanOrEqualTo(9);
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
    for (int i = 0; i < 14; i++) {
      answers.add(connect().send(head(BATCH, GREEDY, LARGEST.length()) + LARGEST).answerHead());
    }

    assertThat(answers.subList(0, 11)).allMatch(answer -> answer.startsWith("HTTP/1.1 200"));
    assertThat(answers.subList(11, 14))
        .allMatch(answer -> answer.startsWith("HTTP/1.1 503") && answer.contains("Retry-After"));
    assertThat(largestBatchFrom(OTHER)).startsWith("HTTP/1.1 200");
    assertSolveAndReadinessAreServed();
  }

  @Test
  void aBodyOfUnknownSizeIsWeighedAsItIsRead() throws IOException {
    takeAllBut(1024);

    assertThat(chunkedJudge(1)).isEqualTo(200);
    assertThat(chunkedJudge(90_000)).isEqualTo(503);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/qbert/model", "/qbert/picture"})
  void aLargeAnswerNeedsRoomThoughItsRequestIsSmall(String path) throws IOException {
    BodyPublisher large = BodyPublishers.ofString("{\"rows\": 24}");
    assertThat(post(path, large)).isEqualTo(200);
    takeAllBut(300);

    assertThat(post(path, large)).isEqualTo(503);
    assertThat(post(path, BodyPublishers.ofString("{\"rows\": 3}"))).isEqualTo(200);
  }

  @Test
  @Tag("ci")
  void aFloodOfTheLargestPicturesIsAnsweredOrToldToRetry() {
    String body = "{\"rows\": 24, \"route\": \"" + "DL UR ".repeat(5000) + "\"}";
    HttpRequest picture = request("/qbert/picture").POST(BodyPublishers.ofString(body)).build();
    for (int wave = 0; wave < 3; wave++) {
      List<CompletableFuture<HttpResponse<Void>>> sent =
          Stream.generate(() -> HTTP.sendAsync(picture, BodyHandlers.discarding()))
              .limit(140)
              .toList();

      assertSolveAndReadinessAreServed();
      assertThat(sent).map(answer -> answer.join().statusCode()).contains(200).isSubsetOf(200, 503);
    }
  }

  @Test
  @Tag("ci")
  void oneClientsWaitersNeitherFillTheHeapNorKeepAnotherFromWaiting() throws IOException {
    String job =
        URI.create(
                send(request("/qbert/jobs").POST(BodyPublishers.ofString("{}")))
                    .headers()
                    .firstValue("Location")
                    .orElseThrow())
            .getPath();
    for (int i = 0; i < 1000; i++) {
      connect()
          .send(
              "GET %s HTTP/1.0\r\nPrefer: wait=60\r\nX-Forwarded-For: %s\r\n\r\n"
                  .formatted(job, GREEDY));
    }
    await().atMost(PROMPT).until(() -> crowd.stream().filter(RawClient::isAnswered).count() >= 808);

    assertThat(send(request(job).setHeader("X-Forwarded-For", OTHER)).statusCode()).isEqualTo(200);
    assertSolveAndReadinessAreServed();
  }

  @ParameterizedTest
  @CsvSource({"/qbert/plan, 200", "/qbert/hints, 200", "/qbert/jobs, 202"})
  void soDoesALargeRequest(String path, int status) throws IOException {
    BodyPublisher large = BodyPublishers.ofString(amongEnemies(0));
    assertThat(post(path, large)).isEqualTo(status);
    takeAllBut(1024);

    assertThat(post(path, large)).isEqualTo(503);
    assertThat(post(path, BodyPublishers.ofString("{}"))).isEqualTo(status);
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
    for (int i = 0; i < 500; i++) {
      connect().send(head(path, GREEDY, 100) + " ");
    }

    assertSolveAndReadinessAreServed();
    assertThat(patient.send(SOLVE).answerHead()).startsWith("HTTP/1.1 200");
  }

  @Test
  void norDoPreflightsThatPromiseABody() throws IOException {
    String preflight = "Origin: https://a.example\r\nAccess-Control-Request-Method: POST\r\nHost:";
    for (int i = 0; i < 500; i++) {
      connect()
          .send(
              head("/qbert/plan", GREEDY, 100)
                  .replace("POST", "OPTIONS")
                  .replace("Host:", preflight));
    }

    assertSolveAndReadinessAreServed();
  }

  @Test
  void unreadAnswersOfAnyRouteDoNotTakeEveryThread() throws IOException {
    String large = "GET /swagger-ui/swagger-ui-bundle.js HTTP/1.1\r\nHost: localhost\r\n\r\n";
    for (int i = 0; i < 420; i++) {
      connect().send(large.repeat(8));
    }

    assertSolveAndReadinessAreServed();
  }

  /** Each holds buffers, though no thread. */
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

  /** Leaves this many kilobytes of the 36 MB that one client may have. */
  private void takeAllBut(int kilobytes) throws IOException {
    awaitAllowanceInUse("0.0");
    int total = (36 << 20) - (kilobytes << 10);
    int declared = Holding.BULK_TEXT_PER_BYTE * (total / 16 - (int) Holding.BASE);
    for (int i = 0; i < 16; i++) {
      connect().send(head(BATCH, GREEDY, declared) + "{");
    }
    awaitAllowanceInUse(Double.toString(total));
  }

  private static void awaitAllowanceInUse(String bytes) {
    String gauge = "\nhopwise_bulk_memory_used_bytes " + bytes;
    await().atMost(PROMPT).until(() -> get("/actuator/prometheus").body().contains(gauge));
  }

  private static int chunkedJudge(int boards) {
    return post(
        "/hdu3278/judge",
        BodyPublishers.fromPublisher(BodyPublishers.ofString("W".repeat(24 * boards))));
  }

  private static int post(String path, BodyPublisher body) {
    return send(request(path).POST(body)).statusCode();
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
      // In one piece, from the greedy client itself: a lookup that has arrived is never refused.
      try (RawClient client = new RawClient(port)) {
        client.send(head("/hdu3278/solve", GREEDY, SOLVE.length()) + SOLVE);
        assertThat(client.answerHead()).startsWith("HTTP/1.1 200");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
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
