package hopwise.web.openapi;

import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Says in the document which fields may be null, and which may be left out.
 *
 * <p>It is given schemas in which a record's {@code @Nullable} components are simply not required.
 * It changes them to match what the service does:
 *
 * <ul>
 *   <li>In a request, such a field may be null or left out, and an unknown field is refused.
 *   <li>In an answer, such a field may be null but is always there, and a later release may add
 *       fields.
 *   <li>In an object that is both, such as the position in a job, such a field may be null or left
 *       out, and a later release may add fields. A client can then send back what it was given.
 * </ul>
 *
 * <p>A field of a plain type allows null by listing it: {@code type: [integer, "null"]}. A field
 * that refers to a named schema would need {@code oneOf} that schema and null, but Apple's
 * generator drops such a field. So the schema that it refers to must allow null instead:
 *
 * <ul>
 *   <li>A request's field makes its named schema allow null. That keeps the names in generated
 *       clients plain, and a request in which a required field is null is refused anyway.
 *   <li>An answer's field refers to a copy that allows null, such as {@code PlanOrNull}. Otherwise
 *       every {@code Plan} in every answer would seem to be possibly null.
 *   <li>A request's field refers to a copy too, if it is annotated {@code @Schema(nullable =
 *       true)}. That is for a type such as {@code Colour}, which answers also use, never as null.
 * </ul>
 */
final class OptionalFields {
  /** How {@link RecordSchemas} passes on {@code @Schema(nullable = true)}. It is removed here. */
  static final String WANTS_COPY = "x-wants-copy";

  private OptionalFields() {}

  static void describe(NamedSchemas schemas) {
    Set<String> requests = schemas.inRequests();
    Set<String> answers = schemas.inAnswers();
    // They are changed last, so that each copy is made from a schema that is already complete.
    List<Schema<?>> nullables = new ArrayList<>();
    for (String name : schemas.used()) {
      Schema<?> object = schemas.get(name);
      if (object.getProperties() == null) {
        continue;
      }
      for (Schema<?> field : optionalFields(object)) {
        boolean wantsCopy = takeMark(field) || !requests.contains(name);
        boolean changesNamedSchema = field.get$ref() != null && !wantsCopy;
        nullables.add(changesNamedSchema ? schemas.get(NamedSchemas.name(field)) : field);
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
    return field.getExtensions() != null && field.getExtensions().remove(WANTS_COPY) != null;
  }

  /** Adds null to a schema's types, or points a reference at a copy that has it. */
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
