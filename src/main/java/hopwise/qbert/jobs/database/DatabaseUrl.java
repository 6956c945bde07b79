package hopwise.qbert.jobs.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.logging.Log;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.diagnostics.FailureAnalyzedException;
import org.springframework.boot.logging.DeferredLogFactory;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.util.Assert;

/**
 * Gives Spring's data source a JDBC URL: the embedded database's if {@code spring.datasource.url}
 * is unset, and otherwise one for the PostgreSQL that it names. No message quotes the setting,
 * which may hold a password.
 */
final class DatabaseUrl implements EnvironmentPostProcessor {
  private static final String URL = "spring.datasource.url";
  private static final String USER = "spring.datasource.username";
  private static final String PASSWORD = "spring.datasource.password";

  /** {@link java.net.URI} will not do: it refuses an underscore in a host, and a list of hosts. */
  private static final Pattern PLATFORM_URL =
      Pattern.compile(
          "postgres(?:ql)?://(?:(?<user>[^:/?#]*)(?::(?<password>[^/?#]*))?@)?"
              + "(?<hosts>[^@/?#]*)(?:/(?<database>[^@/?#]*))?(?:\\?(?<options>[^@#]*))?");

  private static final String FORMS =
      URL
          + " must be postgres://user:password@host:port/database with any of /?#@ in its parts"
          + " percent-escaped, or jdbc:postgresql://host:port/database, or unset for the"
          + " embedded database in hopwise.data-dir";

  private final Log log;

  DatabaseUrl(DeferredLogFactory logs) {
    log = logs.getLog(DatabaseUrl.class);
  }

  @Override
  public void postProcessEnvironment(ConfigurableEnvironment settings, SpringApplication app) {
    Binder binder = Binder.get(settings);
    String url = binder.bind(URL, String.class).orElse("").strip();
    Map<String, Object> values;
    if (url.isEmpty()) {
      values = embedded(binder, settings.getSystemEnvironment().containsKey("DATABASE_URL"));
    } else if (url.startsWith("jdbc:postgresql:")) {
      values = fromJdbcUrl(url);
    } else {
      values = fromPlatformUrl(url);
    }
    settings.getPropertySources().addFirst(new MapPropertySource("job database", values));
  }

  private static Map<String, Object> embedded(Binder binder, boolean platformHasDatabase) {
    if (platformHasDatabase && !binder.bind("hopwise.data-dir", String.class).isBound()) {
      throw new FailureAnalyzedException(
          "DATABASE_URL is set, but jobs would go to a local folder, which this platform may wipe.",
          "To keep them in that database, set SPRING_DATASOURCE_URL to the same value. To keep them"
              + " in a folder that lasts, name it in HOPWISE_DATA_DIR.");
    }
    return Map.of(
        URL, binder.bindOrCreate("hopwise", DataFolder.class).url(), USER, "", PASSWORD, "");
  }

  /** Its options are translated too, since people copy them from a URL that was made for libpq. */
  private Map<String, Object> fromJdbcUrl(String url) {
    Map<String, String> options =
        UrlOptions.translate(StringUtils.substringAfter(url, "?"), log::warn);
    return Map.of(URL, withOptions(StringUtils.substringBefore(url, "?"), options));
  }

  /** The user and password are taken out of the URL, because libraries log the URL. */
  private Map<String, Object> fromPlatformUrl(String url) {
    // A plus sign stands for itself in this form, but for a space in the driver's.
    Matcher parts = PLATFORM_URL.matcher(url.replace("+", "%2B"));
    Assert.isTrue(parts.matches(), FORMS);
    Assert.isTrue(
        !Pattern.compile("%(?!\\p{XDigit}{2})").matcher(url).find(),
        URL + " has a % that begins no escape; write it as %25");
    Map<String, String> options =
        UrlOptions.translate(Objects.toString(parts.group("options"), ""), log::warn);
    String hosts = options.getOrDefault("host", parts.group("hosts"));
    Assert.isTrue(!hosts.isEmpty(), FORMS);
    Assert.isTrue(
        !unescape(hosts).contains("/"),
        URL + " names a Unix socket, which the JDBC driver cannot use; name a host and a port");

    Map<String, Object> values = new HashMap<>();
    Map.of("user", USER, "password", PASSWORD)
        .forEach(
            (part, setting) -> {
              String value = options.containsKey(part) ? options.remove(part) : parts.group(part);
              if (value != null) {
                values.put(setting, unescape(value));
              }
            });
    String address =
        "jdbc:postgresql://%s/%s"
            .formatted(parts.group("hosts"), Objects.toString(parts.group("database"), ""));
    values.put(URL, withOptions(address, options));
    return values;
  }

  private static String withOptions(String address, Map<String, String> options) {
    StringJoiner url = new StringJoiner("&", address + "?", "").setEmptyValue(address);
    options.forEach((name, value) -> url.add(name + "=" + value));
    return url.toString();
  }

  private static String unescape(String part) {
    return URLDecoder.decode(part, UTF_8);
  }
}
