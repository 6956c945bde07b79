package hopwise.qbert.jobs;

import com.zaxxer.hikari.HikariDataSource;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.jobs.database.DataFolder;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.Progress;
import hopwise.qbert.search.run.SamplePlans;
import hopwise.qbert.web.Client;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/**
 * The jobs' own parts on a real SQLite database, without HTTP, around a search that only sleeps.
 */
final class Replica implements AutoCloseable {
  /** Is proved at once. */
  static final Query SMALL = query(5);

  /** Has a route of 50 hops and a bound of 30, and searches until its budget ends. */
  static final Query LONG = query(24);

  /** The same, though it looks quick. */
  static final Query DECEPTIVE = query(6);

  /** What each search was given to start from. */
  final List<Plan> resumedFrom = new CopyOnWriteArrayList<>();

  final SimpleMeterRegistry meters = new SimpleMeterRegistry();
  final JobSettings settings;
  final Database database;
  final JobStore store;
  final Endings endings;
  final Jobs jobs;
  private final JobQueue queue;
  private final HikariDataSource pool = new HikariDataSource();
  private final Supervisor supervisor;

  /** Runs nothing until {@link #start}. */
  Replica(Path folder, int threads, int maxQueued) {
    DataFolder data = new DataFolder(folder.toString());
    pool.setJdbcUrl(data.url());
    database = new Database(pool, data);
    database.migrate();
    settings = new JobSettings(threads, maxQueued, Duration.ofDays(7), Duration.ofSeconds(5), 5);
    store = new JobStore(database, settings);
    Worker worker = new Worker(store, this::search, settings);
    queue = new JobQueue(database, worker, settings);
    endings = new Endings(store, meters);
    supervisor = new Supervisor(database, store, queue, worker, endings, event -> {}, meters);
    jobs = new Jobs(supervisor, store, queue, endings);
  }

  Replica start() {
    supervisor.start();
    jobs.find(UUID.randomUUID()).join();
    return this;
  }

  /** Stores and queues a job that has been searched before, also before {@link #start}. */
  UUID store(Query query) {
    return store.insert(query, SamplePlans.plan(50, 30), null, "a", queue::add).id();
  }

  UUID submit(Query query, String client) {
    return jobs.submit(query, null, null, client).join().id();
  }

  Job job(UUID id) {
    return jobs.find(id).join().orElseThrow();
  }

  /** Looks only at the column, so that nothing but a worker reads the job. */
  void awaitState(UUID id, JobState state) {
    String sql = "select count(*) from plan_job where id = '%s' and state = '%s'";
    Client.patiently().until(() -> number(sql.formatted(id, state)) == 1);
  }

  long number(String query) {
    return database.sql().sql(query).query(Long.class).single();
  }

  void execute(String statement) {
    database.sql().sql(statement).update();
  }

  Plan search(Query query, Plan known, Budget budget, Progress progress) {
    resumedFrom.add(known);
    if (query.equals(SMALL)) {
      return SamplePlans.plan(36, 36);
    }
    long began = System.nanoTime();
    while (budget.limit() == null) {
      LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
    }
    Duration time = Duration.ofNanos(System.nanoTime() - began);
    return SamplePlans.plan(50, 30)
        .withStats(known.stats().plus(new Plan.Stats(Algorithm.SWEEP, 0, time, false)))
        .stoppedBy(budget.limit());
  }

  @Override
  public void close() {
    supervisor.stop();
    pool.close();
  }

  private static Query query(int rows) {
    return new Query(Puzzle.fresh(Rule.TOGGLE, rows), Algorithm.AUTO, Duration.ofMinutes(10));
  }
}
