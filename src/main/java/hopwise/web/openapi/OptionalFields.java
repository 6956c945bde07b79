package hopwise.web.openapi;

import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A {@code @Nullable} component may be null. In a request it may also be left out, but in an answer
 * it is always there. A request has no other fields; an answer may gain some. An object that is
 * both follows the rule for requests, so that a client can send it back.
 *
 * <p>Apple's generator drops a field that is {@code oneOf} a reference and null. So a request's
 * named types allow null themselves, and an answer's field refers to a copy that does.
 */
final class OptionalFields {
  /** Marks a request's field that gets a copy too, because its type is never null in an answer. */
  static final String OWN_TYPE = "x-own-type";

  private OptionalFields() {}

  static void describe(NamedSchemas schemas) {
    Set<String> requests = schemas.inRequests();
    Set<String> answers = schemas.inAnswers();
    List<Schema<?>> nullables = new ArrayList<>();
    for (String name : schemas.used()) {
      Schema<?> object = schemas.get(name);
      if (object.getProperties() == null) {
        continue;
      }
      for (Schema<?> field : optionalFields(object)) {
        boolean own = takeMark(field) || field.get$ref() == null || !requests.contains(name);
        nullables.add(own ? field : schemas.get(NamedSchemas.name(field)));
      }
      if (!requests.contains(name)) {
        object.setRequired(List.copyOf(object.getProperties().keySet()));
      } else if (!answers.contains(name)) {
        object.setAdditionalProperties(false);
      }
    }
    nullables.forEach(field -> allowNull(field, schemas));
  }

  private static List<Schema<?>> optionalFields(Schema<?> object) {
    List<String> required = Objects.requireNonNullElse(object.getRequired(), List.of());
    return object.getProperties().keySet().stream()
        .filter(name -> !required.contains(name))
        .<Schema<?>>map(name -> object.getProperties().get(name))
        .toList();
  }

  private static boolean takeMark(Schema<?> field) {
    return field.getExtensions() != null && field.getExtensions().remove(OWN_TYPE) != null;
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
