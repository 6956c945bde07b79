package hopwise.qbert.jobs.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.diagnostics.FailureAnalyzedException;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.util.Assert;

/**
 * Gives Spring's data source a JDBC URL: the embedded database's if {@code spring.datasource.url}
 * is unset, or the equivalent of a {@code postgres://} URL. No message quotes the setting, which
 * may hold a password.
 */
final class DatabaseUrl implements EnvironmentPostProcessor {
  private static final String URL = "spring.datasource.url";
  private static final String USER = "spring.datasource.username";
  private static final String PASSWORD = "spring.datasource.password";

  /** Not {@link java.net.URI}, which refuses an underscore in a host and a list of hosts. */
  private static final Pattern PLATFORM_URL =
      Pattern.compile(
          "postgres(?:ql)?://(?:(?<user>[^:/?#]*)(?::(?<password>[^/?#]*))?@)?"
              + "(?<hosts>[^@/?#]+)(?:/(?<database>[^@/?#]*))?(?<options>\\?[^@#]*)?");

  @Override
  public void postProcessEnvironment(ConfigurableEnvironment settings, SpringApplication app) {
    Binder binder = Binder.get(settings);
    String url = binder.bind(URL, String.class).orElse("").strip();
    if (url.startsWith("jdbc:postgresql:")) {
      return;
    }
    if (url.isEmpty()
        && settings.getSystemEnvironment().containsKey("DATABASE_URL")
        && !binder.bind("hopwise.data-dir", String.class).isBound()) {
      throw new FailureAnalyzedException(
          "DATABASE_URL is set, but jobs would go to a local folder, which this platform may wipe.",
          "To keep them in that database, set SPRING_DATASOURCE_URL to the same value. To keep them"
              + " in a folder that lasts, name it in HOPWISE_DATA_DIR.");
    }
    Map<String, Object> values =
        url.isEmpty()
            ? Map.of(
                URL, binder.bindOrCreate("hopwise", DataFolder.class).url(), USER, "", PASSWORD, "")
            : fromPlatformUrl(url);
    settings.getPropertySources().addFirst(new MapPropertySource("job database", values));
  }

  /** The user and password are taken out of the URL, because libraries log the URL. */
  private static Map<String, Object> fromPlatformUrl(String url) {
    Matcher parts = PLATFORM_URL.matcher(url);
    Assert.isTrue(
        parts.matches(),
        URL
            + " must be postgres://user:password@host:port/database with any of /?#@ in its parts"
            + " percent-escaped, or jdbc:postgresql://host:port/database, or unset for the"
            + " embedded database in hopwise.data-dir");
    Map<String, Object> values = new HashMap<>();
    // The driver unescapes the rest itself, but would read a plus sign as a space.
    String rest =
        Objects.toString(parts.group("database"), "")
            + Objects.toString(parts.group("options"), "");
    values.put(URL, "jdbc:postgresql://" + parts.group("hosts") + "/" + rest.replace("+", "%2B"));
    if (parts.group("user") != null) {
      values.put(USER, unescape(parts.group("user")));
    }
    if (parts.group("password") != null) {
      values.put(PASSWORD, unescape(parts.group("password")));
    }
    return values;
  }

  private static String unescape(String part) {
    Assert.isTrue(
        !Pattern.compile("%(?!\\p{XDigit}{2})").matcher(part).find(),
        URL + " has a % in its user or password that begins no escape; write it as %25");
    return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
  }
}
