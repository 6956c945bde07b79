package hopwise.qbert.web.certificate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** The checker, compiled once against the JDK alone and called in this process. */
final class Checker {
  static final String SOURCE = "src/checker/Check.java";
  static final String REFUSED = "not confirmed: ";

  private static final Class<?> CHECK = compile();

  private Checker() {}

  /** The line that the checker would print. */
  static String verdict(Object document) {
    try {
      return (String) CHECK.getMethod("verdict", String.class).invoke(null, document.toString());
    } catch (InvocationTargetException thrown) {
      assertThat(thrown.getCause())
          .isInstanceOfAny(IllegalArgumentException.class, ArithmeticException.class);
      return REFUSED + thrown.getCause().getMessage();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the checker's methods have changed", e);
    }
  }

  private static Class<?> compile() {
    try {
      Path classes = Files.createDirectories(Path.of("target", "checker-alone"));
      String[] arguments = {
        "-encoding", "US-ASCII", "-cp", classes.toString(), "-d", classes.toString(), SOURCE
      };
      assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
      URL[] path = {classes.toUri().toURL()};
      return new URLClassLoader(path, ClassLoader.getPlatformClassLoader()).loadClass("Check");
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
