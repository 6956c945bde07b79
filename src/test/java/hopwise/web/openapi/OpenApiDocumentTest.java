package hopwise.web.openapi;

import static hopwise.Answers.json;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import hopwise.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

@ExtendWith(RunningService.Shared.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OpenApiDocumentTest {
  static final Path COMMITTED = Path.of("docs", "openapi.json");

  private static final boolean WRITE = Boolean.getBoolean("openapi.write");

  private final RunningService service;
  private final Contract contract =
      new Contract((ObjectNode) JsonMapper.shared().readTree(COMMITTED));

  OpenApiDocumentTest(RunningService service) {
    this.service = service;
  }

  /** Runs first, so that with {@code -Dopenapi.write} the other tests check what it has written. */
  @Test
  @Order(0)
  void theCommittedDocumentDescribesTheRoutesWithTheirRealAnswers() throws IOException {
    Contract fresh;
    try (RunningService drafting =
        RunningService.start(Map.of("spring.profiles.active", "openapi"))) {
      fresh = new Contract((ObjectNode) json(drafting.get("/draft")));
      new Samples(drafting, fresh, contract.document(), release()).addToDraft();
    }
    if (WRITE) {
      Files.writeString(COMMITTED, pretty(fresh.document()));
      Files.copy(COMMITTED, Path.of("target/classes/openapi/openapi.json"), REPLACE_EXISTING);
    }
    assertThat(differences("", JsonMapper.shared().readTree(COMMITTED), fresh.document()))
        .as(
            "%s has drifted. Rewrite it with ./mvnw test -Dtest=OpenApiDocumentTest -Dopenapi.write",
            COMMITTED)
        .isEmpty();
  }

  /** The places below {@code place} at which the two trees differ. */
  private static Stream<String> differences(String place, JsonNode committed, JsonNode fresh) {
    if (!committed.isObject() || !fresh.isObject()) {
      return committed.equals(fresh) ? Stream.empty() : Stream.of(place);
    }
    return Stream.concat(committed.propertyNames().stream(), fresh.propertyNames().stream())
        .distinct()
        .flatMap(name -> differences(place + " " + name, committed.path(name), fresh.path(name)));
  }

  @Test
  void theServiceServesItWithItsOwnAddress() {
    assumeFalse(WRITE, "the service read the document before it was rewritten");
    ObjectNode expected = contract.document();
    expected.putArray("servers").addObject().put("url", service.url().toString());

    assertThat(new Contract(service).document()).isEqualTo(expected);
  }

  /** orval refuses the whole document for one such place. */
  @Test
  void nothingStandsBesideAReferenceExceptInASchema() {
    assertThat(contract.document().findParents("$ref"))
        .filteredOn(reference -> !reference.get("$ref").asString().contains("/schemas/"))
        .isNotEmpty()
        .allMatch(reference -> reference.size() == 1);
  }

  @Test
  void everyAnswerWithABodyHasASample() {
    for (Contract.Operation operation : contract.operations()) {
      for (JsonNode content : operation.definition().get("responses").findValues("content")) {
        assertThat(content)
            .as("%s", operation)
            .allMatch(media -> !media.path("examples").isEmpty());
      }
    }
  }

  @Test
  void theSamplesNameNoOtherRelease() throws IOException {
    Matcher named =
        Pattern.compile("(?:\"release\":\"|Hopwise )(\\d[\\d.]+)")
            .matcher(contract.document().toString());

    assertThat(named.results().map(match -> match.group(1))).containsOnly(release());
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
    for (String review : List.of("/hdu3278/review", "/qbert/review")) {
      assertThat(contract.document().get("paths").get(review).findValues("lost"))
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
  void aRoutesErrorSamplesAreAboutThatRoute() {
    for (Contract.Operation operation : contract.operations()) {
      String otherPuzzle =
          operation.path().startsWith("/qbert") ? "(?i).*(hdu3278|board).*" : ".*qbert.*";
      for (Map.Entry<String, JsonNode> response :
          operation.definition().get("responses").properties()) {
        for (JsonNode sample :
            response.getValue().at("/content/application~1problem+json/examples")) {
          JsonNode shown =
              sample.has("$ref")
                  ? contract.document().at(sample.get("$ref").asString().substring(1))
                  : sample;
          assertThat(shown.get("value").toString()).as("%s", operation).doesNotMatch(otherPuzzle);
        }
      }
    }
  }

  private static String release() throws IOException {
    String project = StringUtils.substringAfter(Files.readString(Path.of("pom.xml")), "</parent>");
    return StringUtils.substringBetween(project, "<version>", "</version>");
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
