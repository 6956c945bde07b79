package hopwise.bench;

import static org.springframework.util.Assert.state;

import hopwise.qbert.Puzzle;
import hopwise.qbert.web.position.PositionAnswer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Calls the service over HTTP, one request at a time, and times each answer. */
final class Client {
  /** A plan's time limit, unless a row names another. */
  static final int PLAN_MILLIS = 5000;

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final URI service;
  private final String address;

  /** An answer, and the time from sending the request to having all its text. */
  record Answer(String text, double millis) {
    JsonNode json() {
      return JsonMapper.shared().readTree(text);
    }
  }

  /** The service answered 503. */
  static final class BusyException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BusyException(String answer) {
      super(answer);
    }
  }

  /**
   * The service takes {@code address} for the client's own, since it trusts proxies on loopback.
   */
  Client(URI service, String address) {
    this.service = service;
    this.address = address;
  }

  /** The puzzle as a request, to which fields can be added. */
  static ObjectNode request(Puzzle puzzle) {
    return JsonMapper.shared().valueToTree(PositionAnswer.of(puzzle));
  }

  Result plan(Puzzle puzzle) {
    return plan(request(puzzle), PLAN_MILLIS);
  }

  Result plan(ObjectNode position, int limitMillis) {
    return Result.of(search("/qbert/plan", position, limitMillis));
  }

  Answer search(String path, ObjectNode position, int limitMillis) {
    return post(path, position.deepCopy().put("timeLimitMillis", limitMillis));
  }

  Answer post(String path, JsonNode body) {
    return post(path, "application/json", body.toString());
  }

  /** Throws unless the request succeeds. It waits long enough that no plan becomes a job. */
  Answer post(String path, String type, String body) {
    HttpRequest request =
        HttpRequest.newBuilder(service.resolve(path))
            .header("Content-Type", type)
            .header("X-Forwarded-For", address)
            .header("Prefer", "wait=60")
            .timeout(Duration.ofMinutes(2))
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    long began = System.nanoTime();
    HttpResponse<String> response = send(request);
    double millis = (System.nanoTime() - began) / 1e6;
    if (response.statusCode() == 503) {
      throw new BusyException(response.body());
    }
    state(response.statusCode() < 300, () -> path + " answered " + response.body());
    return new Answer(response.body(), millis);
  }

  private static HttpResponse<String> send(HttpRequest request) {
    try {
      return HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    } catch (IOException | InterruptedException failure) {
      throw new IllegalStateException(request + " got no answer", failure);
    }
  }
}
