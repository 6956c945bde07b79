package hopwise.web.admission;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The heap that a request to this route can make the service hold, outside the searches' memory
 * pool, until its answer has been read. A route without this has the defaults.
 */
@Target({ElementType.METHOD, ElementType.TYPE})
@Retention(RetentionPolicy.RUNTIME)
public @interface Holds {
  /** For a route that answers at once, in a few kilobytes. */
  int LOOKUP = 0;

  /** Whatever its body. The server's own buffers take 100 of them while it waits. */
  int kilobytes() default 192;

  /** More, for each byte of its body. */
  int perByte() default 16;

  /** More, if the answer may be asked for as a picture, and is. */
  int pictureKilobytes() default 0;

  /** The most in all, where the route limits the items that it reads. */
  int mostMegabytes() default 12;

  /** Whether its body may be as large as {@link Limits#bulkBody}. */
  boolean bulk() default false;
}
