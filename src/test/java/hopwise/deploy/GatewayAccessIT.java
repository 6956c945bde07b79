package hopwise.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import hopwise.qbert.web.Client.Reply;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whom a real nginx lets through, under what name, and how often. */
class GatewayAccessIT {
  private static final String ANNS_KEY = "3f".repeat(32);
  private static final String KEYS = ANNS_KEY + " ann;\nb0b bob;\n";

  /** The burst that the costly routes are allowed. */
  private static final int BURST = 40;

  /** Within the burst that all other routes are allowed. */
  private static final int TRIES = 190;

  @AutoClose private final StubReplica replica = new StubReplica(200);

  GatewayAccessIT() throws IOException {}

  static Reply preflight(Client page) {
    return page.send(
        "OPTIONS",
        "/qbert/plan",
        "",
        "Origin",
        "https://game.example",
        "Access-Control-Request-Method",
        "POST",
        "Access-Control-Request-Headers",
        "authorization");
  }

  @Test
  void withoutKeysAnyoneMayCallButNobodyCanNameThemselves() {
    try (Gateway gateway = Gateway.start("", replica.url(), replica.url())) {
      new Client(gateway.url())
          .get("/hdu3278/table", "X-Client-Id", "ann", "X-API-Key", "b0b")
          .expect(200);

      assertThat(replica.last().headers().get("X-Client-Id")).isNull();
    }
  }

  @Test
  void noLogHoldsAJobsIdEvenWhenAReplicaFails() throws IOException {
    String id = "3b241101-e2bb-4255-8caf-4136c566a962";
    URI stopped = URI.create("http://127.0.0.1:" + Parts.freePort());
    try (Gateway gateway = Gateway.start("/api", stopped, stopped)) {
      new Client(gateway.url()).post("/qbert/jobs/" + id + "/cancel?a=b", "").expect(503);

      Client.patiently().until(gateway::log, log -> log.contains("jobs/3b241101.../cancel?a=b"));
      assertThat(gateway.log()).doesNotContain(id);
    }
  }

  @Test
  void aKeyInEitherHeaderIsReplacedByItsOwnersName() {
    try (Gateway gateway = withKeys(KEYS)) {
      Client client = new Client(gateway.url());

      client
          .post("/qbert/plan", "{}", "Authorization", "bearer " + ANNS_KEY, "X-Client-Id", "bob")
          .expect(200);
      assertThat(replica.last().headers().get("X-Client-Id")).containsExactly("ann");
      assertThat(replica.last().headers().get("Authorization")).isNull();
      client.post("/qbert/plan", "{}", "X-API-Key", "b0b").expect(200);
      assertThat(replica.last().headers().get("X-Client-Id")).containsExactly("bob");
      assertThat(replica.last().headers().get("X-API-Key")).isNull();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void withKeysAStrangerGetsOnlyHealthAndPreflights(boolean anyListed) {
    try (Gateway gateway = withKeys(anyListed ? KEYS : "")) {
      Client stranger = new Client(gateway.url());
      Reply refused = stranger.post("/qbert/plan", "{}").expectProblem(401, "unauthorized");

      assertThat(refused.header("WWW-Authenticate")).isEqualTo("Bearer");
      assertThat(refused.header("Access-Control-Allow-Origin")).isEqualTo("*");
      stranger.get("/", "Authorization", "Bearer wrong", "X-Client-Id", "ann").expect(401);
      stranger.get("/actuator/info", "Access-Control-Request-Method", "GET").expect(401);
      stranger.get("/actuator/health/../../hdu3278/table").expect(401);
      assertThat(replica.received).isEmpty();
      stranger.get("/actuator/health/readiness").expect(200);
      preflight(stranger).expect(200);
    }
  }

  @Test
  void aBrowserIsAskedForTheKeyWhichThenCountsOnlyForOurOwnPages() {
    String basic = "Basic " + Base64.getEncoder().encodeToString("b0b:".getBytes(UTF_8));
    try (Gateway gateway = withKeys(KEYS)) {
      Client browser = new Client(gateway.url());
      String ours = "http://" + gateway.url().getAuthority();

      assertThat(browser.get("/").expect(401).headers().allValues("WWW-Authenticate"))
          .anyMatch(challenge -> challenge.startsWith("Basic "));
      assertThat(browser.get("/", "X-API-Key", "wrong").headers().allValues("WWW-Authenticate"))
          .containsExactly("Bearer");
      browser.get("/", "Authorization", basic).expect(200);
      browser.post("/qbert/jobs", "", "Authorization", basic, "Origin", ours).expect(200);
      assertThat(replica.last().headers().get("X-Client-Id")).containsExactly("bob");
      assertThat(replica.last().headers().get("Authorization")).isNull();
      for (String other : List.of("https://game.example", "null", ours + "1")) {
        browser.post("/qbert/jobs", "", "Authorization", basic, "Origin", other).expect(401);
      }
    }
  }

  @Test
  @ExtendWith(RunningService.Shared.class)
  void noSharedCacheMayKeepWhatAKeyWasNeededFor(RunningService service) {
    String seeded = "/qbert/random?rows=4&seed=1";
    try (Gateway keyed = Gateway.withKey("/games", "b0b", service.url());
        Gateway open = Gateway.start("/games", service.url(), service.url())) {
      Reply first = new Client(keyed.url()).get(seeded, "X-API-Key", "b0b").expect(200);
      Reply unchanged =
          new Client(keyed.url())
              .get(seeded, "Authorization", "Bearer b0b", "If-None-Match", first.header("ETag"))
              .expect(304);

      assertThat(List.of(first, unchanged))
          .allMatch(reply -> reply.header("Cache-Control").equals("max-age=86400, private"));
      assertThat(new Client(open.url()).get(seeded).header("Cache-Control"))
          .isEqualTo("max-age=86400");
    }
  }

  @Test
  void eachKeyHasARateLimitOfItsOwn() {
    try (Gateway gateway = withKeys(KEYS)) {
      Client client = new Client(gateway.url());

      assertThat(passed(client, "POST", "/qbert/plan", ANNS_KEY)).isLessThan(TRIES);
      assertThat(passed(client, "POST", "/qbert/plan", "b0b")).isGreaterThan(BURST);
    }
  }

  @Test
  void unfinishedUploadsShutOutOnlyTheirOwnCallerAndOnlyWhileTheyLast() throws IOException {
    String upload =
        "POST /games/hdu3278/solve HTTP/1.1\r\nHost: a\r\nX-API-Key: b0b\r\nContent-Length: 9\r\n\r\n{";
    List<Socket> open = new ArrayList<>();
    try (Gateway gateway = withKeys(KEYS)) {
      Client client = new Client(gateway.url());
      Callable<Integer> bobsStatus =
          () -> client.get("/hdu3278/table", "X-API-Key", "b0b").status();
      try {
        while (open.size() < 200) {
          Socket socket = new Socket(gateway.url().getHost(), gateway.url().getPort());
          open.add(socket);
          socket.getOutputStream().write(upload.getBytes(UTF_8));
        }
        // A refusal for the rate alone would pass within a hundredth of a second.
        Client.patiently()
            .during(Duration.ofMillis(500))
            .until(bobsStatus, status -> status == 429);
        client.get("/hdu3278/table", "X-API-Key", ANNS_KEY).expect(200);
      } finally {
        for (Socket socket : open) {
          socket.close();
        }
      }
      Client.patiently().until(bobsStatus, status -> status == 200);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "POST, /qbert/, plan/ hints jobs/ review solutions batch model picture, true",
    "POST, /hdu3278/, batch/ judge review solutions picture?a=b, true",
    "GET, /, qbert/random qbert//random/?seed=1 hdu3278/random?a=b&count=9 hdu3278/random?%63ount=9, true",
    "GET, /, hdu3278/random?seed=a%20count=9 qbert/jobs/1, false",
    "POST, /, hdu3278/solve qbert/verify, false"
  })
  void costlyRoutesHaveTheLowerLimit(String method, String root, String routes, boolean costly) {
    for (String route : routes.split(" ", -1)) {
      try (Gateway gateway = withKeys(KEYS)) {
        assertThat(passed(new Client(gateway.url()), method, root + route, "b0b") < TRIES)
            .as(route)
            .isEqualTo(costly);
      }
    }
  }

  /** How many requests in a row pass before one is over the limit. */
  private static long passed(Client client, String method, String path, String key) {
    return IntStream.range(0, TRIES)
        .takeWhile(i -> client.send(method, path, "", "X-API-Key", key).status() != 429)
        .count();
  }

  private Gateway withKeys(String keys) {
    return Gateway.start(Map.of("GATEWAY_PREFIX", "/games"), keys, replica.url(), replica.url());
  }
}
