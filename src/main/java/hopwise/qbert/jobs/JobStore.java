package hopwise.qbert.jobs;

import static java.time.ZoneOffset.UTC;
import static java.time.temporal.ChronoUnit.MILLIS;

import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.jobs.format.NewerFormatException;
import hopwise.qbert.jobs.format.StoredRequest;
import hopwise.qbert.jobs.format.StoredResult;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Plan;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient.StatementSpec;

/** The table of jobs. A job that has expired is never seen, whether or not it has been purged. */
final class JobStore {
  private static final Logger LOG = LoggerFactory.getLogger(JobStore.class);
  private static final String ENDED = "state in ('SUCCEEDED', 'FAILED', 'CANCELLED')";
  private static final String GOING = "state in ('QUEUED', 'RUNNING')";
  private static final String EXPIRED = "(" + ENDED + " and expires_at <= :now)";
  private static final String UNREADABLE = "what is stored for this job cannot be read";

  private record Row(
      UUID id,
      String state,
      String request,
      @Nullable String result,
      @Nullable String error,
      int attempt,
      int crashes,
      boolean cancelRequested,
      OffsetDateTime createdAt,
      OffsetDateTime expiresAt) {

    Job job(@Nullable Query query, JobState state, @Nullable Plan best, @Nullable String error) {
      Job.Control control = new Job.Control(attempt, crashes, cancelRequested);
      return new Job(
          id, query, state, best, error, control, createdAt.toInstant(), expiresAt.toInstant());
    }
  }

  private final Database database;
  private final Duration retention;
  private final Clock clock;

  JobStore(Database database, Duration retention, Clock clock) {
    this.database = database;
    this.retention = retention;
    this.clock = clock;
  }

  /**
   * Stores a waiting job durably, in one transaction with whatever {@code alongside} writes.
   *
   * @throws org.springframework.dao.DuplicateKeyException if another job has the digest
   */
  Job insert(Query query, @Nullable Plan best, @Nullable String digest, Consumer<Job> alongside) {
    Instant now = now();
    Job job = Job.queued(query, best, now, now.plus(retention));
    return database.transaction(
        () -> {
          if (digest != null) {
            sql("delete from plan_job where idempotency_digest = :digest and " + EXPIRED)
                .param("digest", digest)
                .update();
          }
          StatementSpec insert =
              sql(
                  """
                  insert into plan_job (id, idempotency_digest, request, created_at,
                    state, result, error, attempt, crashes, cancel_requested, expires_at)
                  values (:id, :digest, :request, :created,
                    :state, :result, :error, :attempt, :crashes, :cancel, :expires)
                  """);
          withChanges(insert, job)
              .param("digest", digest)
              .param("request", StoredRequest.write(query))
              .param("created", now.atOffset(UTC))
              .update();
          alongside.accept(job);
          return job;
        });
  }

  Optional<Job> find(UUID id) {
    return select("id = :key", id);
  }

  Optional<Job> findByDigest(String digest) {
    return select("idempotency_digest = :key", digest);
  }

  /** Takes a step under the row's lock, durably, and returns the job after it. */
  Optional<Job> update(UUID id, UnaryOperator<Job> step) {
    return database.transaction(
        () -> select("id = :key for update", id).map(job -> save(job, step.apply(job))));
  }

  /** Ends a job without reading it or changing its JSON. */
  void fail(UUID id, String cause) {
    String failed = "state = 'FAILED', error = :error, expires_at = :expires";
    sql("update plan_job set " + failed + " where id = :id and not " + ENDED)
        .param("id", id)
        .param("error", cause)
        .param("expires", now().plus(retention).atOffset(UTC))
        .update();
  }

  boolean delete(UUID id) {
    StatementSpec delete = sql("delete from plan_job where id = :id and not " + EXPIRED);
    return database.transaction(() -> delete.param("id", id).update() > 0);
  }

  /** Those of these jobs that exist and have not ended. */
  Set<UUID> unfinished(Set<UUID> ids) {
    return ids.isEmpty()
        ? ids
        : ids(sql("select id from plan_job where id in (:ids) and " + GOING).param("ids", ids));
  }

  /** The jobs that have not ended and are not in the queue, so that no worker would take them. */
  Set<UUID> stranded() {
    String queued = "select cast(task_instance as uuid) from scheduled_tasks";
    return ids(sql("select id from plan_job where " + GOING + " except " + queued));
  }

  int count(JobState state) {
    return sql("select count(*) from plan_job where state = :state")
        .param("state", state.name())
        .query(Integer.class)
        .single();
  }

  /** Deletes the jobs that have expired, and says how many. */
  int purge() {
    return sql("delete from plan_job where " + EXPIRED).update();
  }

  private Job save(Job before, Job after) {
    if (after.equals(before)) {
      return before;
    }
    Job saved = after.state().finished() ? after.expiringAt(now().plus(retention)) : after;
    StatementSpec update =
        sql(
            """
            update plan_job set state = :state, result = :result, error = :error,
              attempt = :attempt, crashes = :crashes, cancel_requested = :cancel,
              expires_at = :expires
            where id = :id
            """);
    withChanges(update, saved).update();
    return saved;
  }

  private Optional<Job> select(String condition, Object key) {
    return sql("select * from plan_job where not " + EXPIRED + " and " + condition)
        .param("key", key)
        .query(Row.class)
        .optional()
        .flatMap(this::read);
  }

  /** A damaged row is a failed job. Its JSON is left as it is, for whoever looks into it. */
  private Optional<Job> read(Row row) {
    Query query = null;
    try {
      query = StoredRequest.read(row.request());
      Plan best = row.result() == null ? null : StoredResult.read(row.result());
      return Optional.of(row.job(query, JobState.valueOf(row.state()), best, row.error()));
    } catch (NewerFormatException newer) {
      throw new JobsUnavailableException(String.valueOf(newer.getMessage()));
    } catch (RuntimeException damage) {
      if (Stream.of(JobState.values())
          .anyMatch(it -> it.finished() && it.name().equals(row.state()))) {
        return Optional.of(row.job(query, JobState.FAILED, null, UNREADABLE));
      }
      LOG.error("Job {} has failed, because its row cannot be read", row.id(), damage);
      fail(row.id(), UNREADABLE);
      return find(row.id());
    }
  }

  private StatementSpec sql(String statement) {
    return database.sql().sql(statement).param("now", now().atOffset(UTC));
  }

  private Instant now() {
    return clock.instant().truncatedTo(MILLIS);
  }

  private static StatementSpec withChanges(StatementSpec statement, Job job) {
    Plan best = job.best();
    return statement
        .param("id", job.id())
        .param("state", job.state().name())
        .param("result", best == null ? null : StoredResult.write(best))
        .param("error", job.error())
        .param("attempt", job.control().attempt())
        .param("crashes", job.control().crashes())
        .param("cancel", job.control().cancelRequested())
        .param("expires", job.expiresAt().atOffset(UTC));
  }

  private static Set<UUID> ids(StatementSpec query) {
    return query.query((row, number) -> row.getObject("id", UUID.class)).set();
  }
}
