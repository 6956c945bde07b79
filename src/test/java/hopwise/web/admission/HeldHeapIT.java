package hopwise.web.admission;

import static java.net.http.HttpResponse.BodyHandlers.discarding;
import static java.net.http.HttpResponse.BodyHandlers.ofString;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.Jvm;
import hopwise.qbert.web.Client;
import hopwise.web.admission.WorstRequests.Request;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Compares the live heap with what admission has counted, for each route's worst requests. */
@Tag("ci")
class HeldHeapIT {
  private static final List<Request> WORST = WorstRequests.all();

  /** The server makes these once and reuses them, so they do not show as growth. */
  private static final long SERVER_BUFFERS = 100 << 10;

  /** What a lookup may hold without being counted. */
  private static final long UNCOUNTED = 32 << 10;

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static Jvm service;
  private static Client client;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator));
    service =
        new Jvm(
            folder,
            "-Xmx226m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            // Otherwise a full collection may leave dead objects in place.
            "-XX:MarkSweepAlwaysCompactCount=1",
            "-cp",
            classPath,
            HeapProbe.class.getName(),
            "--server.address=127.0.0.1",
            "--server.port=0",
            "--hopwise.jobs.threads=0");
    String port = service.awaitOutput("Tomcat started on port (\\d+)");
    service.awaitOutput("(Started) HeapProbe");
    client = new Client(URI.create("http://127.0.0.1:" + port));
  }

  @AfterAll
  static void stop() {
    service.close();
  }

  @ParameterizedTest
  @FieldSource("WORST")
  void aRequestHoldsNoMoreThanIsCounted(Request request) throws IOException, InterruptedException {
    // The first request of a kind also loads classes and fills caches, which then stay.
    var first = HTTP.send(prepare(request).build(), ofString());
    if (!request.isFlood()) {
      assertThat(first.statusCode()).as(first::body).isBetween(200, 204);
    }

    HTTP.send(prepare(request).header(HeapProbe.HEADER, "yes").build(), discarding());

    List<String> stops = client.get(HeapProbe.PATH).expect(200).body().lines().toList();
    assertThat(stops.isEmpty()).isEqualTo(request.method().equals("DELETE"));
    for (String stop : stops) {
      String[] figures = stop.split(",", -1);
      long allowed = Math.max(Long.parseLong(figures[2]) - SERVER_BUFFERS, UNCOUNTED);
      assertThat(Long.parseLong(figures[1])).as(stop).isLessThanOrEqualTo(allowed);
    }
  }

  private static HttpRequest.Builder prepare(Request request) {
    String target = request.target();
    if (target.contains(WorstRequests.JOB)) {
      target = target.replace(WorstRequests.JOB, client.submit(largestJob()));
    }
    return HttpRequest.newBuilder(client.root().resolve(target))
        .method(request.method(), BodyPublishers.ofString(request.body().replace('\'', '"')))
        .headers("Content-Type", "application/json", "Accept", request.accept());
  }

  private static String largestJob() {
    return WORST.stream()
        .filter(it -> it.target().equals("/qbert/jobs") && it.name().endsWith("steps"))
        .findFirst()
        .orElseThrow()
        .body();
  }
}
