package hopwise.deploy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** A real PostgreSQL of the test's own, which keeps its port and its data over a restart. */
public abstract class Postgres implements AutoCloseable {
  static final String USER = "hopwise";

  /** PostgreSQL and PgBouncer refuse to run as root. */
  static final boolean ROOT = System.getProperty("user.name").equals("root");

  /** Settings that keep the warnings about a deliberate outage out of the test's output. */
  static final Map<String, String> QUIET_OUTAGES =
      Map.of(
          "logging.level.com.github.kagkarlsson.scheduler.RunUntilShutdown", "off",
          "logging.level.com.github.kagkarlsson.scheduler.RunAndLogErrors", "off",
          "logging.level.hopwise.qbert.jobs", "error");

  final int port = Parts.freePort();

  public static Postgres start() {
    try {
      return Parts.hasDocker() ? new InContainer() : new AsProcess();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The settings that point a service at this database. */
  public Map<String, String> settings() {
    return Map.of(
        "spring.datasource.url", "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
        "spring.datasource.username", USER,
        "spring.datasource.password", USER);
  }

  DataSource connections() {
    return new DriverManagerDataSource(settings().get("spring.datasource.url"), USER, USER);
  }

  /** Stops its processes where they are, with every connection left open. */
  abstract void freeze();

  abstract void thaw();

  public abstract void stop();

  public abstract void resume();

  @Override
  public abstract void close();

  private static final class InContainer extends Postgres {
    private final PostgreSQLContainer container = new PostgreSQLContainer("postgres:17-alpine");

    InContainer() {
      container.withDatabaseName("postgres").withUsername(USER).withPassword(USER);
      container.setPortBindings(List.of(port + ":" + PostgreSQLContainer.POSTGRESQL_PORT));
      container.start();
    }

    @Override
    void freeze() {
      container.getDockerClient().pauseContainerCmd(container.getContainerId()).exec();
    }

    @Override
    void thaw() {
      container.getDockerClient().unpauseContainerCmd(container.getContainerId()).exec();
    }

    @Override
    public void stop() {
      container.getDockerClient().stopContainerCmd(container.getContainerId()).exec();
    }

    @Override
    public void resume() {
      container.getDockerClient().startContainerCmd(container.getContainerId()).exec();
    }

    @Override
    public void close() {
      container.stop();
    }
  }

  private static final class AsProcess extends Postgres {
    private final Path bin = Parts.program("initdb", debianFolders()).getParent();
    private final Path folder = Parts.newFolder("postgres");
    private boolean running;

    AsProcess() throws IOException {
      if (ROOT) {
        Files.setOwner(
            folder,
            folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
      }
      run("initdb", "--auth=trust", "--username=" + USER, "--encoding=UTF8", "--no-locale", "-N");
      resume();
    }

    @Override
    void freeze() {
      Programs.signal("STOP", postmaster());
    }

    @Override
    void thaw() {
      Programs.signal("CONT", postmaster());
    }

    @Override
    public void stop() {
      run("pg_ctl", "stop", "--mode=fast");
      running = false;
    }

    @Override
    public void resume() {
      run("pg_ctl", "start", "--log=log", "-o", "-h 127.0.0.1 -p " + port + " -k ''");
      running = true;
    }

    @Override
    public void close() {
      if (running) {
        stop();
      }
      FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private void run(String program, String... arguments) {
      List<String> command =
          new ArrayList<>(ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
      command.addAll(List.of(bin.resolve(program).toString(), "--pgdata=data"));
      command.addAll(List.of(arguments));
      Programs.run(folder, command);
    }

    private ProcessHandle postmaster() {
      try {
        String pid = Files.readAllLines(folder.resolve("data/postmaster.pid")).get(0);
        return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private static List<Path> debianFolders() throws IOException {
      Path versions = Path.of("/usr/lib/postgresql");
      try (Stream<Path> all = Files.exists(versions) ? Files.list(versions) : Stream.empty()) {
        return all.sorted(Comparator.reverseOrder()).map(one -> one.resolve("bin")).toList();
      }
    }
  }
}
