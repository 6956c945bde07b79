package hopwise.qbert.jobs.database;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.postgresql.PGProperty;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import org.springframework.boot.diagnostics.FailureAnalyzedException;

/**
 * Translates the options of a PostgreSQL URL for the JDBC driver.
 *
 * <p>Hosting platforms write their URLs for libpq, PostgreSQL's C library. The driver has other
 * names for many of its options, and silently ignores a name that it does not know. So each option
 * is translated if it has an equivalent, and passed on if it is the driver's own. Any other option
 * stops the start if it may guard the connection or choose the server, and otherwise gets a
 * warning.
 */
final class UrlOptions {
  /** Options of libpq whose values mean the same to the driver, under another name. */
  private static final Map<String, String> RENAMED =
      Map.of(
          "application_name", "ApplicationName",
          "channel_binding", "channelBinding",
          "connect_timeout", "connectTimeout",
          "gssencmode", "gssEncMode",
          "krbsrvname", "kerberosServerName",
          "require_auth", "requireAuth",
          "sslnegotiation", "sslNegotiation");

  /** Options of libpq whose values must be translated too. */
  private static final Map<String, String> REWRITTEN =
      Map.of(
          "keepalives=0", "tcpKeepAlive=false",
          "keepalives=1", "tcpKeepAlive=true",
          "load_balance_hosts=disable", "loadBalanceHosts=false",
          "load_balance_hosts=random", "loadBalanceHosts=true",
          "target_session_attrs=any", "targetServerType=any",
          "target_session_attrs=primary", "targetServerType=primary",
          "target_session_attrs=read-write", "targetServerType=primary");

  /** Options of libpq that ask for what Java does anyway. */
  private static final Pattern ALREADY_KEPT =
      Pattern.compile(
          "ssl_min_protocol_version=TLSv1(\\.[12])?|ssl_max_protocol_version=TLSv1\\.3"
              + "|sslcertmode=allow|sslcompression=0|sslsni=1|gssdelegation=0");

  /** The driver reads these from a URL, although it does not list them among its properties. */
  private static final Set<String> ADDRESS = Set.of("host", "port", "dbname");

  /**
   * The names of options that guard the connection or choose the server. It matches parts of names,
   * so that it also catches a misspelt option, and one that libpq adds later.
   */
  private static final Pattern GUARD =
      Pattern.compile(
          "(?i).*(ssl|tls|gss|krb|auth|scram|requir|channel|binding|target|host|port|service|passfile).*");

  private UrlOptions() {}

  /**
   * Returns the driver's options by name. Values stay percent-escaped.
   *
   * @param query what follows the URL's question mark
   * @param warnings is told of each option that is dropped
   */
  static Map<String, String> translate(String query, Consumer<String> warnings) {
    Map<String, String> options = new LinkedHashMap<>();
    for (String given : query.split("&", -1)) {
      if (given.isEmpty() || ALREADY_KEPT.matcher(given).matches()) {
        continue;
      }
      String[] option = REWRITTEN.getOrDefault(given, given).split("=", 2);
      String name = RENAMED.getOrDefault(option[0], option[0]);
      String value = option.length == 2 ? option[1] : "";
      if (PGProperty.forName(name) != null || ADDRESS.contains(name)) {
        requireKnownValue(option[0], name, value);
        options.put(name, value);
      } else if (name.equals("target_session_attrs")) {
        throw refusal(
            name, "Jobs need a server that takes writes: use read-write, primary or any.");
      } else if (GUARD.matcher(name).matches()) {
        throw refusal(
            name,
            "PostgreSQL's JDBC driver has no equivalent. Check its spelling, or remove it if you can"
                + " do without it.");
      } else {
        warnings.accept("The option " + name + " of spring.datasource.url has no effect");
      }
    }
    trustRootCertificates(options);
    return options;
  }

  /** Given a misspelt value, the driver would use its default or report an outage. */
  private static void requireKnownValue(String givenName, String name, String value) {
    PGProperty property = PGProperty.forName(name);
    String[] choices = property == null ? null : property.getChoices();
    if (property == PGProperty.SSL && !value.isEmpty()) {
      choices = new String[] {"true", "false"};
    }
    // The value of requireAuth is a list of its choices, which the driver checks well.
    boolean checked = GUARD.matcher(name).matches() && property != PGProperty.REQUIRE_AUTH;
    if (checked && choices != null && Arrays.stream(choices).noneMatch(value::equalsIgnoreCase)) {
      throw refusal(givenName, "Its value must be one of " + String.join(", ", choices) + ".");
    }
  }

  /** Makes {@code sslrootcert} check the server wherever it does so in libpq. */
  private static void trustRootCertificates(Map<String, String> options) {
    String roots = options.getOrDefault("sslrootcert", "");
    if (roots.equals("system")) {
      // Anyone can get a certificate from a public authority, so the host's name must be checked.
      if (!options.computeIfAbsent("sslmode", unset -> "verify-full").equals("verify-full")) {
        throw refusal("sslrootcert=system", "It needs sslmode=verify-full, or no sslmode.");
      }
      if (List.of("sslcert", "sslkey").stream().anyMatch(options::containsKey)) {
        throw refusal(
            "sslrootcert=system",
            "Together with a client certificate, sslrootcert must name a file of root certificates.");
      }
      options.remove("sslrootcert");
      options.put("sslfactory", DefaultJavaSSLFactory.class.getName());
    } else if (!roots.isEmpty()) {
      options.replace("sslmode", "require", "verify-ca");
    }
  }

  private static RuntimeException refusal(String option, String cure) {
    return new FailureAnalyzedException(
        "The option " + option + " of spring.datasource.url cannot be kept.", cure);
  }
}
