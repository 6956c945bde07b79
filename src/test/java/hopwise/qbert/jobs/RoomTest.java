package hopwise.qbert.jobs;

import static hopwise.qbert.jobs.JobState.SUCCEEDED;
import static hopwise.qbert.jobs.Replica.LONG;
import static hopwise.qbert.jobs.Replica.SMALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import hopwise.capacity.Refusal;
import hopwise.qbert.web.Client;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;
import org.springframework.util.unit.DataSize;

/** The room for stored jobs. An open job takes about 34 KB, and an ended one about 2 KB. */
class RoomTest {
  @TempDir private Path folder;

  @Test
  void oneClientMayFillThreeQuartersAndDeletingAJobFreesItsRoom() {
    try (Replica replica = new Replica(folder, 0, 100, DataSize.ofKilobytes(400)).start()) {
      List<UUID> accepted = Stream.generate(() -> replica.submit(LONG, "a")).limit(8).toList();
      assertNoRoom(replica, "a");
      UUID others = replica.submit(LONG, "b");
      assertNoRoom(replica, "b");

      replica.jobs.delete(others).join();
      replica.jobs.delete(accepted.get(0)).join();

      replica.submit(LONG, "a");
      assertThat(replica.store.count(JobState.QUEUED)).isEqualTo(8);
    }
  }

  @Test
  void endedJobsCountAgainstTheirClientUntilTheyExpire() {
    try (Replica replica = new Replica(folder, 1, 100, DataSize.ofKilobytes(100)).start()) {
      assertThatThrownBy(
              () -> {
                for (int i = 0; i < 100; i++) {
                  replica.awaitState(replica.submit(SMALL, "a"), SUCCEEDED);
                }
              })
          .hasCauseInstanceOf(Refusal.Busy.class);
      int ended = replica.store.count(SUCCEEDED);
      assertThat(ended).isGreaterThan(20);

      Clock nextWeek = Clock.offset(Clock.systemUTC(), Duration.ofDays(8));
      assertThat(new JobStore(replica.database, replica.settings, nextWeek).purge())
          .isEqualTo(ended);

      assertThat(replica.number("select count(*) from job_room")).isZero();
      replica.submit(SMALL, "a");
    }
  }

  @Test
  void aPurgeThatFailsIsLoggedAsAWarning() {
    List<String> warnings = new CopyOnWriteArrayList<>();
    AppenderBase<ILoggingEvent> log =
        new AppenderBase<>() {
          @Override
          protected void append(ILoggingEvent event) {
            if (event.getLevel().isGreaterOrEqual(Level.WARN)) {
              warnings.add(event.getFormattedMessage());
            }
          }
        };
    log.start();
    Logger logger = (Logger) LoggerFactory.getLogger(Chores.class);
    logger.addAppender(log);
    try (Replica replica = new Replica(folder, 0, 100).start()) {
      replica.submit(LONG, "a");
      replica.execute(
          "create trigger no before delete on plan_job begin select raise(abort, 'no room'); end");
      replica.execute("update plan_job set state = 'CANCELLED', expires_at = 0");

      Client.patiently()
          .until(() -> warnings.stream().anyMatch(it -> it.matches(".*expired jobs.*no room.*")));
    } finally {
      logger.detachAppender(log);
    }
  }

  private static void assertNoRoom(Replica replica, String client) {
    assertThatThrownBy(() -> replica.submit(LONG, client))
        .hasCauseInstanceOf(Refusal.Busy.class)
        .hasMessageContaining("hopwise.jobs.max-stored");
  }
}
