package hopwise.web.openapi;

import static hopwise.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import hopwise.RunningService;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.springframework.util.AntPathMatcher;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A running service's OpenAPI document, and checks of real traffic against it. */
public final class Contract {
  /** One method of one path. */
  public record Operation(String method, String path, JsonNode definition) {
    @Override
    public String toString() {
      return method + " " + path;
    }
  }

  private final SchemaRegistry schemas =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private final ObjectNode document;

  public Contract(RunningService service) {
    this((ObjectNode) json(service.get("/v3/api-docs")));
  }

  Contract(ObjectNode document) {
    this.document = document;
  }

  public ObjectNode document() {
    return document;
  }

  public List<Operation> operations() {
    List<Operation> operations = new ArrayList<>();
    document
        .get("paths")
        .forEachEntry(
            (path, methods) ->
                methods.forEachEntry(
                    (method, definition) ->
                        operations.add(
                            new Operation(method.toUpperCase(Locale.ROOT), path, definition))));
    return operations;
  }

  /** The operation that gave this answer, unless the request was for none. */
  public Optional<Operation> operation(HttpResponse<String> answer) {
    return operations().stream()
        .filter(operation -> operation.method().equals(answer.request().method()))
        .filter(operation -> new AntPathMatcher().match(operation.path(), answer.uri().getPath()))
        .findFirst();
  }

  /** Fails unless the answer's status, media type and body are all as documented. */
  public void assertDocuments(Operation operation, HttpResponse<String> answer) {
    JsonNode response = operation.definition().at("/responses/" + answer.statusCode());
    assertThat(response.isObject()).as("%s documents %d", operation, answer.statusCode()).isTrue();
    if (response.has("content")) {
      String type = answer.headers().firstValue("Content-Type").orElseThrow().split(";", 2)[0];
      assertThat(
              response.get("content").has(type)
                  || response.get("description").asString().contains(type))
          .as("%s documents %s", operation, type)
          .isTrue();
      if (type.endsWith("json")) {
        assertValid(response.get("content").get(type), JsonMapper.shared().readTree(answer.body()));
      }
    }
  }

  /** Fails unless {@code value} fits the schema of this media type object. */
  void assertValid(JsonNode media, JsonNode value) {
    ObjectNode schema = (ObjectNode) media.get("schema").deepCopy();
    schema.set("$defs", document.at("/components/schemas"));
    String selfContained = schema.toString().replace("#/components/schemas/", "#/$defs/");
    assertThat(schemas.getSchema(selfContained).validate(value)).as(value::toString).isEmpty();
  }
}
