package hopwise.web.openapi;

import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A {@code @Nullable} component may be null. In a request it may also be left out, but in an answer
 * it is always there. A request has no other fields; an answer may gain some. An object that is
 * both follows the rule for requests, so that a client can send it back.
 *
 * <p>Apple's generator drops a field that is {@code oneOf} a reference and null. So a named type
 * that only requests use allows null itself, and any other gets a copy that does.
 */
final class OptionalFields {
  /** Marks a field of a request that is null, and not left out, when it is part of an answer. */
  static final String ECHOED_AS_NULL = "x-echoed-as-null";

  private OptionalFields() {}

  static void describe(NamedSchemas schemas) {
    Set<String> requests = schemas.inRequests();
    Set<String> answers = schemas.inAnswers();
    Set<String> requestsOnly = new HashSet<>(requests);
    requestsOnly.removeAll(typesOfAnswerFields(schemas));
    List<Schema<?>> nullables = new ArrayList<>();
    for (String name : schemas.used()) {
      Schema<?> object = schemas.get(name);
      if (object.getProperties() == null) {
        continue;
      }
      for (Schema<?> field : optionalFields(object)) {
        boolean copied =
            takeMark(field)
                || field.get$ref() == null
                || !requestsOnly.contains(NamedSchemas.name(field));
        nullables.add(copied ? field : schemas.get(NamedSchemas.name(field)));
      }
      if (!requests.contains(name)) {
        object.setRequired(List.copyOf(object.getProperties().keySet()));
      } else if (!answers.contains(name)) {
        object.setAdditionalProperties(false);
      }
    }
    nullables.forEach(field -> allowNull(field, schemas));
  }

  private static List<String> typesOfAnswerFields(NamedSchemas schemas) {
    Set<String> objects = schemas.inAnswers();
    objects.removeAll(schemas.inRequests());
    return objects.stream()
        .<Schema<?>>map(schemas::get)
        .filter(object -> object.getProperties() != null)
        .<Schema<?>>flatMap(
            object -> object.getProperties().values().stream().map(f -> (Schema<?>) f))
        .filter(field -> field.get$ref() != null)
        .map(NamedSchemas::name)
        .toList();
  }

  private static List<Schema<?>> optionalFields(Schema<?> object) {
    List<String> required = Objects.requireNonNullElse(object.getRequired(), List.of());
    return object.getProperties().keySet().stream()
        .filter(name -> !required.contains(name))
        .<Schema<?>>map(name -> object.getProperties().get(name))
        .toList();
  }

  private static boolean takeMark(Schema<?> field) {
    return field.getExtensions() != null && field.getExtensions().remove(ECHOED_AS_NULL) != null;
  }

  private static void allowNull(Schema<?> schema, NamedSchemas schemas) {
    if (schema.get$ref() != null) {
      String name = NamedSchemas.name(schema);
      Schema<?> copy = copy(schemas.get(name));
      allowNull(copy, schemas);
      schemas.add(name + "OrNull", copy);
      schema.set$ref(name + "OrNull");
    } else if (!schema.getTypes().contains("null")) {
      schema.setTypes(new LinkedHashSet<>(schema.getTypes()));
      schema.addType("null");
      if (schema.getEnum() != null) {
        schema.addEnumItemObject(null);
      }
    }
  }

  private static Schema<?> copy(Schema<?> plain) {
    Schema<Object> copy = new JsonSchema();
    copy.setTypes(plain.getTypes());
    copy.setDescription(plain.getDescription());
    copy.setProperties(plain.getProperties());
    copy.setRequired(plain.getRequired());
    if (plain.getEnum() != null) {
      plain.getEnum().forEach(copy::addEnumItemObject);
    }
    return copy;
  }
}
