package hopwise.qbert.jobs;

import static hopwise.qbert.jobs.JobState.CANCELLED;
import static hopwise.qbert.jobs.JobState.FAILED;
import static hopwise.qbert.jobs.JobState.QUEUED;
import static hopwise.qbert.jobs.JobState.RUNNING;
import static hopwise.qbert.jobs.JobState.SUCCEEDED;
import static hopwise.qbert.search.run.SamplePlans.plan;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import hopwise.qbert.Hazard;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Rule;
import hopwise.qbert.jobs.database.DataFolder;
import hopwise.qbert.jobs.database.Database;
import hopwise.qbert.search.Query;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DataAccessException;
import org.springframework.util.unit.DataSize;

/** The steps of a job's life that are hard to provoke from outside, on a clock that is set. */
class JobStoreTest {
  private static final Instant DAY_0 = Instant.parse("2030-01-01T00:00:00Z");
  private static final Query QUERY =
      new Query(Puzzle.fresh(Rule.TOGGLE, 7), Algorithm.AUTO, Duration.ofMinutes(1));

  private final HikariDataSource pool = new HikariDataSource();
  private Database database;
  private UUID id;

  @BeforeEach
  void storeAJob(@TempDir Path folder) {
    DataFolder data = new DataFolder(folder.toString());
    pool.setJdbcUrl(data.url());
    database = new Database(pool, data);
    database.migrate();
    id = onDay(0).insert(QUERY, plan(50, 30), "key", "a", (job, place) -> {}).id();
  }

  @AfterEach
  void close() {
    pool.close();
  }

  @Test
  void aJobThatKeepsKillingItsWorkerFailsAndKeepsItsRoute() {
    for (int crashes = 0; crashes <= 2; crashes++) {
      assertThat(step(job -> job.started(2)).state()).isEqualTo(RUNNING);
    }
    Job job = step(again -> again.started(2));
    assertThat(job.state()).isEqualTo(FAILED);
    assertThat(job.error()).contains("died 3 times");
    assertThat(job.best().length()).isEqualTo(50);
  }

  @Test
  void aHandBackIsNoCrashAndTheNextAttemptCannotWorsenTheAnswer() {
    step(job -> job.started(0));
    assertThat(step(job -> job.searched(1, stopped(44, 28))).state()).isEqualTo(QUEUED);
    assertThat(step(job -> job.started(0)).state()).isEqualTo(RUNNING);
    Job ended = step(job -> job.searched(2, plan(60, 29).stoppedBy(Limit.TIME)));
    assertThat(ended.state()).isEqualTo(SUCCEEDED);
    assertThat(ended.best().length()).isEqualTo(44);
    assertThat(ended.best().lowerBound()).isEqualTo(30);
  }

  @Test
  void aWorkerThatWasGivenUpForDeadAddsItsRouteButLeavesTheJobToItsSuccessor() {
    step(job -> job.started(5));
    step(job -> job.started(5));
    Job job = step(late -> late.searched(1, stopped(40, 30)));
    assertThat(job.wants(1)).isFalse();
    assertThat(job.wants(2)).isTrue();
    assertThat(job.best().length()).isEqualTo(40);
  }

  @Test
  void aCancelOutlivesItsWorkerAndAnEndedJobNeverChanges() {
    step(job -> job.started(5));
    assertThat(step(Job::askedToCancel).wants(1)).isFalse();
    Job cancelled = step(job -> job.started(5));
    assertThat(cancelled.state()).isEqualTo(CANCELLED);
    assertThat(step(job -> job.searched(1, plan(36, 36)))).isEqualTo(cancelled);
  }

  @Test
  void aJobExpiresSevenDaysAfterItEndsAndNeverBefore() {
    assertThat(onDay(30).purge()).isZero();
    assertThat(onDay(30).update(id, Job::cancelled)).isPresent();
    assertThat(onDay(36).purge()).isZero();
    assertThat(onDay(36).insert(QUERY, null, "key", "a", (job, place) -> {}).id()).isEqualTo(id);
    assertThat(onDay(37).find(id)).isEmpty();
    assertThat(onDay(37).purge()).isOne();
  }

  @Test
  void theKeyOfAnExpiredJobIsFreeBeforeThePurge() {
    step(Job::cancelled);
    Job next = onDay(7).insert(QUERY, null, "key", "a", (job, place) -> {});
    assertThat(next.id()).isNotEqualTo(id);
    assertThat(onDay(7).insert(QUERY, null, "key", "a", (job, place) -> {})).isEqualTo(next);
  }

  @Test
  void aJobThatCannotBeQueuedIsNotStored() {
    assertThatThrownBy(
            () ->
                onDay(0)
                    .insert(
                        QUERY, null, null, "a", (job, place) -> database.sql().sql("?").update()))
        .isInstanceOf(DataAccessException.class);
    assertThat(onDay(0).count(QUEUED)).isOne();
  }

  @Test
  void theLargestPyramidIsStoredWithAnEnemyOnEveryCubeAtEveryHop() {
    Puzzle largest = Puzzle.fresh(Rule.TOGGLE, 24);
    List<Hazard> enemies =
        largest.colours().cubes().stream()
            .flatMap(cube -> IntStream.range(0, 16).mapToObj(hop -> new Hazard(hop, cube)))
            .toList();
    Query crowded = new Query(largest.withAvoid(enemies), Algorithm.AUTO, Duration.ofMinutes(1));
    UUID stored = onDay(0).insert(crowded, null, null, "a", (job, place) -> {}).id();
    assertThat(onDay(0).find(stored).orElseThrow().query()).isEqualTo(crowded);
  }

  private Job step(UnaryOperator<Job> step) {
    onDay(0).update(id, step);
    return onDay(0).find(id).orElseThrow();
  }

  private JobStore onDay(int day) {
    Clock clock = Clock.fixed(DAY_0.plus(Duration.ofDays(day)), ZoneOffset.UTC);
    return new JobStore(
        database,
        new JobSettings(
            1, 10, DataSize.ofGigabytes(2), Duration.ofDays(7), Duration.ofSeconds(5), 5),
        clock);
  }

  private static Plan stopped(int length, int lowerBound) {
    return plan(length, lowerBound).stoppedBy(Limit.CANCELLED);
  }
}
