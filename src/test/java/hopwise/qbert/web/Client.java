package hopwise.qbert.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Set;
import java.util.function.Predicate;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A client's steps against any root URL. In bodies, single quotes stand for double ones. */
public final class Client {
  /** Runs until it is stopped, and has a route from the start; see {@link HoldingPlanner}. */
  public static final String ENDLESS = held(24, 300_000);

  private static final Set<String> ENDED = Set.of("SUCCEEDED", "FAILED", "CANCELLED");
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public record Reply(int status, HttpHeaders headers, String body) {
    public JsonNode json() {
      return JsonMapper.shared().readTree(body);
    }

    /** The header's value, or the empty string. */
    public String header(String name) {
      return headers.firstValue(name).orElse("");
    }

    public Reply expect(int wanted) {
      assertThat(status).as(body).isEqualTo(wanted);
      return this;
    }

    public JsonNode ok() {
      return expect(200).json();
    }

    public Reply expectProblem(int wanted, String type) {
      assertThat(expect(wanted).header("Content-Type")).startsWith("application/problem+json");
      assertThat(json().path("type").asString()).isEqualTo("urn:hopwise:problem:" + type);
      return this;
    }
  }

  private final URI root;

  public Client(URI root) {
    this.root = root;
  }

  /** A request for a pyramid of 10 rows or more whose search lasts its whole budget. */
  public static String held(int rows, int millis) {
    return "{'rows': %d, 'rule': 'ONCE', 'end': {'row': 9, 'col': 4}, 'timeLimitMillis': %d}"
        .formatted(rows, millis);
  }

  public URI root() {
    return root;
  }

  /**
   * Waits long enough for a loaded machine; no test depends on how long it takes. What a library's
   * thread throws in an outage is no failure of the wait.
   */
  public static ConditionFactory patiently() {
    return Awaitility.await()
        .dontCatchUncaughtExceptions()
        .atMost(Duration.ofMinutes(1))
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(25));
  }

  public static JsonNode json(String text) {
    return JsonMapper.shared().readTree(text.replace('\'', '"'));
  }

  /** Fails unless the ended job kept a route and a bound as good as an earlier view showed. */
  public static void assertNoWorse(JsonNode ended, JsonNode earlier) {
    assertThat(ended.at("/result/hops").size())
        .isPositive()
        .isLessThanOrEqualTo(earlier.at("/progress/bestLength").asInt());
    assertThat(ended.at("/result/lowerBound").asInt())
        .isGreaterThanOrEqualTo(earlier.at("/progress/lowerBound").asInt());
  }

  public Reply get(String path, String... headers) {
    return send("GET", path, "", headers);
  }

  public Reply post(String path, String body, String... headers) {
    return send("POST", path, body, headers);
  }

  public Reply delete(String path) {
    return send("DELETE", path, "");
  }

  /** Returns the new job's id. */
  public String submit(String request) {
    return post("/qbert/jobs", request).expect(202).json().path("id").asString();
  }

  public JsonNode job(String id) {
    return get("/qbert/jobs/" + id).ok();
  }

  public JsonNode cancel(String id) {
    return post("/qbert/jobs/" + id + "/cancel", "").ok();
  }

  public JsonNode await(String id, Predicate<JsonNode> reached) {
    return patiently().pollInSameThread().until(() -> job(id), reached);
  }

  public JsonNode awaitEnd(String id) {
    return await(id, job -> ENDED.contains(job.path("state").asString()));
  }

  /** Waits until the job is running and shows a route. */
  public JsonNode awaitRoute(String id) {
    return await(
        id,
        job ->
            job.path("state").asString().equals("RUNNING")
                && job.at("/progress/bestLength").isNumber());
  }

  /** The sum of the Prometheus samples whose lines start with this text. */
  public double metric(String start) {
    return get("/actuator/prometheus")
        .expect(200)
        .body()
        .lines()
        .filter(line -> line.startsWith(start))
        .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
        .sum();
  }

  public void awaitMetric(String start, double value) {
    patiently().until(() -> metric(start), now -> now == value);
  }

  public Reply send(String method, String path, String body, String... headers) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(root + path))
            .timeout(Duration.ofMinutes(2))
            .header("Content-Type", "application/json")
            .method(method, BodyPublishers.ofString(body.replace('\'', '"')));
    if (headers.length > 0) {
      request.headers(headers);
    }
    try {
      HttpResponse<String> reply = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
      return new Reply(reply.statusCode(), reply.headers(), reply.body());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
