package hopwise.web.json;

import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.Nulls;
import hopwise.input.Excerpt;
import hopwise.input.Spelling;
import hopwise.web.problem.ProblemException;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.PropertyMetadata;
import tools.jackson.databind.PropertyName;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.exc.MismatchedInputException;

/**
 * Reads a record, and refuses an unknown, repeated, missing or mistyped field while the parser
 * still stands at it. Jackson's own reader buffers unknown and unwrapped fields first, which loses
 * their place, and it misses a field repeated under its alias.
 *
 * <p>Null counts as left out. So does an object inside the record whose own fields are all left
 * out, which is what a client sends that has to fill in every property.
 */
final class RecordReader extends ValueDeserializer<Object> {
  private static final int LONGEST_POINTED_NAME = 40;
  private static final PropertyMetadata NO_NULL_ITEMS =
      PropertyMetadata.STD_OPTIONAL.withNulls(null, Nulls.FAIL);

  /**
   * Stands for an inner object whose fields are all left out. The record or list around it drops
   * it.
   */
  private static final Object LEFT_OUT = new Object();

  private final Class<?> type;
  private final List<RecordComponent> fields;
  private final Function<Iterator<Object>, Object> builder;
  private final Map<String, Integer> indexes = new HashMap<>();
  private final List<ValueDeserializer<Object>> readers = new ArrayList<>();
  private final BitSet required = new BitSet();

  RecordReader(Class<?> type) {
    this.type = type;
    fields = RecordFields.of(type);
    builder = builder(type);
  }

  @Override
  public void resolve(DeserializationContext context) {
    for (RecordComponent field : fields) {
      int index = readers.size();
      indexes.put(field.getName(), index);
      for (JsonAlias aliases : field.getAccessor().getAnnotationsByType(JsonAlias.class)) {
        Arrays.stream(aliases.value()).forEach(alias -> indexes.put(alias, index));
      }
      required.set(index, RecordFields.isRequired(field));
      JavaType held = context.constructType(field.getGenericType());
      var property =
          new BeanProperty.Std(new PropertyName(field.getName()), held, null, null, NO_NULL_ITEMS);
      readers.add(context.findContextualValueDeserializer(held, property));
    }
  }

  /**
   * True, since Jackson would otherwise build the readers of a batch's requests anew for each
   * batch.
   */
  @Override
  public boolean isCachable() {
    return true;
  }

  @Override
  public ValueDeserializer<?> createContextual(
      DeserializationContext context, @Nullable BeanProperty owner) {
    return owner == null ? this : new Inner();
  }

  @Override
  public Object deserialize(JsonParser parser, DeserializationContext context) {
    return build(parser, values(parser, context));
  }

  private final class Inner extends ValueDeserializer<Object> {
    @Override
    public Object deserialize(JsonParser parser, DeserializationContext context) {
      List<Object> values = values(parser, context);
      return values.stream().allMatch(Objects::isNull) ? LEFT_OUT : build(parser, values);
    }
  }

  /** The value of each field, or null for one that is left out. */
  private List<Object> values(JsonParser parser, DeserializationContext context) {
    if (!parser.isExpectedStartObjectToken()) {
      throw JsonFaults.mistyped(parser, type, type);
    }
    try {
      return Arrays.asList(readFields(parser, context));
    } catch (MismatchedInputException mismatch) {
      throw JsonFaults.mistyped(parser, mismatch.getTargetType(), type);
    } catch (InputCoercionException overflow) {
      throw JsonFaults.outOfRange(parser);
    }
  }

  private Object[] readFields(JsonParser parser, DeserializationContext context) {
    Object[] values = new Object[fields.size()];
    long seen = 0;
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      Integer index = indexes.get(name);
      if (index == null) {
        String advice = Spelling.advice(name, fields.stream().map(f -> f.getName()).toList());
        throw refuse(parser, name, "has the unknown field " + Excerpt.of(name) + "; " + advice);
      } else if ((seen >>> index & 1) != 0) {
        throw refuse(parser, name, "has the field '" + fields.get(index).getName() + "' twice");
      } else if (parser.nextToken() != JsonToken.VALUE_NULL) {
        values[index] = given(readers.get(index).deserialize(parser, context));
      }
      seen |= 1L << index;
    }
    return values;
  }

  private static @Nullable Object given(Object value) {
    if (value instanceof List<?> items && items.contains(LEFT_OUT)) {
      return new SentList<>(items, LEFT_OUT);
    }
    return LEFT_OUT.equals(value) ? null : value;
  }

  private Object build(JsonParser parser, List<Object> values) {
    for (int i = 0; i < fields.size(); i++) {
      if (values.get(i) == null && required.get(i)) {
        String missing = fields.get(i).getName();
        throw refuse(parser, missing, "lacks the field '" + missing + "'");
      }
    }
    return builder.apply(values.iterator());
  }

  /** Makes the record, and those unwrapped in it, from the fields' values in their order. */
  private static Function<Iterator<Object>, Object> builder(Class<?> type) {
    Constructor<?> constructor = BeanUtils.getResolvableConstructor(type);
    List<Function<Iterator<Object>, Object>> parts = new ArrayList<>();
    for (RecordComponent part : type.getRecordComponents()) {
      parts.add(RecordFields.isUnwrapped(part) ? builder(part.getType()) : Iterator::next);
    }
    return values ->
        BeanUtils.instantiateClass(constructor, parts.stream().map(p -> p.apply(values)).toArray());
  }

  /** The parser is at the field's name, or has just left the object. */
  private static ProblemException refuse(JsonParser parser, String field, String fault) {
    JsonPointer here = parser.streamReadContext().pathAsPointer();
    JsonPointer owner = parser.hasToken(JsonToken.END_OBJECT) ? here : here.head();
    JsonPointer at = field.length() > LONGEST_POINTED_NAME ? owner : owner.appendProperty(field);
    return new ProblemException(MALFORMED_REQUEST, JsonFaults.name(owner.toString()) + " " + fault)
        .at(at.toString());
  }
}
