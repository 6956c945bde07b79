package hopwise.web.admission;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a route whose requests are not admitted in the {@linkplain As#USUAL usual} way. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Admit {
  /** The kinds of route. */
  enum As {
    /** It answers at once, in a few kilobytes, so a small request to it takes no share. */
    LOOKUP,
    USUAL,
    /** Its body may be as large as {@link Limits#bulkBody}. */
    BULK
  }

  As value();
}
