package hopwise.deploy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.StringSubstitutor;
import org.jspecify.annotations.Nullable;

/** A real nginx, 1.28 or later, with the two files that compose uses, in front of two services. */
public final class Gateway implements AutoCloseable {
  private static final Path FILES = Path.of("src/deploy");

  /** Keeps what nginx writes in its own folder. */
  private static final String SCRATCH =
      """
      client_body_temp_path body;
      proxy_temp_path proxy;
      fastcgi_temp_path fastcgi;
      scgi_temp_path scgi;
      uwsgi_temp_path uwsgi;
      access_log off;
      """;

  /** The user is for when it starts as root. Some builds default to a group that Debian lacks. */
  private static final String FOREGROUND = "daemon off; pid nginx.pid; user daemon;";

  private final URI url;
  private final Proxy nginx;

  private Gateway(Map<String, String> variables, @Nullable String keys) throws IOException {
    String program = Parts.program("nginx", List.of(Path.of("/usr/sbin"))).toString();
    Path folder = Parts.newFolder("nginx");
    int port = Parts.freePort();
    if (keys != null) {
      variables.put("GATEWAY_KEYS", folder.toString());
      Files.writeString(folder.resolve("test.keys"), keys);
    }
    variables.put("GATEWAY_LISTEN", "127.0.0.1:" + port);
    String template = Files.readString(FILES.resolve("gateway.conf.template"));
    Path parts = Files.createDirectory(folder.resolve("conf.d"));
    Files.writeString(
        parts.resolve("gateway.conf"), StringSubstitutor.replace(template, variables));
    Files.writeString(parts.resolve("scratch.conf"), SCRATCH);
    Path main = Files.copy(FILES.resolve("nginx.conf"), folder.resolve("nginx.conf"));
    url = URI.create("http://127.0.0.1:" + port + variables.get("GATEWAY_PREFIX"));
    nginx =
        Proxy.start(
            folder,
            port,
            program,
            "-e",
            "stderr",
            "-g",
            FOREGROUND,
            "-p",
            folder + "/",
            "-c",
            main.toString());
  }

  /** Serves under {@code prefix}, such as {@code /hopwise}. Both replicas may be one service. */
  public static Gateway start(String prefix, URI first, URI second) {
    return start(Map.of("GATEWAY_PREFIX", prefix), null, first, second);
  }

  /** Serves under {@code prefix}, and refuses every caller who does not send this API key. */
  public static Gateway withKey(String prefix, String key, URI service) {
    return start(Map.of("GATEWAY_PREFIX", prefix), key + " tester;\n", service, service);
  }

  /**
   * Starts with these of the template's variables, and with API keys if their file's text is given.
   */
  static Gateway start(Map<String, String> given, @Nullable String keys, URI first, URI second) {
    Map<String, String> variables = new HashMap<>();
    variables.put("GATEWAY_PREFIX", "");
    variables.put("GATEWAY_SCHEME", "http");
    variables.put("GATEWAY_KEYS", "");
    variables.put("GATEWAY_REPLICA_1", "127.0.0.1:" + first.getPort());
    variables.put("GATEWAY_REPLICA_2", "127.0.0.1:" + second.getPort());
    variables.put("NGINX_LOCAL_RESOLVERS", "127.0.0.1");
    variables.putAll(given);
    try {
      return new Gateway(variables, keys);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The service's root through the gateway, without a trailing slash. */
  public URI url() {
    return url;
  }

  /** All that nginx has logged, errors too. */
  String log() throws IOException {
    return Files.readString(nginx.folder().resolve("log"));
  }

  @Override
  public void close() {
    nginx.close();
  }
}
