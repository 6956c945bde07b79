package hopwise.qbert.jobs;

import com.zaxxer.hikari.HikariDataSource;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.jobs.database.DataFolder;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.SamplePlans;
import hopwise.qbert.web.Client;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.util.unit.DataSize;

/**
 * The jobs' own parts on a real SQLite database, without HTTP, around a search that only sleeps.
 */
final class Replica implements AutoCloseable {
  /** Is proved at once. */
  static final Query SMALL = query(5);

  /** Has a route of 50 hops and a bound of 30, and searches until its budget ends. */
  static final Query LONG = query(24);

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
  private final Chores chores;

  /** Runs nothing until {@link #start}. */
  Replica(Path folder, int threads, int maxQueued) {
    this(folder, threads, maxQueued, DataSize.ofGigabytes(2));
  }

  Replica(Path folder, int threads, int maxQueued, DataSize maxStored) {
    DataFolder data = new DataFolder(folder.toString());
    pool.setJdbcUrl(data.url());
    database = new Database(pool, data);
    database.migrate();
    settings =
        new JobSettings(
            threads, maxQueued, maxStored, Duration.ofDays(7), Duration.ofSeconds(5), 5);
    store = new JobStore(database, settings);
    Handovers handovers = new Handovers(store);
    Worker worker = new Worker(store, this::search, handovers, settings);
    queue = new JobQueue(database, store, worker, settings);
    endings = new Endings(store, meters);
    Supervisor supervisor = new Supervisor(database, store, queue, event -> {}, meters);
    chores = new Chores(supervisor, store, queue, worker, handovers, endings);
    jobs = new Jobs(supervisor, store, queue, handovers, endings);
  }

  Replica start() {
    chores.start();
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

  JobSearch search(Query query, Plan known) {
    resumedFrom.add(known);
    return new SleepingSearch(query, known);
  }

  private static final class SleepingSearch implements JobSearch {
    private final CompletableFuture<Limit> end = new CompletableFuture<>();
    private final CompletableFuture<Plan> result;

    SleepingSearch(Query query, Plan known) {
      long began = System.nanoTime();
      result =
          query.puzzle().equals(SMALL.puzzle())
              ? CompletableFuture.completedFuture(SamplePlans.plan(36, 36))
              : end.completeOnTimeout(Limit.TIME, query.timeLimit().toNanos(), TimeUnit.NANOSECONDS)
                  .thenApply(limit -> found(known, System.nanoTime() - began).stoppedBy(limit));
    }

    @Override
    public CompletableFuture<Plan> result() {
      return result;
    }

    @Override
    public @Nullable Plan best() {
      return null;
    }

    @Override
    public void stop(Limit cause) {
      end.complete(cause);
    }

    @Override
    public void adopt() {}

    private static Plan found(Plan known, long nanos) {
      Plan.Stats work = new Plan.Stats(Algorithm.SWEEP, 0, Duration.ofNanos(nanos), false);
      return SamplePlans.plan(50, 30).withStats(known.stats().plus(work));
    }
  }

  @Override
  public void close() {
    chores.stop();
    pool.close();
  }

  private static Query query(int rows) {
    return new Query(Puzzle.fresh(Rule.TOGGLE, rows), Algorithm.AUTO, Duration.ofMinutes(10));
  }
}
