package hopwise.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import hopwise.qbert.jobs.database.DataFolder;
import hopwise.qbert.web.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/**
 * No accepted job is lost, doubled or stuck. Four clients submit 200 jobs through two kills, a
 * freeze and an outage, or with {@code -Dfull} 10,000 through ten kills, and a freeze and an outage
 * that outlast every time-out. Each repeats a request until it is accepted.
 */
@Tag("ci")
class SoakIT {
  private static final boolean FULL = System.getProperty("full") != null;
  private static final int JOBS = FULL ? 10_000 : 200;
  private static final int KILLS = FULL ? 10 : 2;
  private static final int STRETCH = JOBS / (KILLS + 3);
  private static final int CLIENTS = 4;
  private static final Duration FREEZE = Duration.ofSeconds(FULL ? 25 : 4);
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final Ledger ledger = new Ledger();

  /** Holds the clients back, so that every fault strikes a ready replica while they submit. */
  private volatile int allowed;

  @AutoClose("shutdownNow")
  private final ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);

  private record Fault(Runnable begin, Runnable end) {}

  /** The embedded database can only freeze with its process. Its outage is a full disk. */
  @Test
  void onTheEmbeddedDatabase() throws IOException {
    try (ServiceProcess service = new ServiceProcess(settings(Map.of()))) {
      soak(
          List.of(service),
          new Fault(() -> service.signal("STOP"), () -> service.signal("CONT")),
          new Fault(() -> service.limitFileSize("4096"), () -> service.limitFileSize("unlimited")));

      service.terminate();
      long bytes = Files.size(service.dataFolder().resolve("jobs.db"));
      System.out.printf("%,d jobs take %,d bytes%n", JOBS, bytes);
      assertThat(bytes).isLessThan(100_000 + 3000L * JOBS);
      String url = new DataFolder(service.dataFolder().toString()).url();
      assertOneRowEach(new DriverManagerDataSource(url));
    }
  }

  @Test
  void onTwoReplicasBehindPgBouncer() throws IOException {
    try (Postgres postgres = Postgres.start();
        PgBouncer pooler = new PgBouncer(postgres);
        ServiceProcess one = new ServiceProcess(settings(pooler.settings()));
        ServiceProcess two = new ServiceProcess(settings(pooler.settings()))) {
      soak(
          List.of(one, two),
          new Fault(postgres::freeze, postgres::thaw),
          new Fault(postgres::stop, postgres::resume));

      assertOneRowEach(postgres.connections());
      assertThat(one.log()).noneMatch(line -> line.contains(":" + Postgres.USER + "@"));
    }
  }

  private void soak(List<ServiceProcess> replicas, Fault freeze, Fault outage) throws IOException {
    List<Client> urls = replicas.stream().map(ServiceProcess::client).toList();
    // It outlasts every fault, and so its first worker.
    String endless = urls.get(0).submit(Client.ENDLESS.replace("300000", "600000"));
    JsonNode before = urls.get(0).awaitRoute(endless);
    CompletableFuture<?> submitting =
        CompletableFuture.allOf(
            IntStream.range(0, CLIENTS)
                .mapToObj(client -> CompletableFuture.runAsync(() -> submit(client, urls), threads))
                .toArray(CompletableFuture[]::new));
    for (int fault = 0; fault < KILLS + 2; fault++) {
      ServiceProcess victim = replicas.get(fault % replicas.size());
      victim.client();
      int due = STRETCH * (fault + 1);
      allowed = due + STRETCH / 2;
      await()
          .atMost(PATIENCE)
          .pollInterval(Duration.ofMillis(5))
          .until(() -> ledger.size() >= due || submitting.isCompletedExceptionally());
      if (fault == KILLS / 2) {
        freeze.begin().run();
        LockSupport.parkNanos(FREEZE.toNanos());
        freeze.end().run();
      } else if (fault == KILLS / 2 + 1) {
        Client client = victim.client();
        outage.begin().run();
        allowed = due + STRETCH - 1;
        client.awaitMetric("hopwise_jobs_database_up", 0);
        LockSupport.parkNanos(FREEZE.toNanos());
        client.post("/qbert/plan", "{}").ok();
        client.get("/actuator/health/readiness").ok();
        outage.end().run();
      } else {
        victim.kill();
        victim.launch();
      }
    }
    allowed = JOBS;
    submitting.join();
    assertThat(ledger.size()).isEqualTo(JOBS);
    Client last = replicas.get(0).client();
    Client.assertNoWorse(last.cancel(endless), before);
    await()
        .atMost(PATIENCE)
        .until(() -> last.metric("hopwise_jobs_queued") + last.metric("hopwise_jobs_running") == 0);
    ledger.assertAllEndRight(last);
  }

  private void submit(int client, List<Client> urls) {
    for (int job = client; job < JOBS; job += CLIENTS) {
      while (job >= allowed && !threads.isShutdown()) {
        LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
      }
      ledger.submitUntilAccepted(job, "192.0.2." + client, urls);
    }
  }

  private static void assertOneRowEach(DataSource database) {
    JdbcClient sql = JdbcClient.create(database);
    assertThat(sql.sql("select count(*) from plan_job").query(Integer.class).single())
        .isEqualTo(JOBS + 1);
  }

  private static Map<String, String> settings(Map<String, String> database) {
    Map<String, String> settings = new HashMap<>(database);
    settings.put("hopwise.jobs.heartbeat", FULL ? "5s" : "1s");
    settings.put("hopwise.jobs.max-crashes", "" + (KILLS + 2));
    return settings;
  }
}
