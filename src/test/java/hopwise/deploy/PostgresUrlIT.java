package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.RunningService;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.web.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Map;
import javax.net.ssl.SSLContext;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.diagnostics.FailureAnalyzedException;
import org.springframework.jdbc.core.JdbcTemplate;

/** What the options of a {@code postgres://} URL do, against a real PostgreSQL with TLS. */
@Tag("ci")
class PostgresUrlIT {
  /** The user {@code scram} must prove the password. Anyone else is let in without a check. */
  private static final String ACCESS =
      """
      host all scram all scram-sha-256
      host all all all trust
      """;

  @TempDir private static Path folder;
  @AutoClose private static Postgres postgres;
  private static SelfSigned certificate;

  @BeforeAll
  static void startWithTls() throws IOException {
    postgres = Postgres.start();
    certificate = SelfSigned.make(folder, "server");
    SelfSigned.make(folder, "stranger");
    write(postgres, "server.crt", Files.readString(certificate.certificate()));
    write(postgres, "server.key", Files.readString(certificate.key()));
    write(postgres, "pg_hba.conf", ACCESS);
    execute(postgres, "create user scram superuser password 'secret'");
    execute(postgres, "alter system set ssl = on");
    execute(postgres, "select pg_reload_conf()");
    JdbcTemplate sql = new JdbcTemplate(postgres.connections());
    Client.patiently().until(() -> sql.queryForObject("show ssl", String.class).equals("on"));
  }

  @Test
  void jobsAreKeptOverABoundChannelToAServerThatTheSystemTrusts()
      throws IOException, GeneralSecurityException {
    SSLContext usual = SSLContext.getDefault();
    SSLContext.setDefault(certificate.trust());
    String options = "sslrootcert=system&channel_binding=require&application_name=mine";
    try (RunningService service = start(url("scram", "localhost", options))) {
      assertKeepsJobs(service);
      String session =
          "select application_name from pg_stat_activity join pg_stat_ssl using (pid)"
              + " where ssl and pid = pg_backend_pid()";
      assertThat(service.bean(Database.class).sql().sql(session).query(String.class).single())
          .isEqualTo("mine");
    } finally {
      SSLContext.setDefault(usual);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hopwise | localhost | channel_binding=require                        | Channel binding is required
          hopwise | localhost | require_auth=scram-sha-256                     | not allowed
          scram   | localhost | sslrootcert=system                             | certification path
          scram   | localhost | sslmode=require&sslrootcert=@/stranger.crt     | cannot be opened
          scram   | localhost | sslmode=verify-ca&sslrootcert=@/missing.crt    | missing.crt
          scram   | 127.0.0.1 | sslmode=verify-full&sslrootcert=@/server.crt   | could not be verified
          """)
  void aServerThatFailsAGuardStopsTheStart(String user, String host, String options, String why) {
    String url = url(user, host, options.replace("@", folder.toString()));

    assertThat(refusal(url)).hasMessageContaining(why).hasMessageNotContaining("secret");
  }

  @Test
  void aServerThatTakesNoWritesIsPassedOver() {
    try (Postgres standby = Postgres.start()) {
      execute(standby, "alter database postgres set default_transaction_read_only = on");
      String hosts = "localhost:" + standby.port + ",localhost";

      try (RunningService service =
          start(url(Postgres.USER, hosts, "target_session_attrs=read-write"))) {
        assertKeepsJobs(service);
      }
    }
  }

  @Test
  void aSchemaOfAnotherApplicationIsRefusedWithAdviceThatWorks() {
    execute(postgres, "create database shop");
    String url = url(Postgres.USER, "localhost", "dbname=shop");
    String jdbc = "jdbc:postgresql://localhost:" + postgres.port + "/shop";
    Flyway shop =
        Flyway.configure().dataSource(jdbc, Postgres.USER, "").baselineVersion("0").load();
    JdbcTemplate sql = new JdbcTemplate(shop.getConfiguration().getDataSource());

    sql.execute("create table orders (id int)");
    assertAdvisesASchemaOfItsOwn(url);
    shop.baseline();
    sql.execute(
        "insert into flyway_schema_history values (2, '1', 'orders', 'SQL', 'V1__orders.sql', 7, 'shop', now(), 1, true)");
    assertAdvisesASchemaOfItsOwn(url);

    sql.execute("create schema hopwise");
    try (RunningService service = start(url + "&currentSchema=hopwise")) {
      assertKeepsJobs(service);
    }
    assertThat(
            sql.queryForList(
                "select tablename from pg_tables where schemaname = 'public'", String.class))
        .containsExactlyInAnyOrder("orders", "flyway_schema_history");
  }

  private static void assertAdvisesASchemaOfItsOwn(String url) {
    FailureAnalyzedException refusal = refusal(url);
    assertThat(refusal).hasMessageContaining("another application's tables");
    assertThat(refusal.analysis().getAction()).contains("currentSchema=hopwise");
  }

  private static void assertKeepsJobs(RunningService service) {
    Client client = new Client(service.url());
    assertThat(client.awaitEnd(client.submit("{}")).at("/result/length").asInt()).isEqualTo(36);
  }

  private static FailureAnalyzedException refusal(String url) {
    Throwable fault = assertThatThrownBy(() -> start(url).close()).actual();
    return ExceptionUtils.throwableOfType(fault, FailureAnalyzedException.class);
  }

  private static String url(String user, String host, String options) {
    return "postgres://%s:secret@%s:%d/postgres?%s".formatted(user, host, postgres.port, options);
  }

  private static RunningService start(String url) {
    return RunningService.start(Map.of("spring.datasource.url", url, "logging.level.root", "off"));
  }

  /** The server writes the file itself, so that it owns it, also in a container. */
  private static void write(Postgres server, String file, String text) {
    execute(
        server,
        "copy (select string_to_table($$%s$$, chr(10))) to program 'umask 077; cat > %s'"
            .formatted(text, file));
  }

  private static void execute(Postgres server, String statement) {
    new JdbcTemplate(server.connections()).execute(statement);
  }
}
