package hopwise.web.openapi;

import static java.net.http.HttpRequest.BodyPublishers.ofString;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.JsonNode;

/** One request to an operation of the document. */
record Call(String method, String url, Map<String, String> headers, String body) {
  /**
   * The request that a tool makes when it imports the document: every parameter has its example.
   *
   * @param jobs gives the id of a job, since no example can name one that exists
   */
  static Call of(Contract.Operation operation, Supplier<String> jobs) {
    UriComponentsBuilder url = UriComponentsBuilder.fromPath(operation.path());
    Map<String, String> headers = new HashMap<>();
    for (JsonNode parameter : operation.definition().path("parameters")) {
      String name = parameter.get("name").asString();
      String example =
          parameter.at("/schema/examples/0").asString("").equals(RouteExamples.NEW_UUID)
              ? UUID.randomUUID().toString()
              : parameter.path("example").asString("");
      assertThat(example).as("the example of %s in %s", name, operation).isNotEmpty();
      switch (parameter.get("in").asString()) {
        case "query" -> url.queryParam(name, example);
        case "header" -> headers.put(name, example);
        default -> url.uriVariables(Map.of(name, jobs.get()));
      }
    }
    return new Call(operation.method(), url.toUriString(), headers, "");
  }

  Call withUrl(String other) {
    return new Call(method, other, headers, body);
  }

  Call withHeader(String name, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(name, value);
    return new Call(method, url, more, body);
  }

  Call withBody(String other) {
    return new Call(method, url, headers, other);
  }

  HttpResponse<String> sendTo(RunningService service) {
    String[] lines =
        headers.entrySet().stream()
            .flatMap(header -> Stream.of(header.getKey(), header.getValue()))
            .toArray(String[]::new);
    return service.send(method, url, ofString(body), lines);
  }
}
