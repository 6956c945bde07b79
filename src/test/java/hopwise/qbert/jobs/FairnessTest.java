package hopwise.qbert.jobs;

import static hopwise.qbert.jobs.JobState.QUEUED;
import static hopwise.qbert.jobs.JobState.RUNNING;
import static hopwise.qbert.jobs.JobState.SUCCEEDED;
import static hopwise.qbert.jobs.Replica.LONG;
import static hopwise.qbert.jobs.Replica.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.qbert.search.run.BusyException;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FairnessTest {
  @TempDir private Path folder;

  @Test
  void oneClientMayFillTheQueueAndOthersStillGetInUntilItIsTwiceFull() {
    try (Replica replica = new Replica(folder, 0, 3).start()) {
      Stream.of("a", "a", "a").forEach(client -> replica.submit(LONG, client));
      assertBusy(replica, "a");
      replica.submit(LONG, "b");
      assertBusy(replica, "b");
      Stream.of("c", "d").forEach(client -> replica.submit(LONG, client));
      assertBusy(replica, "e");
    }
  }

  @Test
  void anotherClientsSmallJobsAreDoneWhileOneHoldsEveryWorkerAndTheWholeQueue() {
    try (Replica replica = new Replica(folder, 2, 200).start()) {
      UUID oldest = replica.submit(LONG, "a");
      replica.awaitState(oldest, RUNNING);
      UUID youngest = replica.submit(LONG, "a");
      replica.awaitState(youngest, RUNNING);
      Stream.generate(() -> "a").limit(200).forEach(client -> replica.submit(LONG, client));
      assertBusy(replica, "a");

      List<UUID> small = List.of(replica.submit(SMALL, "b"), replica.submit(SMALL, "b"));
      small.forEach(id -> replica.awaitState(id, SUCCEEDED));

      replica.awaitState(youngest, RUNNING);
      assertThat(replica.job(oldest).control()).isEqualTo(new Job.Control(1, 0, false));
      assertThat(replica.job(youngest).control()).isEqualTo(new Job.Control(2, 0, false));
    }
  }

  @Test
  void aJobThatGivesUpItsWorkerKeepsItsRouteItsBoundAndOnlyTheRestOfItsBudget() {
    try (Replica replica = new Replica(folder, 1, 10).start()) {
      UUID first = replica.submit(LONG, "a");
      replica.awaitState(first, RUNNING);
      UUID second = replica.submit(LONG, "b");
      replica.awaitState(second, RUNNING);
      Job waiting = replica.job(first);
      assertThat(waiting.state()).isEqualTo(QUEUED);
      assertThat(waiting.best().limit()).isNull();
      assertThat(replica.number("select max(spent_millis) from job_share")).isGreaterThan(999);

      replica.execute("update job_share set spent_millis = 600000 where spent_millis > 0");
      replica.jobs.delete(second).join();
      replica.awaitState(first, SUCCEEDED);
      assertThat(replica.job(first).best().limit()).isEqualTo(Limit.TIME);
      Plan known = replica.resumedFrom.get(2);
      assertThat(List.of(known.length(), known.lowerBound())).containsExactly(50, 30);
    }
  }

  @Test
  void aJobThatOtherReplicasDroppedOrCouldNotReadStillGetsItsTurn() {
    try (Replica replica = new Replica(folder, 1, 10).start()) {
      replica.awaitState(replica.submit(LONG, "a"), RUNNING);
      UUID small = replica.submit(SMALL, "b");
      replica.execute("update scheduled_tasks set consecutive_failures = 3, last_failure = now()");
      replica.awaitState(small, SUCCEEDED);
    }
  }

  private static void assertBusy(Replica replica, String client) {
    assertThatThrownBy(() -> replica.submit(LONG, client)).hasCauseInstanceOf(BusyException.class);
  }
}
