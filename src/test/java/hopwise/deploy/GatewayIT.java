package hopwise.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import hopwise.qbert.web.Client.Reply;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The compose topology: nginx under a prefix, two replicas, and PostgreSQL. */
class GatewayIT {
  private static final String PREFIX = "/games/hopwise";

  @AutoClose private static Gateway gateway;
  @AutoClose private static RunningService first;
  @AutoClose private static RunningService second;
  @AutoClose private static Postgres postgres;
  private static Client client;

  @BeforeAll
  static void start() {
    postgres = Postgres.start();
    first = RunningService.start(postgres.settings());
    second = RunningService.start(postgres.settings());
    gateway = Gateway.start(PREFIX, first.url(), second.url());
    client = new Client(gateway.url());
  }

  @Test
  void aJobIsFoundAtItsLocationWhicheverReplicaAnswers() {
    Reply accepted = client.post("/qbert/jobs", "{}").expect(202);
    String id = accepted.json().path("id").asString();
    assertThat(accepted.header("Location")).isEqualTo(gateway.url() + "/qbert/jobs/" + id);
    assertThat(client.awaitEnd(id).at("/result/length").asInt()).isEqualTo(36);
    assertThat(new Client(first.url()).job(id)).isEqualTo(new Client(second.url()).job(id));
  }

  @Test
  void linksFollowEachRequestsSchemeHostAndPrefixEvenAfterADirectOne() {
    for (RunningService replica : List.of(first, second)) {
      assertLinksLeadTo(new Client(replica.url()), replica.url().toString());
    }
    try (Gateway secure =
        Gateway.start(
            Map.of("GATEWAY_PREFIX", "/tls", "GATEWAY_SCHEME", "https"),
            null,
            first.url(),
            second.url())) {
      String root = secure.url().toString().replace("http:", "https:");
      assertLinksLeadTo(new Client(secure.url()), root);
    }
    assertLinksLeadTo(client, gateway.url().toString());
    assertLinksLeadTo(new Client(first.url()), first.url().toString());
  }

  @Test
  void aClientCannotForgeWhatTheGatewayForwards() {
    Reply accepted =
        client.post(
            "/qbert/jobs",
            "{}",
            "Forwarded",
            "host=forged.invalid",
            "X-Forwarded-Host",
            "forged.invalid",
            "X-Forwarded-Port",
            "1",
            "X-Forwarded-Prefix",
            "/forged");
    assertThat(accepted.header("Location")).startsWith(gateway.url() + "/qbert/jobs/");
  }

  @Test
  void theRequestIdIsTheClientsOrElseNew() {
    String path = "/actuator/health/readiness";
    assertThat(client.get(path, "X-Request-Id", "mine").header("X-Request-Id")).isEqualTo("mine");
    assertThat(client.get(path).expect(200).header("X-Request-Id")).matches("[0-9a-f]{32}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/actuator",
        "/actuator/prometheus",
        "/actuator/info/../prometheus",
        "//actuator/prometheus",
        "/%61ctuator/prometheus",
        "/actuator;a/prometheus",
        "/;/actuator/prometheus",
        "/actuator/health/../prometheus",
        "/../outside"
      })
  void theMetricsAreNotPublished(String path) {
    client.get(path).expectProblem(404, "not-found");
  }

  @Test
  void theVersionIsPublished() {
    client.get("/actuator/info").expect(200);
  }

  @Test
  void gzipPassesInBothDirections() throws IOException, InterruptedException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
      gzip.write("GWGGWW BBBBBW GBBBGW WGGGWW\n".repeat(1000).getBytes(UTF_8));
    }
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(gateway.url() + "/hdu3278/judge"))
            .version(HttpClient.Version.HTTP_1_1)
            .headers("Content-Encoding", "gzip", "Accept-Encoding", "gzip")
            .POST(BodyPublishers.ofByteArray(packed.toByteArray()))
            .build();

    InputStream answer =
        HttpClient.newHttpClient().send(request, BodyHandlers.ofInputStream()).body();

    assertThat(new String(new GZIPInputStream(answer).readAllBytes(), UTF_8))
        .endsWith("Case 1000: 2\n");
  }

  @Test
  void thePrefixWithoutItsSlashLeadsToThePlayground() {
    assertThat(client.get("").expect(301).header("Location")).isEqualTo(PREFIX + "/");
    client.get("/").expect(200);
  }

  @Test
  void aBodyPastTheLimitIsAProblemThatBrowsersCanRead() {
    String body = " ".repeat((8 << 20) + 1);
    Reply refused = client.post("/hdu3278/batch", body).expectProblem(413, "too-large");
    assertThat(refused.json().path("detail").asString()).contains("gateway");
    assertThat(refused.header("Access-Control-Allow-Origin")).isEqualTo("*");
  }

  @Test
  void withoutAPrefixPlansAreLimitedWhileLookupsStillPass() {
    try (Gateway own = Gateway.start("", first.url(), second.url())) {
      Client hasty = new Client(own.url());
      hasty.get("/actuator/prometheus").expect(404);
      Reply refused = firstRefusal(() -> hasty.post("/qbert/plan", "{'rows': 1}"));
      refused.expectProblem(429, "too-many-requests");
      assertThat(refused.header("Retry-After")).isEqualTo("1");
      assertThat(refused.header("Access-Control-Allow-Origin")).isEqualTo("*");
      assertThat(refused.header("Access-Control-Expose-Headers")).contains("Retry-After");
      IntStream.range(0, 60).forEach(i -> hasty.get("/hdu3278/table").expect(200));
    }
  }

  @Test
  void aDeadReplicaIsPassedOverAndTwoAreAProblem() {
    URI dead = URI.create("http://127.0.0.1:" + Parts.freePort());
    try (Gateway half = Gateway.start(PREFIX, dead, first.url());
        Gateway none = Gateway.start(PREFIX, dead, dead)) {
      IntStream.range(0, 4).forEach(i -> new Client(half.url()).get("/hdu3278/table").expect(200));
      Reply refused = new Client(none.url()).post("/qbert/plan", "{}");
      assertThat(refused.expectProblem(503, "unavailable").header("Retry-After")).isEqualTo("5");
    }
  }

  private static Reply firstRefusal(Supplier<Reply> request) {
    return IntStream.range(0, 500)
        .mapToObj(i -> request.get())
        .filter(reply -> reply.status() != 200)
        .findFirst()
        .orElseThrow();
  }

  private static void assertLinksLeadTo(Client via, String root) {
    // Twice, so that each replica behind a gateway is asked.
    for (int i = 0; i < 2; i++) {
      assertThat(via.get("/v3/api-docs").ok().at("/servers/0/url").asString()).isEqualTo(root);
    }
    for (String address : List.of("/swagger-ui", "/swagger-ui/", "/swagger-ui.html")) {
      URI page = URI.create(root + address).resolve(via.get(address).header("Location"));
      assertThat(page).hasToString(root + "/swagger-ui/index.html");
    }
    assertThat(via.post("/qbert/jobs", "{}").header("Location")).startsWith(root + "/qbert/jobs/");
  }
}
