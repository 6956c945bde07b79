package hopwise.qbert.jobs;

import static hopwise.qbert.jobs.JobState.CANCELLED;
import static hopwise.qbert.jobs.JobState.FAILED;
import static hopwise.qbert.jobs.JobState.QUEUED;
import static hopwise.qbert.jobs.JobState.RUNNING;
import static hopwise.qbert.jobs.JobState.SUCCEEDED;
import static hopwise.qbert.jobs.Replica.LONG;
import static hopwise.qbert.jobs.Replica.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.capacity.Refusal;
import hopwise.qbert.web.Client;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DataAccessException;

/** Faults in what is stored. No job may be left waiting or running for ever by one. */
class JobFaultsTest {
  private static final String QUEUE = "select count(*) from scheduled_tasks";

  @TempDir private Path folder;

  @Test
  void aRowThatCannotBeReadFailsItsJobWhichThenExpires() {
    try (Replica replica = new Replica(folder, 2, 100)) {
      List<UUID> damaged =
          Stream.of(
                  "request = 'not JSON'",
                  "request = '{\"format\": 1}'",
                  "request = replace(request, 'TOGGLE', 'NO_SUCH_RULE')",
                  "result = '[]'",
                  "result = replace(result, '\"lowerBound\":30', '\"lowerBound\":99')")
              .map(change -> damaged(replica, change))
              .toList();
      replica.start();
      for (UUID id : damaged) {
        replica.awaitState(id, FAILED);
        assertThat(replica.job(id).error()).contains("cannot be read");
      }
      Client.patiently().until(() -> replica.number(QUEUE) == 0);
      Clock nextWeek = Clock.offset(Clock.systemUTC(), Duration.ofDays(8));
      assertThat(new JobStore(replica.database, replica.settings, nextWeek).purge()).isEqualTo(5);
    }
  }

  @Test
  void aNewerFormatWaitsForANewerReplicaAndHoldsUpNoOtherJob() {
    try (Replica replica = new Replica(folder, 1, 100)) {
      UUID newer = damaged(replica, "request = '{\"format\": 99}'");
      replica.start();
      Client.patiently().until(() -> replica.number(QUEUE + " where consecutive_failures > 0") > 0);
      replica.awaitState(replica.submit(SMALL, "a"), SUCCEEDED);
      replica.awaitState(newer, QUEUED);
      assertThatThrownBy(() -> replica.job(newer))
          .hasCauseInstanceOf(Refusal.Unavailable.class)
          .hasMessageContaining("format 99");
    }
  }

  @Test
  void anEndThatTheDatabaseWillNeverTakeFailsTheJobAndFreesItsWorker() {
    try (Replica replica = new Replica(folder, 1, 100).start()) {
      refuse(replica, "update", SUCCEEDED);
      UUID id = replica.submit(SMALL, "a");
      replica.awaitState(id, FAILED);
      assertThat(replica.job(id).error()).contains("could not be saved");
      replica.awaitState(replica.submit(LONG, "a"), RUNNING);
    }
  }

  @Test
  void aStatementThatIsRefusedIsABugAndNoOutage() {
    try (Replica replica = new Replica(folder, 0, 100).start()) {
      refuse(replica, "insert", QUEUED);
      assertThatThrownBy(() -> replica.submit(SMALL, "a"))
          .hasCauseInstanceOf(DataAccessException.class);
      assertThat(replica.meters.get("hopwise.jobs.database.up").gauge().value()).isOne();
    }
  }

  @Test
  void aJobThatIsBeingCancelledStaysInTheQueueUntilItHasEnded() {
    try (Replica replica = new Replica(folder, 0, 100).start()) {
      // Its worker has died, and it is back in the queue. The last step of the cancel then fails.
      UUID id = replica.submit(LONG, "a");
      replica.store.update(id, job -> job.started(5));
      refuse(replica, "update", CANCELLED);
      assertThatThrownBy(replica.jobs.cancel(id)::join).hasMessageContaining("refused by the test");
      assertThat(replica.number(QUEUE)).isOne();

      replica.execute("drop trigger refusal");
      assertThat(replica.jobs.cancel(id).join().orElseThrow().state()).isEqualTo(CANCELLED);
      assertThat(replica.number(QUEUE)).isZero();
    }
  }

  private static void refuse(Replica replica, String change, JobState state) {
    replica.execute(
        """
        create trigger refusal before %s on plan_job when new.state = '%s'
        begin select raise(abort, 'refused by the test'); end
        """
            .formatted(change, state));
  }

  private static UUID damaged(Replica replica, String change) {
    UUID id = replica.store(SMALL);
    replica.execute("update plan_job set " + change + " where id = '" + id + "'");
    return id;
  }
}
