package hopwise.qbert.jobs;

import static hopwise.qbert.jobs.JobState.QUEUED;
import static hopwise.qbert.jobs.JobState.RUNNING;
import static hopwise.qbert.jobs.JobState.SUCCEEDED;
import static hopwise.qbert.jobs.Replica.LONG;
import static hopwise.qbert.jobs.Replica.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.capacity.Refusal;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Plan;
import hopwise.qbert.search.run.SamplePlans;
import hopwise.qbert.web.Client;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FairnessTest {
  @TempDir private Path folder;

  @Test
  void oneClientMayFillTheQueueAndAThirdMoreIsKeptForOthers() {
    try (Replica replica = new Replica(folder, 0, 6).start()) {
      Stream.generate(() -> "a").limit(6).forEach(client -> replica.submit(LONG, client));
      assertBusy(replica, "a");

      replica.submit(LONG, "b");
      assertBusy(replica, "b");
      replica.submit(LONG, "c");
      assertBusy(replica, "d");
    }
  }

  @Test
  void smallJobsAreDoneWhileOneClientHoldsEveryWorkerAndTheQueueAndNoJobIsInterrupted() {
    try (Replica replica = new Replica(folder, 2, 50).start()) {
      List<UUID> running = List.of(replica.submit(LONG, "a"), replica.submit(LONG, "a"));
      running.forEach(id -> replica.awaitState(id, RUNNING));
      Stream.generate(() -> "a").limit(50).forEach(client -> replica.submit(LONG, client));

      List<UUID> small = List.of(replica.submit(SMALL, "b"), replica.submit(SMALL, "b"));

      small.forEach(id -> replica.awaitState(id, SUCCEEDED));
      assertThat(replica.number("select count(*) from plan_job where attempt = 0")).isPositive();
      assertThat(running).map(id -> replica.job(id).state()).containsOnly(RUNNING);
    }
  }

  @Test
  void aFreeWorkerTakesAClientsFirstJobBeforeAnothersLaterOnesAndEachClientsInOrder() {
    try (Replica replica = new Replica(folder, 1, 10).start()) {
      UUID first = replica.submit(LONG, "a");
      replica.awaitState(first, RUNNING);
      List<UUID> dropped = List.of(replica.submit(LONG, "a"), replica.submit(LONG, "a"));
      UUID second = replica.submit(LONG, "a");
      dropped.forEach(id -> replica.jobs.delete(id).join());
      UUID third = replica.submit(LONG, "a");
      UUID others = replica.submit(LONG, "b");
      String place = "select place from plan_job where id = '%s'";
      assertThat(Stream.of(others, second, third).map(id -> replica.number(place.formatted(id))))
          .containsExactly(2L, 4L, 5L);

      replica.jobs.cancel(first).join();
      replica.awaitState(others, RUNNING);
      assertThat(replica.job(second).state()).isEqualTo(QUEUED);
    }
  }

  @Test
  void clientsThatKeepSendingJobsCannotKeepAnothersLastJobWaitingForEver() {
    try (Replica replica = new Replica(folder, 0, 20).start()) {
      Stream.of("b", "b", "b").forEach(client -> replica.submit(LONG, client));
      UUID last = replica.submit(LONG, "b");
      String first =
          "select task_instance from scheduled_tasks order by priority desc, execution_time limit 1";

      for (int turn = 0; turn < 12; turn++) {
        replica.submit(LONG, "newcomer " + turn);
        replica
            .jobs
            .cancel(UUID.fromString(replica.database.sql().sql(first).query(String.class).single()))
            .join();
      }

      assertThat(replica.job(last).state()).isEqualTo(JobState.CANCELLED);
    }
  }

  @Test
  void aJobThatOutlastsItsTrialKeepsItsRouteAndBoundForItsTurn() {
    try (Replica replica = new Replica(folder, 1, 10).start()) {
      UUID first = replica.submit(LONG, "a");
      replica.awaitState(first, RUNNING);
      UUID id = replica.submit(LONG, "a");
      Client.patiently().until(() -> replica.job(id).best() != null);
      assertThat(replica.job(id).state()).isEqualTo(QUEUED);
      int searches = replica.resumedFrom.size();

      replica.jobs.cancel(first).join();

      Client.patiently().until(() -> replica.resumedFrom.size() > searches);
      Plan known = replica.resumedFrom.get(searches);
      assertThat(List.of(known.length(), known.lowerBound())).containsExactly(50, 30);
    }
  }

  @Test
  void aSearchThatNoWorkerCanAdoptIsStoppedAndLeavesItsRouteToItsJob() {
    try (Replica replica = new Replica(folder, 1, 10).start()) {
      replica.awaitState(replica.submit(LONG, "a"), RUNNING);
      Plan unknown = Plan.unknown(Algorithm.AUTO);
      JobSearch search = replica.search(LONG, unknown);

      UUID id = replica.jobs.carryOn(search, LONG, unknown, null, "b").join().id();

      Client.patiently().until(() -> replica.job(id).best().length() == 50);
      assertThat(search.result()).isDone();
      assertThat(replica.job(id).state()).isEqualTo(QUEUED);
    }
  }

  @Test
  void theTimeThatARequestSearchedCountsAgainstItsJobsLimit() {
    try (Replica replica = new Replica(folder, 1, 10).start()) {
      Duration nearlyAll = LONG.timeLimit().minusMillis(50);
      Plan searched =
          SamplePlans.plan(50, 30).withStats(new Plan.Stats(Algorithm.SWEEP, 0, nearlyAll, false));

      UUID id = replica.jobs.submit(LONG, searched, null, "a").join().id();

      replica.awaitState(id, SUCCEEDED);
      assertThat(replica.job(id).best().limit()).isEqualTo(Limit.TIME);
    }
  }

  private static void assertBusy(Replica replica, String client) {
    assertThatThrownBy(() -> replica.submit(LONG, client)).hasCauseInstanceOf(Refusal.Busy.class);
  }
}
