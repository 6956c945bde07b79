package hopwise.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.web.Client;
import hopwise.qbert.web.Client.Reply;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a real nginx does when a replica fails or moves, or a client goes. */
class GatewayFailoverIT {
  @ParameterizedTest
  @ValueSource(ints = {StubReplica.DROP, 503})
  void aSentPostGoesToTheOtherReplicaUnderTheSameRetryKey(int failure) throws IOException {
    try (StubReplica failing = new StubReplica(failure);
        StubReplica sound = new StubReplica(202);
        Gateway gateway = Gateway.start("", failing.url(), sound.url())) {
      Client client = new Client(gateway.url());
      for (int i = 0; i < 4; i++) {
        client
            .post("/qbert/jobs", "{}", "X-Retry-Key", "forged", "X-Request-Id", "same")
            .expect(202);
      }

      assertThat(retryKeys(sound)).hasSize(4).doesNotHaveDuplicates().doesNotContain("forged");
      assertThat(retryKeys(failing)).isNotEmpty().isSubsetOf(retryKeys(sound));
      assertThat(sound.received).extracting(StubReplica.Request::body).containsOnly("{}");
      assertThat(sound.last().headers()).doesNotContainKey("Idempotency-Key");
    }
  }

  @Test
  void whenBothReplicasAreBusyTheirOwnAnswerReachesTheClient() throws IOException {
    try (StubReplica busy = new StubReplica(503);
        Gateway gateway = Gateway.start("", busy.url(), busy.url())) {
      assertThat(new Client(gateway.url()).post("/qbert/plan", "{}").expect(503).body()).isEmpty();
      assertThat(busy.received).hasSize(2);
    }
  }

  @Test
  @DisabledOnOs(value = OS.MAC, disabledReason = "its only loopback address is 127.0.0.1")
  void aRequestWhoseReplicaIsReplacedWhileItWaitsIsSentToTheNewAddress() throws IOException {
    int port = Parts.freePort();
    CompletableFuture<Integer> death = new CompletableFuture<>();
    try (StubNameServer names = new StubNameServer(Parts.loopback(1));
        StubReplica old =
            new StubReplica(new InetSocketAddress(Parts.loopback(1), port), death::join);
        StubReplica replacement =
            new StubReplica(new InetSocketAddress(Parts.loopback(2), port), () -> 202);
        Gateway gateway =
            Gateway.start(
                Map.of(
                    "GATEWAY_PREFIX",
                    "/games",
                    "NGINX_LOCAL_RESOLVERS",
                    names.hostAndPort(),
                    "GATEWAY_REPLICA_1",
                    "one.test:" + port,
                    "GATEWAY_REPLICA_2",
                    "two.test:" + port),
                null,
                old.url(),
                old.url())) {
      Client client = new Client(gateway.url());
      try {
        Client.patiently().until(() -> names.answered() >= 2);
        CompletableFuture<Reply> waiting =
            CompletableFuture.supplyAsync(() -> client.post("/qbert/jobs?a=%20", "{}"));
        Client.patiently().until(() -> !old.received.isEmpty());
        names.moveTo(Parts.loopback(2));
        int answered = names.answered();
        Client.patiently().until(() -> names.answered() >= answered + 4);
        death.complete(StubReplica.DROP);

        waiting.join().expect(202);
      } finally {
        death.complete(StubReplica.DROP);
      }
      assertThat(replacement.last().target()).isEqualTo("/qbert/jobs?a=%20");
      assertThat(replacement.last().body()).isEqualTo("{}");
      assertThat(retryKeys(replacement)).isEqualTo(retryKeys(old));
    }
  }

  @Test
  void aClientsHangUpReachesTheReplica() throws IOException {
    try (ServerSocket replica = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      URI url = URI.create("http://127.0.0.1:" + replica.getLocalPort());
      replica.setSoTimeout(30_000);
      try (Gateway gateway = Gateway.start("", url, url);
          Socket client = new Socket(gateway.url().getHost(), gateway.url().getPort())) {
        client
            .getOutputStream()
            .write(
                "POST /qbert/plan HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{}"
                    .getBytes(UTF_8));
        try (Socket forwarded = replica.accept()) {
          forwarded.setSoTimeout(30_000);
          assertThat(forwarded.getInputStream().read()).isEqualTo('P');
          client.shutdownOutput();

          // This returns only once the gateway has closed its end.
          assertThat(new String(forwarded.getInputStream().readAllBytes(), UTF_8)).endsWith("{}");
        }
      }
    }
  }

  @Test
  void withNoReplicaAPreflightPassesSoThatThePageCanReadTheError() {
    URI dead = URI.create("http://127.0.0.1:" + Parts.freePort());
    try (Gateway gateway = Gateway.start("", dead, dead)) {
      Client page = new Client(gateway.url());
      Reply preflight = GatewayAccessIT.preflight(page).expect(204);

      assertThat(preflight.header("Access-Control-Allow-Origin")).isEqualTo("*");
      assertThat(preflight.header("Access-Control-Allow-Methods")).contains("POST");
      assertThat(preflight.header("Access-Control-Allow-Headers")).isEqualTo("authorization");
      assertThat(preflight.header("Access-Control-Max-Age")).isEqualTo("0");
      assertThat(
              page.post("/qbert/plan", "{}")
                  .expectProblem(503, "unavailable")
                  .header("Access-Control-Allow-Origin"))
          .isEqualTo("*");
    }
  }

  private static List<String> retryKeys(StubReplica replica) {
    return replica.received.stream().map(sent -> sent.headers().getFirst("X-Retry-Key")).toList();
  }
}
