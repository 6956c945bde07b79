package hopwise.web.openapi;

import static java.net.http.HttpRequest.BodyPublishers.ofString;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.web.problem.ProblemType;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

@ExtendWith(RunningService.Shared.class)
class OpenApiDocumentTest {
  static final Path COMMITTED = Path.of("docs", "openapi.json");

  private static final Path ANSWERS = Path.of("src/main/resources", RecordedAnswers.FILE);

  /** On a slow machine too, no example runs out of time. */
  private static final Map<String, String> PATIENT = Map.of("hopwise.search.default-wait", "60s");

  private final RunningService service;
  private final Contract contract;

  OpenApiDocumentTest(RunningService service) {
    this.service = service;
    this.contract = new Contract(service);
  }

  @Test
  void theCommittedDocumentIsTheServedOneWithTheRealAnswerToEachExample() throws IOException {
    ObjectNode served;
    try (RunningService patient = RunningService.start(PATIENT)) {
      JsonNode answers =
          new Examples(patient, contract).answers(JsonMapper.shared().readTree(ANSWERS));
      if (Boolean.getBoolean("openapi.write")) {
        Files.writeString(ANSWERS, pretty(answers));
        // This service has not made its document yet, and will read them from the class path.
        Files.copy(ANSWERS, Path.of("target/classes", RecordedAnswers.FILE), REPLACE_EXISTING);
      }
      served = new Contract(patient).document();
      assertCommitted(ANSWERS, answers);
    }
    served.putArray("servers").addObject().put("url", "http://localhost:8080");
    if (Boolean.getBoolean("openapi.write")) {
      Files.writeString(COMMITTED, pretty(served));
    }
    assertCommitted(COMMITTED, served);
  }

  private static void assertCommitted(Path file, JsonNode expected) {
    assertThat(JsonMapper.shared().readTree(file))
        .withFailMessage(
            "%s has drifted. Rewrite it, and read the diff:%n"
                + "./mvnw test -Dtest=OpenApiDocumentTest -Dopenapi.write",
            file)
        .isEqualTo(expected);
  }

  @Test
  void everyOptionalFieldOfARequestMayBeNull() {
    for (Contract.Operation operation : contract.operations()) {
      JsonNode media = operation.definition().at("/requestBody/content/application~1json");
      for (JsonNode example : media.path("examples")) {
        ObjectNode filled = (ObjectNode) example.get("value").deepCopy();
        JsonNode schema = contract.document().at(media.at("/schema/$ref").asString().substring(1));
        for (String field : schema.get("properties").propertyNames()) {
          filled.putIfAbsent(field, filled.nullNode());
        }
        contract.assertValid(media, filled);
      }
    }
  }

  @Test
  void theExamplesOfReviewsShowALoss() {
    for (String review : List.of("reviewMoves", "reviewRoute")) {
      assertThat(JsonMapper.shared().readTree(ANSWERS).get(review).findValues("lost"))
          .anyMatch(lost -> lost.asInt(0) > 0);
    }
  }

  @Test
  void everyOperationParameterHeaderAndFieldIsDescribed() {
    List<JsonNode> parts = new ArrayList<>();
    for (Contract.Operation operation : contract.operations()) {
      parts.add(operation.definition());
      operation.definition().path("parameters").forEach(parts::add);
      for (JsonNode response : operation.definition().get("responses")) {
        parts.add(response);
        response.get("headers").valueStream().filter(h -> !h.has("$ref")).forEach(parts::add);
      }
    }
    for (JsonNode schema : contract.document().at("/components/schemas")) {
      schema.path("properties").forEach(parts::add);
    }

    assertThat(parts)
        .hasSizeGreaterThan(200)
        .filteredOn(part -> part.path("description").asString("").isBlank())
        .isEmpty();
  }

  /** Each of these made some generator drop a field, or make a class that cannot be used. */
  @Test
  void noFieldOrSuccessHasTwoTypesOrADefault() {
    JsonNode schemas = contract.document().at("/components/schemas");
    for (String keyword : List.of("oneOf", "anyOf", "allOf", "default")) {
      assertThat(schemas.findParents(keyword)).isEmpty();
    }
    for (Contract.Operation operation : contract.operations()) {
      List<JsonNode> bodies =
          operation
              .definition()
              .get("responses")
              .propertyStream()
              .filter(response -> response.getKey().startsWith("2"))
              .flatMap(response -> response.getValue().path("content").valueStream())
              .map(media -> media.get("schema"))
              .distinct()
              .toList();
      assertThat(bodies).as("%s", operation).hasSizeLessThan(2);
    }
  }

  @Test
  void theErrorExamplesAreWhatTheServiceSends() {
    Map<ProblemType, HttpResponse<String>> errors =
        Map.of(
            ProblemType.MALFORMED_REQUEST, service.post("/hdu3278/solve", "{\"bord\": 1}"),
            ProblemType.NOT_FOUND, service.get("/qbert/solve"),
            ProblemType.NOT_ACCEPTABLE, service.get("/hdu3278/table", "Accept", "text/html"),
            ProblemType.TOO_LARGE, service.post("/hdu3278/solve", " ".repeat(300_000)),
            ProblemType.UNSUPPORTED_MEDIA_TYPE,
                service.send(
                    "POST", "/hdu3278/solve", ofString("{}"), "Content-Type", "text/plain"),
            ProblemType.INVALID_PUZZLE,
                service.post(
                    "/hdu3278/solve",
                    "{\"board\": [\"WWWWWW\", \"WWWWWW\", \"WWWWW\", \"WWWWWW\"]}"));

    errors.forEach(
        (type, error) ->
            assertThat(contract.document().at("/components/examples/" + type + "/value"))
                .isEqualTo(JsonMapper.shared().readTree(error.body())));
  }

  /** Indented, but with each example's value on one line. */
  private static String pretty(JsonNode original) {
    JsonNode document = original.deepCopy();
    for (JsonNode example : document.findParents("value")) {
      ((ObjectNode) example).putRawValue("value", new RawValue(example.get("value").toString()));
    }
    DefaultPrettyPrinter layout =
        new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n"));
    return JsonMapper.shared().writer().with(layout).writeValueAsString(document) + "\n";
  }
}
