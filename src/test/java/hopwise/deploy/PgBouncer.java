package hopwise.deploy;

import hopwise.qbert.web.Client;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** A real PgBouncer in transaction mode, with fewer server connections than one replica opens. */
final class PgBouncer implements AutoCloseable {
  private static final String SETTINGS =
      """
      [databases]
      postgres = host=127.0.0.1 port=%d
      [pgbouncer]
      listen_addr = 127.0.0.1
      listen_port = %d
      unix_socket_dir =
      auth_type = plain
      auth_file = users
      pool_mode = transaction
      default_pool_size = 4
      server_round_robin = 1
      server_login_retry = 1
      %s
      """;

  private final Path program = Parts.program("pgbouncer", List.of(Path.of("/usr/sbin")));
  private final Path folder = Parts.newFolder("pgbouncer");
  private final int port = Parts.freePort();
  private final Process process;

  PgBouncer(Postgres postgres) throws IOException {
    String user = Postgres.ROOT ? "user = nobody" : "";
    Files.writeString(folder.resolve("ini"), SETTINGS.formatted(postgres.port, port, user));
    Files.writeString(folder.resolve("users"), "\"%1$s\" \"%1$s\"\n".formatted(Postgres.USER));
    process =
        new ProcessBuilder(program.toString(), "ini")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile())
            .start();
    Client.patiently()
        .ignoreExceptions()
        .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
  }

  /** A plain URL, as a platform would give it. */
  Map<String, String> settings() {
    String url = "postgres://%1$s:%1$s@127.0.0.1:%2$d/postgres".formatted(Postgres.USER, port);
    return Map.of("spring.datasource.url", url);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
    FileSystemUtils.deleteRecursively(folder.toFile());
  }
}
