package hopwise.web.openapi;

import static hopwise.Answers.json;
import static java.net.http.HttpRequest.BodyPublishers.ofString;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Sends a document's examples as a tool that imports it does: with every parameter filled in. */
record Examples(RunningService service, Contract contract) {
  /** Fields whose values differ from run to run, or with any tuning of a search. */
  private static final Set<String> UNSTEADY =
      Set.of(
          "id",
          "jobId",
          "createdAt",
          "expiresAt",
          "millis",
          "buildMillis",
          "expanded",
          "cached",
          "release",
          "parts");

  /**
   * The answers, in the form of {@link RecordedAnswers#FILE}. One that differs from its record only
   * in unsteady fields is given as recorded.
   */
  JsonNode answers(JsonNode recorded) {
    ObjectNode answers = JsonMapper.shared().createObjectNode();
    for (Contract.Operation operation : contract.operations()) {
      String id = operation.definition().get("operationId").asString();
      send(operation)
          .forEach(
              (name, answer) -> {
                String type = answer.headers().firstValue("Content-Type").orElse("");
                if (type.contains("json") || type.startsWith("text/")) {
                  String status = Integer.toString(answer.statusCode());
                  JsonNode now =
                      type.contains("json") ? json(answer) : answers.stringNode(answer.body());
                  JsonNode before = recorded.path(id).path(status).path(name).path("value");
                  answers
                      .withObjectProperty(id)
                      .withObjectProperty(status)
                      .putObject(name)
                      .set("value", steady(now).equals(steady(before)) ? before : now);
                }
              });
    }
    return answers;
  }

  private Map<String, HttpResponse<String>> send(Contract.Operation operation) {
    Map<String, HttpResponse<String>> answers = new LinkedHashMap<>();
    JsonNode content = operation.definition().at("/requestBody/content");
    if (content.isMissingNode()) {
      answers.put("The example", send(operation, "", Map.of()));
    }
    for (Map.Entry<String, JsonNode> media : content.properties()) {
      JsonNode examples = media.getValue().path("examples");
      assertThat(examples).as("the examples of %s", operation).isNotEmpty();
      for (Map.Entry<String, JsonNode> example : examples.properties()) {
        JsonNode body = example.getValue().get("value");
        contract.assertValid(media.getValue(), body);
        String text = body.isString() ? body.stringValue() : body.toString();
        if (answers.isEmpty() && answersNowOrWithAJob(operation)) {
          var headers = Map.of("Content-Type", media.getKey(), "Prefer", "respond-async");
          answers.put(example.getKey() + ", as a job", send(operation, text, headers));
        }
        answers.put(
            example.getKey(), send(operation, text, Map.of("Content-Type", media.getKey())));
      }
    }
    return answers;
  }

  private HttpResponse<String> send(
      Contract.Operation operation, String body, Map<String, String> given) {
    UriComponentsBuilder url = UriComponentsBuilder.fromPath(operation.path());
    Map<String, String> headers = new LinkedHashMap<>(given);
    for (JsonNode parameter : operation.definition().path("parameters")) {
      String name = parameter.get("name").asString();
      String example =
          parameter.at("/schema/examples/0").asString("").equals("{{$guid}}")
              ? UUID.randomUUID().toString()
              : parameter.path("example").asString("");
      assertThat(example).as("the example of %s in %s", name, operation).isNotEmpty();
      switch (parameter.get("in").asString()) {
        case "query" -> url.queryParam(name, example);
        case "header" -> headers.putIfAbsent(name, example);
        default -> url.uriVariables(Map.of(name, finishedJob()));
      }
    }
    List<String> lines = new ArrayList<>();
    headers.forEach((name, value) -> lines.addAll(List.of(name, value)));
    HttpResponse<String> answer =
        service.send(
            operation.method(), url.toUriString(), ofString(body), lines.toArray(String[]::new));

    assertThat(answer.statusCode()).as("%s: %s", operation, answer.body()).isBetween(200, 204);
    contract.assertDocuments(operation, answer);
    return answer;
  }

  private static boolean answersNowOrWithAJob(Contract.Operation operation) {
    return Stream.of("200", "202").allMatch(operation.definition().get("responses")::has);
  }

  /** No example can name a job that exists. */
  private String finishedJob() {
    String id =
        json(service.post("/qbert/jobs", "{\"rows\": 3, \"rule\": \"ONCE\"}")).get("id").asString();
    service.get("/qbert/jobs/" + id, "Prefer", "wait=60");
    return id;
  }

  private static JsonNode steady(JsonNode answer) {
    if (answer.isString()) {
      return JsonMapper.shared().stringNode(answer.stringValue().replaceFirst("Hopwise \\S+", ""));
    }
    JsonNode copy = answer.deepCopy();
    blankUnsteadyFields(copy);
    return copy;
  }

  private static void blankUnsteadyFields(JsonNode node) {
    if (node instanceof ObjectNode object) {
      UNSTEADY.stream().filter(object::hasNonNull).forEach(name -> object.put(name, "any"));
    }
    node.forEach(Examples::blankUnsteadyFields);
  }
}
