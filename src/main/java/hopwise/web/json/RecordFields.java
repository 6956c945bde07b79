package hopwise.web.json;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;

/**
 * The JSON fields of a record are its components. An unwrapped component is replaced by its own
 * fields.
 */
public final class RecordFields {
  private RecordFields() {}

  public static List<RecordComponent> of(Class<?> type) {
    List<RecordComponent> fields =
        Arrays.stream(type.getRecordComponents())
            .flatMap(part -> isUnwrapped(part) ? of(part.getType()).stream() : Stream.of(part))
            .toList();
    // Jackson would write such a name twice, which strict clients refuse.
    long names = fields.stream().map(RecordComponent::getName).distinct().count();
    Assert.state(names == fields.size(), () -> type + " unwraps a field whose name it has already");
    return fields;
  }

  public static boolean isRequired(RecordComponent field) {
    return !field.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }

  static boolean isUnwrapped(RecordComponent part) {
    return part.getAccessor().isAnnotationPresent(JsonUnwrapped.class);
  }
}
