package hopwise.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.web.Client;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A real HAProxy with the manual's configuration, before a service that has a context path. */
@Tag("ci")
class HaProxyIT {
  private static final int PORT = Parts.freePort();

  @AutoClose private static RunningService service;

  @SuppressWarnings("UnusedVariable") // JUnit reads it, to close it.
  @AutoClose
  private static Proxy haproxy;

  private final Client inside = new Client(service.url().resolve("/inner"));
  private final Client outside = new Client(URI.create("http://127.0.0.1:" + PORT + "/hopwise"));

  @BeforeAll
  static void start() throws IOException {
    String program = Parts.program("haproxy", List.of(Path.of("/usr/sbin"))).toString();
    service = RunningService.start(Map.of("server.servlet.context-path", "/inner"));
    String manual = Files.readString(Path.of("docs/deploy.md"));
    String configuration =
        StringUtils.substringBetween(manual, "```haproxy", "```")
            .replace("bind :80", "bind 127.0.0.1:" + PORT)
            .replace("127.0.0.1:8080", "127.0.0.1:" + service.url().getPort())
            // The manual says to put a context path back in here.
            .replace(" /\\1", " /inner/\\1");
    Path folder = Parts.newFolder("haproxy");
    Path file = Files.writeString(folder.resolve("haproxy.cfg"), configuration);
    haproxy = Proxy.start(folder, PORT, program, "-db", "-f", file.toString());
  }

  @Test
  void aClientThatHangsUpStopsItsSearchAndLeavesNoJob() throws IOException {
    String body = Client.ENDLESS.replace('\'', '"');
    String request =
        """
        POST /hopwise/qbert/plan HTTP/1.1\r
        Host: localhost\r
        Prefer: wait=60\r
        Content-Type: application/json\r
        Content-Length: %d\r
        \r
        %s"""
            .formatted(body.length(), body);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), PORT)) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      inside.awaitMetric("hopwise_search_requests", 1);
    }

    // Had the hang-up not arrived, the search would go on for the minute that it waits.
    Client.patiently()
        .atMost(Duration.ofSeconds(30))
        .until(() -> inside.metric("hopwise_search_requests") == 0);
    String unfinished = "select count(*) from plan_job where state in ('QUEUED', 'RUNNING')";
    assertThat(service.bean(Database.class).sql().sql(unfinished).query(Long.class).single())
        .isZero();
  }

  @Test
  void theForwardedPrefixTakesThePlaceOfTheContextPath() {
    Client.Reply job =
        outside.post("/qbert/jobs", "{}", "X-Forwarded-Host", "made-up.example").expect(202);

    outside.awaitEnd(job.json().get("id").asString());
    assertThat(job.header("Location"))
        .endsWith("/hopwise/qbert/jobs/" + job.json().get("id").asString())
        .doesNotContain("inner", "made-up");
    assertThat(outside.get("/v3/api-docs").ok().at("/servers/0/url").asString())
        .isEqualTo(outside.root().toString());
    outside.get("/swagger-ui/index.html").expect(200);
  }
}
