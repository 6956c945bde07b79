package hopwise.web.openapi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A request body for the OpenAPI document. A test sends each one and records the answer. So the
 * request must succeed, and get the same answer on a machine of any speed.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Example.Several.class)
public @interface Example {
  String name();

  String body();

  /** Holds a repeated {@link Example}. */
  @Target(ElementType.METHOD)
  @Retention(RetentionPolicy.RUNTIME)
  @interface Several {
    Example[] value();
  }
}
