package hopwise.web.openapi;

import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives each route one type for its successes, since a generated method returns only one. */
final class AnswerTypes {
  private AnswerTypes() {}

  static void unify(Operation operation, NamedSchemas schemas) {
    List<ApiResponse> successes =
        operation.getResponses().entrySet().stream()
            .filter(
                answer -> answer.getKey().startsWith("2") && answer.getValue().getContent() != null)
            .map(Map.Entry::getValue)
            .toList();
    successes.forEach(AnswerTypes::keepOneMediaType);
    List<MediaType> bodies =
        successes.stream()
            .map(answer -> answer.getContent().get(APPLICATION_JSON_VALUE))
            .filter(Objects::nonNull)
            .toList();
    List<String> names =
        bodies.stream().map(body -> NamedSchemas.name(body.getSchema())).distinct().toList();
    if (names.size() > 1) {
      String name = String.join("Or", names);
      schemas.add(name, merged(names, schemas));
      bodies.forEach(body -> body.setSchema(new JsonSchema().$ref(name)));
    }
  }

  private static void keepOneMediaType(ApiResponse answer) {
    Content content = answer.getContent();
    for (String type : List.copyOf(content.keySet())) {
      if (!type.equals(APPLICATION_JSON_VALUE) && content.containsKey(APPLICATION_JSON_VALUE)) {
        content.remove(type);
        answer.setDescription(
            answer.getDescription() + " `Accept: " + type + "` gets that type instead.");
      } else if (type.startsWith("image/")) {
        // If a picture were a plain string, generated clients would try to parse it as JSON or
        // text.
        Schema<Object> file = RecordSchemas.typed("string");
        file.setFormat("binary");
        content.put(type, new MediaType().schema(file));
      }
    }
  }

  /** Lists the fields of all the named schemas, since Java clients refuse an unlisted field. */
  private static Schema<?> merged(List<String> names, NamedSchemas schemas) {
    Schema<Object> merged = RecordSchemas.typed("object");
    merged.setDescription(
        "A " + String.join(" or a ", names) + ". The fields that they share are always there.");
    names.forEach(name -> schemas.get(name).getProperties().forEach(merged::addProperty));
    merged.setRequired(
        merged.getProperties().keySet().stream()
            .filter(
                field ->
                    names.stream()
                        .allMatch(name -> schemas.get(name).getRequired().contains(field)))
            .toList());
    return merged;
  }
}
