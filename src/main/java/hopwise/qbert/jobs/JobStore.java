package hopwise.qbert.jobs;

import static org.apache.commons.codec.digest.DigestUtils.sha256Hex;

import hopwise.capacity.Refusal;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.jobs.format.NewerFormatException;
import hopwise.qbert.jobs.format.StoredRequest;
import hopwise.qbert.jobs.format.StoredResult;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Plan;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient.StatementSpec;
import org.springframework.stereotype.Component;

/**
 * The table of jobs, in SQL that both databases read. A job that has expired is never seen, whether
 * or not it has been purged. Keys and clients are stored as hashes.
 */
@Component
final class JobStore {
  private static final Logger LOG = LoggerFactory.getLogger(JobStore.class);
  private static final String GOING = "state in ('QUEUED', 'RUNNING')";
  private static final String ENDED = "state in ('SUCCEEDED', 'FAILED', 'CANCELLED')";
  private static final String EXPIRED = "(" + ENDED + " and expires_at <= :now)";
  private static final String UNREADABLE = "what is stored for this job cannot be read";

  /** A delete needs room in the database's log, so each statement deletes only a few jobs. */
  private static final int JOBS_PER_PURGE = 20;

  private record Row(
      String id,
      String state,
      String request,
      @Nullable String result,
      @Nullable String error,
      int attempt,
      int crashes,
      boolean cancelRequested,
      Timestamp createdAt,
      Timestamp expiresAt) {
    Job job(@Nullable Query query, JobState state, @Nullable Plan best, @Nullable String error) {
      Job.Control control = new Job.Control(attempt, crashes, cancelRequested);
      Instant created = createdAt.toInstant();
      return new Job(
          UUID.fromString(id), query, state, best, error, control, created, expiresAt.toInstant());
    }
  }

  private final Database database;
  private final JobSettings settings;
  private final Quotas quotas;
  private final Clock clock;

  @Autowired
  JobStore(Database database, JobSettings settings) {
    this(database, settings, Clock.systemUTC());
  }

  JobStore(Database database, JobSettings settings, Clock clock) {
    this.database = database;
    this.settings = settings;
    quotas = new Quotas(database, settings);
    this.clock = Clock.tick(clock, Duration.ofMillis(1));
  }

  /**
   * Stores a waiting job durably, or returns the one that has the key already.
   *
   * @param enqueue is given the job and its place in the queue, in the same transaction
   * @throws Refusal.Busy if the {@link Quotas} leave this client no room
   */
  Job insert(
      Query query,
      @Nullable Plan best,
      @Nullable String key,
      String client,
      ObjIntConsumer<Job> enqueue) {
    Job job = Job.queued(query, best, clock.instant(), expiry());
    String digest = key == null ? null : sha256Hex(key);
    return database.transaction(
        () -> withDigest(digest).orElseGet(() -> add(job, digest, sha256Hex(client), enqueue)));
  }

  Optional<Job> find(UUID id) {
    return select("id = :key", id);
  }

  Optional<Job> findByKey(String key) {
    return select("idempotency_digest = :key", sha256Hex(key));
  }

  /**
   * Takes the first waiting job that nobody has searched yet, and counts that as an attempt, so
   * that it is taken only once. Empty if there is none, or if another replica took it just now.
   */
  Optional<Job> claimUntried() {
    String untried = "state = 'QUEUED' and attempt = 0 and result is null";
    return sql(
            "select id from plan_job where " + untried + " order by place, created_at limit 1",
            null)
        .query((row, number) -> UUID.fromString(row.getString("id")))
        .optional()
        .filter(
            id ->
                sql("update plan_job set attempt = 1 where id = :key and " + untried, id).update()
                    > 0)
        .flatMap(this::find);
  }

  /**
   * Applies {@code step} to the job while its row is locked, commits, and returns the changed job.
   */
  Optional<Job> update(UUID id, UnaryOperator<Job> step) {
    String locked = "id = :key" + database.forUpdate();
    return database.transaction(() -> select(locked, id).map(job -> save(job, step.apply(job))));
  }

  /** Ends a job without reading it or changing its JSON. */
  void fail(UUID id, String cause) {
    String failed = "state = 'FAILED', error = :error, expires_at = :expires";
    sql("update plan_job set " + failed + " where id = :key and not " + ENDED, id)
        .params(Map.of("error", cause, "expires", Timestamp.from(expiry())))
        .update();
  }

  boolean delete(UUID id) {
    return sql("delete from plan_job where id = :key and not " + EXPIRED, id).update() > 0;
  }

  /** Those of these jobs that exist and have not ended. */
  Set<UUID> unfinished(Collection<UUID> ids) {
    return sql("select id from plan_job where id in (:key) and " + GOING, ids)
        .query((row, number) -> UUID.fromString(row.getString("id")))
        .set();
  }

  int count(JobState state) {
    String count = "select count(*) from plan_job where state = :key";
    return sql(count, state.name()).query(Integer.class).single();
  }

  /** Deletes the jobs that have expired, and says how many. */
  int purge() {
    String some = "select id from plan_job where " + EXPIRED + " limit " + JOBS_PER_PURGE;
    int all = 0;
    int deleted;
    do {
      deleted = sql("delete from plan_job where id in (" + some + ")", null).update();
      all += deleted;
    } while (deleted == JOBS_PER_PURGE);
    return all;
  }

  private Job add(Job job, @Nullable String digest, String client, ObjIntConsumer<Job> enqueue) {
    String request = StoredRequest.write(Objects.requireNonNull(job.query()));
    int place = quotas.admit(client, request.length());
    String insert =
        """
        insert into plan_job (id, idempotency_digest, request, created_at, client, place,
          state, result, error, attempt, crashes, cancel_requested, expires_at)
        values (:key, :digest, :request, :created, :client, :place,
          :state, :result, :error, :attempt, :crashes, :cancel, :expires)
        on conflict (idempotency_digest) do nothing
        """;
    StatementSpec row = withState(insert, job).param("digest", digest).param("request", request);
    row.params(
        Map.of("created", Timestamp.from(job.createdAt()), "client", client, "place", place));
    if (row.update() == 0) {
      return withDigest(digest).orElseThrow(); // Another replica was quicker.
    }
    enqueue.accept(job, place);
    return job;
  }

  /** The key of a job that has expired is free, whether or not that job has been purged. */
  private Optional<Job> withDigest(@Nullable String digest) {
    sql("delete from plan_job where idempotency_digest = :key and " + EXPIRED, digest).update();
    return select("idempotency_digest = :key", digest);
  }

  private Job save(Job before, Job after) {
    if (after.equals(before)) {
      return before;
    }
    Job saved = after.state().finished() ? after.expiringAt(expiry()) : after;
    String update =
        """
        update plan_job set state = :state, result = :result, error = :error, attempt = :attempt,
          crashes = :crashes, cancel_requested = :cancel, expires_at = :expires
        where id = :key
        """;
    withState(update, saved).update();
    return saved;
  }

  private Optional<Job> select(String condition, @Nullable Object key) {
    String select = "select * from plan_job where not " + EXPIRED + " and " + condition;
    return sql(select, key).query(Row.class).optional().flatMap(this::read);
  }

  /** A damaged row is a failed job. Its JSON is left as it is, for whoever looks into it. */
  private Optional<Job> read(Row row) {
    Query query = null;
    try {
      query = StoredRequest.read(row.request());
      Plan best = row.result() == null ? null : StoredResult.read(row.result());
      return Optional.of(row.job(query, JobState.valueOf(row.state()), best, row.error()));
    } catch (NewerFormatException newer) {
      throw new Refusal.Unavailable(String.valueOf(newer.getMessage()));
    } catch (RuntimeException damage) {
      Job failed = row.job(query, JobState.FAILED, null, UNREADABLE);
      if (row.state().matches("SUCCEEDED|FAILED|CANCELLED")) {
        return Optional.of(failed);
      }
      LOG.error("Job {} has failed: its row cannot be read", Job.masked(failed.id()), damage);
      fail(failed.id(), UNREADABLE);
      return find(failed.id());
    }
  }

  private StatementSpec withState(String statement, Job job) {
    return sql(statement, job.id())
        .param("state", job.state().name())
        .param("result", job.best() == null ? null : StoredResult.write(job.best()))
        .param("error", job.error())
        .param("attempt", job.control().attempt())
        .param("crashes", job.control().crashes())
        .param("cancel", job.control().cancelRequested())
        .param("expires", Timestamp.from(job.expiresAt()));
  }

  /** A statement that may use {@code :key} and {@code :now}. */
  private StatementSpec sql(String statement, @Nullable Object key) {
    return database
        .sql()
        .sql(statement)
        .param("key", key)
        .param("now", Timestamp.from(clock.instant()));
  }

  private Instant expiry() {
    return clock.instant().plus(settings.retention());
  }
}
