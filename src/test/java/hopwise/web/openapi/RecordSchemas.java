package hopwise.web.openapi;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import hopwise.web.json.DocumentedAs;
import hopwise.web.json.RecordFields;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/**
 * Gives each of the service's records and enums a named schema. Swagger's own resolver does not see
 * {@link Nullable}, and repeats an enum wherever it is used. Of a component's {@code @Schema} this
 * reads the description, the range, the default, the example and {@code nullable}; see {@link
 * OptionalFields#WANTS_COPY}.
 */
@Component
@Profile("openapi")
class RecordSchemas implements ModelConverter {
  @Override
  public @Nullable Schema<?> resolve(
      AnnotatedType wanted, ModelConverterContext context, Iterator<ModelConverter> chain) {
    Class<?> type = Json31.mapper().constructType(wanted.getType()).getRawClass();
    DocumentedAs standIn = type.getAnnotation(DocumentedAs.class);
    if (standIn != null) {
      return reference(standIn.value(), context);
    } else if (type.isEnum()) {
      Schema<Object> names = typed("string");
      Arrays.stream(type.getEnumConstants()).forEach(c -> names.addEnumItemObject(c.toString()));
      return define(type, names, context);
    } else if (type.isRecord()) {
      return define(type, object(type, context), context);
    }
    return chain.hasNext() ? chain.next().resolve(wanted, context, chain) : null;
  }

  static Schema<Object> typed(String type) {
    Schema<Object> schema = new JsonSchema();
    schema.addType(type);
    return schema;
  }

  private static Schema<?> object(Class<?> type, ModelConverterContext context) {
    Schema<Object> object = typed("object");
    for (RecordComponent component : RecordFields.of(type)) {
      Method accessor = component.getAccessor();
      if (accessor.isAnnotationPresent(JsonIgnore.class)) {
        continue;
      }
      JsonProperty renamed = accessor.getAnnotation(JsonProperty.class);
      String name = renamed == null ? component.getName() : renamed.value();
      Schema<Object> field = reference(component.getGenericType(), context);
      describe(field, accessor.getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class));
      describeForms(field, component.getType());
      ArraySchema list = accessor.getAnnotation(ArraySchema.class);
      if (list != null) {
        field.setMaxItems(list.maxItems());
      }
      object.addProperty(name, field);
      if (RecordFields.isRequired(component)) {
        object.addRequiredItem(name);
      }
    }
    return object;
  }

  /** Returns a new schema, which the caller may change. The context shares its own among fields. */
  private static Schema<Object> reference(Type type, ModelConverterContext context) {
    var resolved = Json31.mapper().constructType(type);
    if (resolved.isArrayType() || resolved.isTypeOrSubTypeOf(Collection.class)) {
      Schema<Object> array = typed("array");
      array.setItems(reference(resolved.getContentType(), context));
      return array;
    }
    Schema<?> shared = context.resolve(new AnnotatedType(type).resolveAsRef(true));
    Schema<Object> own = new JsonSchema();
    own.set$ref(shared.get$ref());
    own.setTypes(shared.getTypes());
    own.setFormat(shared.getFormat());
    own.setItems(shared.getItems());
    return own;
  }

  private static void describe(
      Schema<Object> field, io.swagger.v3.oas.annotations.media.@Nullable Schema said) {
    if (said == null) {
      return;
    }
    field.setDescription(said.description());
    field.setMinimum(said.minimum().isEmpty() ? null : new BigDecimal(said.minimum()));
    field.setMaximum(said.maximum().isEmpty() ? null : new BigDecimal(said.maximum()));
    if (!said.example().isEmpty()) {
      field.setExamples(List.of(said.example()));
    }
    // The default is given in words, since generators assume that a field with a `default` is
    // always there.
    if (!said.defaultValue().isEmpty() && !said.defaultValue().startsWith("##")) {
      field.setDescription(said.description() + " Default: `" + said.defaultValue() + "`.");
    }
    if (said.nullable()) {
      field.addExtension(OptionalFields.WANTS_COPY, true);
    }
  }

  private static void describeForms(Schema<Object> field, Class<?> type) {
    DocumentedAs standIn = type.getAnnotation(DocumentedAs.class);
    if (standIn != null && !standIn.forms().isEmpty()) {
      field.setDescription(field.getDescription() + " " + standIn.forms());
    }
  }

  private static Schema<?> define(Class<?> type, Schema<?> schema, ModelConverterContext context) {
    var said = type.getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class);
    String name = said == null || said.name().isEmpty() ? type.getSimpleName() : said.name();
    schema.setDescription(said == null ? null : said.description());
    context.defineModel(name, schema);
    return new JsonSchema().$ref(name);
  }
}
