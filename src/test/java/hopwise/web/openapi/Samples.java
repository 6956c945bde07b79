package hopwise.web.openapi;

import static hopwise.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.web.admission.Limits;
import hopwise.web.problem.ProblemType;
import java.net.http.HttpResponse;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.boot.info.BuildProperties;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Fills a draft of the document with real answers. Each operation is sent its examples, and one
 * mistake for each error that depends on the route.
 *
 * @param committed the document as it was. A sample that differs from the committed one only in
 *     {@link #UNSTEADY} fields is kept, so that the document does not change at every run
 * @param release the release that samples name
 */
record Samples(RunningService service, Contract draft, JsonNode committed, String release) {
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
          "parts");

  void addToDraft() {
    for (Contract.Operation operation : draft.operations()) {
      Map<String, Supplier<Call>> examples = examples(operation);
      examples.forEach((name, call) -> addSuccess(operation, name, call.get()));
      Call good = examples.values().iterator().next().get();
      for (ProblemType type : ProblemType.values()) {
        JsonNode response = operation.definition().at("/responses/" + type.status());
        if (!ProblemSchema.SAME_ON_EVERY_ROUTE.containsKey(type)
            && response.path("description").asString("").contains(type.uri())) {
          addError(operation, type, good);
        }
      }
    }
  }

  /** An operation's examples by name. Each call is made when it is needed, with a new key. */
  private Map<String, Supplier<Call>> examples(Contract.Operation operation) {
    Supplier<Call> withoutBody = () -> Call.of(operation, this::finishedJob);
    JsonNode content = operation.definition().at("/requestBody/content");
    if (content.isMissingNode()) {
      return Map.of("The example", withoutBody);
    }
    Map<String, Supplier<Call>> calls = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> media : content.properties()) {
      JsonNode examples = media.getValue().path("examples");
      assertThat(examples).as("the examples of %s", operation).isNotEmpty();
      for (Map.Entry<String, JsonNode> example : examples.properties()) {
        JsonNode body = example.getValue().get("value");
        draft.assertValid(media.getValue(), body);
        String text = body.isString() ? body.stringValue() : body.toString();
        Supplier<Call> call =
            () -> withoutBody.get().withHeader("Content-Type", media.getKey()).withBody(text);
        if (calls.isEmpty() && answersNowOrWithAJob(operation)) {
          calls.put(
              example.getKey() + ", as a job",
              () -> call.get().withHeader("Prefer", "respond-async"));
        }
        calls.put(example.getKey(), call);
      }
    }
    return calls;
  }

  private void addSuccess(Contract.Operation operation, String name, Call call) {
    HttpResponse<String> answer = call.sendTo(service);
    assertThat(answer.statusCode()).as("%s: %s", operation, answer.body()).isBetween(200, 204);
    add(operation, name, answer);
  }

  private void addError(Contract.Operation operation, ProblemType type, Call good) {
    for (Call mistake : Mistakes.leadingTo(type, good, service.bean(Limits.class))) {
      HttpResponse<String> answer = mistake.equals(good) ? null : mistake.sendTo(service);
      if (answer != null && answer.body().contains(type.uri())) {
        add(operation, type.name(), answer).put("summary", type.title());
        return;
      }
    }
    throw new AssertionError(
        "Mistakes has no request that gets %s from %s".formatted(type, operation));
  }

  /** Adds the answer's body, if it has one, as a sample. Returns that sample. */
  private ObjectNode add(Contract.Operation operation, String name, HttpResponse<String> answer) {
    draft.assertDocuments(operation, answer);
    ObjectNode sample = JsonMapper.shared().createObjectNode();
    if (answer.body().isEmpty()) {
      return sample;
    }
    String type = answer.headers().firstValue("Content-Type").orElseThrow().split(";", 2)[0];
    // An IDE does not renew the build's information, so the service may think itself older.
    String body = answer.body().replace(service.bean(BuildProperties.class).getVersion(), release);
    JsonNode now =
        type.endsWith("json") ? JsonMapper.shared().readTree(body) : StringNode.valueOf(body);

    String media =
        "/responses/%d/content/%s".formatted(answer.statusCode(), type.replace("/", "~1"));
    JsonNode before =
        committed
            .path("paths")
            .path(operation.path())
            .path(operation.method().toLowerCase(Locale.ROOT))
            .at(media + "/examples")
            .path(name)
            .path("value");
    sample.set("value", steady(now).equals(steady(before)) ? before : now);
    ObjectNode samples = operation.definition().at(media).withObjectProperty("examples");
    // Swagger UI shows the first sample, so the route's own goes before the shared ones.
    ObjectNode shared = samples.deepCopy().removeIf(other -> !other.has("$ref"));
    samples.remove(shared.propertyNames()).set(name, sample);
    samples.setAll(shared);
    return sample;
  }

  private static boolean answersNowOrWithAJob(Contract.Operation operation) {
    return Stream.of("200", "202").allMatch(operation.definition().get("responses")::has);
  }

  private String finishedJob() {
    String id =
        json(service.post("/qbert/jobs", "{\"rows\": 3, \"rule\": \"ONCE\"}")).get("id").asString();
    service.get("/qbert/jobs/" + id, "Prefer", "wait=60");
    return id;
  }

  private static JsonNode steady(JsonNode answer) {
    JsonNode copy = answer.deepCopy();
    blankUnsteadyFields(copy);
    return copy;
  }

  private static void blankUnsteadyFields(JsonNode node) {
    if (node instanceof ObjectNode object) {
      UNSTEADY.stream().filter(object::hasNonNull).forEach(name -> object.put(name, "any"));
    }
    node.forEach(Samples::blankUnsteadyFields);
  }
}
