package hopwise.capacity;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/**
 * Measures the heap that some values keep alive, by following their references. A field that is
 * added to any of them is counted with no change here.
 *
 * <p>The service's own classes, lambdas included, are read field by field, so a list that makes its
 * elements on demand counts only what it holds. The JDK's classes are closed to reflection, which
 * is why libraries for this need an agent or {@code Unsafe}. They are measured through their public
 * methods, and rounded up. References are taken to be compressed, as in any heap under 32 GB.
 *
 * <p>No other thread may change the values meanwhile.
 */
public final class HeapSize {
  private static final int HEADER = 16;
  private static final int REFERENCE = 4;

  /** Any object of the JDK without its contents: a boxed number, a duration, an empty list. */
  private static final int JDK_OBJECT = 48;

  /** A linked node, and its slots in a hash table that has just doubled. */
  private static final int HASH_ENTRY = 52;

  private static final Map<Class<?>, Integer> PRIMITIVES =
      Map.of(
          boolean.class,
          1,
          byte.class,
          1,
          char.class,
          2,
          short.class,
          2,
          long.class,
          8,
          double.class,
          8);

  /** An instance's own bytes, and those of its fields that lead to other objects. */
  private record Layout(long bytes, List<Field> references) {}

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return layout(type);
        }
      };

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
  private final Deque<Object> unopened = new ArrayDeque<>(4);
  private long bytes;

  private HeapSize() {}

  /**
   * The bytes that these values hold between them, or somewhat more. What they share is counted
   * once, except that a string or an object of plain numbers counts once for each of its owners.
   */
  public static long of(@Nullable Object... values) {
    HeapSize size = new HeapSize();
    for (Object value : values) {
      size.reach(value);
    }
    while (!size.unopened.isEmpty()) {
      size.open(size.unopened.pop());
    }
    return size.bytes;
  }

  private void reach(@Nullable Object value) {
    if (value instanceof String text) {
      bytes += JDK_OBJECT + 2L * text.length();
    } else if (value != null && !(value instanceof Enum) && (isLeaf(value) || seen.add(value))) {
      unopened.push(value);
    }
  }

  /**
   * Whether a value refers to no other object. Such a value cannot be part of a cycle, so it need
   * not be remembered, and remembering is most of the cost.
   */
  private static boolean isLeaf(Object value) {
    Class<?> type = value.getClass();
    return type.isArray()
        ? type.getComponentType().isPrimitive()
        : !type.getModule().isNamed() && LAYOUTS.get(type).references.isEmpty();
  }

  private void open(Object value) {
    Class<?> type = value.getClass();
    if (type.isArray()) {
      bytes += aligned(HEADER + (long) Array.getLength(value) * width(type.getComponentType()));
      if (value instanceof Object[] elements) {
        for (Object element : elements) {
          reach(element);
        }
      }
    } else if (type.getModule().isNamed()) {
      openJdkObject(value);
    } else {
      Layout layout = LAYOUTS.get(type);
      bytes += layout.bytes;
      layout.references.forEach(field -> reach(ReflectionUtils.getField(field, value)));
    }
  }

  private void openJdkObject(Object value) {
    bytes += JDK_OBJECT;
    if (value instanceof Collection<?> elements) {
      // A list that has just grown has half as many slots again as elements.
      bytes += (long) elements.size() * (value instanceof List ? REFERENCE * 3 / 2 : HASH_ENTRY);
      elements.forEach(this::reach);
    } else if (value instanceof Map<?, ?> map) {
      bytes += (long) map.size() * HASH_ENTRY;
      map.keySet().forEach(this::reach);
      map.values().forEach(this::reach);
    } else if (value instanceof BigInteger number) {
      bytes += HEADER + number.bitLength() / Byte.SIZE;
    }
  }

  private static Layout layout(Class<?> type) {
    long bytes = HEADER;
    List<Field> references = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          bytes += width(field.getType());
          if (!field.getType().isPrimitive() && field.trySetAccessible()) {
            references.add(field);
          }
        }
      }
    }
    return new Layout(aligned(bytes), List.copyOf(references));
  }

  /** The bytes of a field or an array's element. An int and a float are as wide as a reference. */
  private static int width(Class<?> type) {
    return PRIMITIVES.getOrDefault(type, REFERENCE);
  }

  private static long aligned(long bytes) {
    return (bytes + 7) / 8 * 8;
  }
}
