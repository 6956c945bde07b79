package hopwise.qbert.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Clients on raw sockets, and a server with fewer threads than they are. No worker takes a job. */
class HangUpTest {
  private static final String LONG_LANE = "hopwise_search_requests{lane=\"long\"}";
  private static final String QUEUED = "hopwise_jobs_queued";

  @AutoClose
  private static final RunningService SERVICE =
      RunningService.start(Map.of("server.tomcat.threads.max", "36", "hopwise.jobs.threads", "0"));

  private final Client client = new Client(SERVICE.url());

  @Test
  void fortyWaitingClientsHoldNoServerThreadAndOnlyTheOneWithAKeyLeavesAJob() throws IOException {
    List<Socket> clients = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      clients.add(
          send(
              "/qbert/plan",
              held(i),
              i == 0 ? "Idempotency-Key: mine\r\n" : "X-Retry-Key: " + i + "\r\n"));
      client.awaitMetric(LONG_LANE, i + 1);
    }
    assertThat(client.post("/qbert/plan", "{'rows': 3}").ok().path("length").asInt()).isEqualTo(8);

    for (Socket socket : clients) {
      socket.close();
    }

    awaitIdle();
    client.awaitMetric(QUEUED, 1);
    JsonNode job =
        client.post("/qbert/jobs", held(0), "Idempotency-Key", "mine").expect(202).json();
    assertThat(job.path("status").asString()).isEqualTo("FEASIBLE");
    assertThat(job.path("stoppedBy").asString()).isEqualTo("TIME");
    client.delete("/qbert/jobs/" + job.path("id").asString()).expect(204);
    client.awaitMetric(QUEUED, 0);
  }

  @Test
  void clientsThatWaitForAJobHoldNoServerThreadAndAreForgottenWhenTheyGo() throws IOException {
    String path = "/qbert/jobs/" + client.submit("{}");
    List<Socket> clients = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      clients.add(connect());
      clients
          .get(i)
          .getOutputStream()
          .write(("GET " + path + " HTTP/1.0\r\nPrefer: wait=60\r\n\r\n").getBytes(UTF_8));
      client.awaitMetric("hopwise_jobs_waiters", i + 1);
    }
    for (Socket socket : clients.subList(1, 40)) {
      socket.close();
    }
    Client.patiently()
        .atMost(Duration.ofSeconds(30))
        .until(() -> client.metric("hopwise_jobs_waiters") == 1);

    client.post(path + "/cancel", "").ok();

    try (Socket stays = clients.get(0)) {
      assertThat(answers(stays)).contains("Preference-Applied: wait=60", "\"state\":\"CANCELLED\"");
    }
    client.awaitMetric(QUEUED, 0);
  }

  @Test
  void hintsStopWhenTheConnectionIsReset() throws IOException {
    try (Socket socket = send("/qbert/hints", Client.ENDLESS, "")) {
      client.awaitMetric(LONG_LANE, 1);
      socket.setSoLinger(true, 0);
    }
    awaitIdle();
  }

  @Test
  void aStrayNewlineAfterTheBodyIsNoHangUp() throws IOException {
    try (Socket socket = searching(Client.held(24, 1500), "Connection: close\r\n")) {
      socket.getOutputStream().write('\n');

      assertThat(answers(socket)).contains("the time limit ended");
    }
  }

  @Test
  void aKeyLeavesAJobEvenIfTheWaitWouldHaveSeenTheSearchOut() throws IOException {
    String request = Client.held(24, 50_000);
    Socket socket = send("/qbert/plan", request, "Idempotency-Key: patient\r\n");
    client.awaitMetric(LONG_LANE, 1);

    socket.close();

    client.awaitMetric(QUEUED, 1);
    JsonNode job =
        client.post("/qbert/jobs", request, "Idempotency-Key", "patient").expect(202).json();
    assertThat(job.path("status").asString()).isEqualTo("FEASIBLE");
    client.delete("/qbert/jobs/" + job.path("id").asString()).expect(204);
    client.awaitMetric(QUEUED, 0);
  }

  @Test
  void aClientThatSendsItsNextRequestEarlyHasNotGone() throws IOException {
    try (Socket socket = searching(Client.held(24, 1500), "")) {
      write(socket, "/qbert/plan", "{'rows': 3}", "Connection: close\r\n");
      assertThat(answers(socket)).containsSubsequence("the time limit ended", "OPTIMAL");
    }
  }

  /** Asks for a plan, and returns once its search has begun. It may have ended by then. */
  private static Socket searching(String request, String headers) throws IOException {
    HoldingPlanner planner = SERVICE.bean(HoldingPlanner.class);
    int before = planner.searches();
    Socket socket = send("/qbert/plan", request, headers);
    Client.patiently().until(() -> planner.searches() > before);
    return socket;
  }

  /** Well before the wait of a minute would have ended the searches. */
  private void awaitIdle() {
    Client.patiently().atMost(Duration.ofSeconds(30)).until(() -> client.metric(LONG_LANE) == 0);
    client.awaitMetric("hopwise_search_memory_used_bytes", 0);
    client.awaitMetric("hopwise_bulk_memory_used_bytes", 0);
  }

  /** Unequal requests, so that each has a search of its own. */
  private static String held(int number) {
    String start = "{'start': {'row': %d, 'col': %d}, ".formatted(20 + number / 10, number % 10);
    return start + Client.ENDLESS.substring(1);
  }

  private static Socket send(String path, String body, String headers) throws IOException {
    Socket socket = connect();
    write(socket, path, body, headers);
    return socket;
  }

  private static Socket connect() throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), SERVICE.url().getPort());
    socket.setSoTimeout(60_000);
    return socket;
  }

  private static void write(Socket socket, String path, String body, String headers)
      throws IOException {
    String head =
        "POST %s HTTP/1.1\r\nHost: localhost\r\nPrefer: wait=60\r\nContent-Type: application/json\r\nContent-Length: %d\r\n%s\r\n"
            .formatted(path, body.length(), headers);
    socket.getOutputStream().write((head + body.replace('\'', '"')).getBytes(UTF_8));
  }

  private static String answers(Socket socket) throws IOException {
    return new String(socket.getInputStream().readAllBytes(), UTF_8);
  }
}
