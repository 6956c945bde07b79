package hopwise.web.openapi;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A document's named schemas, and which of them its routes use. */
record NamedSchemas(OpenAPI api) {
  static String name(Schema<?> reference) {
    return reference.get$ref().substring(reference.get$ref().lastIndexOf('/') + 1);
  }

  Schema<?> get(String name) {
    return Objects.requireNonNull(api.getComponents().getSchemas().get(name));
  }

  void add(String name, Schema<?> schema) {
    api.getComponents().addSchemas(name, schema);
  }

  List<Operation> operations() {
    return api.getPaths().values().stream()
        .flatMap(path -> path.readOperations().stream())
        .toList();
  }

  Set<String> inRequests() {
    Set<String> names = new HashSet<>();
    for (Operation operation : operations()) {
      Stream.ofNullable(operation.getRequestBody())
          .forEach(body -> collect(body.getContent(), names));
      Stream.ofNullable(operation.getParameters())
          .flatMap(List::stream)
          .forEach(parameter -> collect(parameter.getSchema(), names));
    }
    return names;
  }

  Set<String> inAnswers() {
    Set<String> names = new HashSet<>();
    for (Operation operation : operations()) {
      operation.getResponses().values().forEach(answer -> collect(answer.getContent(), names));
    }
    return names;
  }

  Set<String> used() {
    Set<String> names = inRequests();
    names.addAll(inAnswers());
    return names;
  }

  private void collect(@Nullable Content content, Set<String> names) {
    if (content != null) {
      content.values().forEach(media -> collect(media.getSchema(), names));
    }
  }

  private void collect(@Nullable Schema<?> schema, Set<String> names) {
    if (schema == null) {
      return;
    }
    if (schema.get$ref() != null && names.add(name(schema))) {
      collect(get(name(schema)), names);
    }
    collect(schema.getItems(), names);
    if (schema.getProperties() != null) {
      schema.getProperties().values().forEach(field -> collect(field, names));
    }
  }
}
