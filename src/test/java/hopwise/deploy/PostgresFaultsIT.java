package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.RunningService;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.web.Client;
import hopwise.qbert.web.Client.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** What happens to a PostgreSQL in ordinary use. */
@Tag("ci")
class PostgresFaultsIT {
  private static final String UP = "hopwise_jobs_database_up";

  @AutoClose private final Postgres postgres = Postgres.start();
  private final Ledger ledger = new Ledger();

  @Test
  void behindPgBouncerEverySubmitIsAcceptedAndStoredAndNoSessionIsChanged() throws IOException {
    try (PgBouncer pooler = new PgBouncer(postgres);
        RunningService service = start(pooler.settings())) {
      Client client = new Client(service.url());
      assertThat(atOnce(100, () -> ledger.submit(client))).allMatch(is(202));
      assertThat(
              JdbcClient.create(postgres.connections())
                  .sql("select count(*) from plan_job")
                  .query(Long.class)
                  .single())
          .isEqualTo(100);
      ledger.assertAllEndRight(client);

      String timeout = "select current_setting('idle_in_transaction_session_timeout')";
      JdbcClient through = service.bean(Database.class).sql();
      assertThat(Stream.generate(() -> through.sql(timeout).query(String.class).single()).limit(8))
          .containsOnly("0");
    }
  }

  @Test
  void aFrozenDatabaseIsReportedAndHoldsUpNothingButJobs() {
    Map<String, String> hasty = new HashMap<>(postgres.settings());
    hasty.put("spring.datasource.hikari.data-source-properties.socketTimeout", "5");
    try (RunningService service = start(hasty)) {
      Client client = new Client(service.url());
      ledger.submit(client, 3);

      postgres.freeze();
      try {
        List<CompletableFuture<Reply>> submits = atOnce(100, () -> ledger.submit(client));
        client.get("/actuator/health/readiness").ok();
        client.post("/qbert/plan", "{}").ok();
        assertThat(submits).allMatch(is(503));
        client.awaitMetric(UP, 0);
      } finally {
        postgres.thaw();
      }

      client.awaitMetric(UP, 1);
      ledger.submit(client, 3);
      ledger.assertAllEndRight(client);
    }
  }

  @Test
  void aServiceWhoseDatabaseIsOutOfReachStartsAnswersPlansAndThenRecoversByItself() {
    postgres.stop();
    try (RunningService service = start(postgres.settings())) {
      Client client = new Client(service.url());

      Reply refused = client.post("/qbert/jobs", "{}").expectProblem(503, "unavailable");
      assertThat(refused.header("Retry-After")).isEqualTo("5");
      JsonNode best = client.post("/qbert/plan", Client.ENDLESS, "Prefer", "wait=1").ok();
      assertThat(best.path("status").asString()).isEqualTo("FEASIBLE");
      assertThat(best.path("reason").asString()).contains("database is not available");
      client.get("/actuator/health/readiness").ok();

      postgres.resume();
      client.awaitMetric(UP, 1);
      ledger.submit(client, 3);
      ledger.assertAllEndRight(client);
    }
  }

  @Test
  void aDatabaseThatTurnsTheServiceAwayStopsTheStartOrIfThatIsLearntLaterItsReadiness()
      throws IOException {
    try (PgBouncer pooler = new PgBouncer(postgres)) {
      String url = pooler.settings().get("spring.datasource.url").replace("e@", "e2@");
      assertThatThrownBy(() -> start(Map.of("spring.datasource.url", url)))
          .hasStackTraceContaining("cannot be opened: FATAL: password authentication failed");
    }

    Map<String, String> stranger = new HashMap<>(postgres.settings());
    stranger.put("spring.datasource.username", "stranger");
    postgres.stop();
    try (RunningService service = start(stranger)) {
      postgres.resume();
      Client.patiently().until(() -> service.get("/actuator/health/readiness").statusCode() == 503);
    }
  }

  @Test
  void theJobsOfTheLastSchemaAreAllRunAlsoOneThatIsMissingFromItsQueue() throws IOException {
    Flyway.configure().dataSource(postgres.connections()).target("2").load().migrate();
    String request = Files.readString(Path.of("src/test/resources/stored/1.1.0/request.json"));
    List<UUID> ids = List.of(UUID.randomUUID(), UUID.randomUUID());
    for (UUID id : ids) {
      execute(
          "insert into plan_job values ('%s', null, 'QUEUED', '%s', null, null, 0, 0, false, now(), now())"
              .formatted(id, request));
    }
    execute(
        """
        insert into scheduled_tasks (task_name, task_instance, execution_time, picked, version)
        values ('plan', '%1$s', now(), false, 1);
        insert into job_share values ('plan', '%1$s', 'a client', 0)
        """
            .formatted(ids.get(0)));

    try (RunningService service = start(postgres.settings())) {
      Client client = new Client(service.url());
      assertThat(ids)
          .map(id -> client.awaitEnd(id.toString()).at("/result/length").asInt())
          .containsOnly(65);
    }
  }

  @Test
  void connectionsThatAFailoverLeftReadOnlyAreReportedAndReplaced() {
    try (RunningService service = start(postgres.settings())) {
      Client client = new Client(service.url());
      ledger.submit(client, 3);
      // Only new sessions take this setting, and they keep it after it is reset.
      execute("alter database postgres set default_transaction_read_only = on");
      execute(
          "select pg_terminate_backend(pid) from pg_stat_activity"
              + " where backend_type = 'client backend' and pid <> pg_backend_pid()");
      Client.patiently()
          .during(Duration.ofSeconds(3))
          .until(() -> client.metric(UP) == 0 && ledger.submit(client).status() == 503);

      execute("begin read write; alter database postgres reset all; commit");
      client.awaitMetric(UP, 1);
      assertThat(atOnce(20, () -> ledger.submit(client))).allMatch(is(202));
      ledger.assertAllEndRight(client);
    }
  }

  /** The trigger raises what PostgreSQL raises when it cannot extend a table. */
  @Test
  void aDatabaseThatHasNoRoomForANewJobIsReportedUntilItHas() {
    try (RunningService service = start(postgres.settings())) {
      Client client = new Client(service.url());
      ledger.submit(client, 1);
      execute(
          """
          create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
          create trigger no_room before insert on plan_job execute function no_room()
          """);
      ledger.submit(client).expectProblem(503, "unavailable");
      Client.patiently().during(Duration.ofSeconds(2)).until(() -> client.metric(UP) == 0);

      execute("drop trigger no_room on plan_job");
      ledger.submit(client, 1);
      assertThat(client.metric(UP)).isOne();
    }
  }

  private void execute(String statement) {
    new JdbcTemplate(postgres.connections()).execute(statement);
  }

  private static Predicate<CompletableFuture<Reply>> is(int status) {
    return reply -> reply.join().status() == status;
  }

  private static List<CompletableFuture<Reply>> atOnce(int count, Supplier<Reply> request) {
    return Stream.generate(
            () -> CompletableFuture.supplyAsync(request, task -> new Thread(task).start()))
        .limit(count)
        .toList();
  }

  private static RunningService start(Map<String, String> database) {
    Map<String, String> settings = new HashMap<>(database);
    settings.putAll(Postgres.QUIET_OUTAGES);
    settings.put("hopwise.jobs.heartbeat", "1s");
    settings.put("server.tomcat.accept-count", "500");
    return RunningService.start(settings);
  }
}
