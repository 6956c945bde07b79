package hopwise.qbert.jobs;

import static hopwise.qbert.jobs.JobState.CANCELLED;
import static hopwise.qbert.jobs.JobState.QUEUED;
import static hopwise.qbert.jobs.Replica.LONG;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.web.Client;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.support.GenericApplicationContext;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WaitingTest {
  private static final Duration HOUR = Duration.ofHours(1);

  @AutoClose private Replica replica;
  private final CompletableFuture<Void> gone = new CompletableFuture<>();
  private UUID id;

  @BeforeEach
  void queueAJob(@TempDir Path folder) {
    replica = new Replica(folder, 0, 10).start();
    id = replica.submit(LONG, "a");
  }

  @Test
  void aWaitEndsWithItsTimeOrWhenAnyReplicaEndsOrDeletesTheJob() {
    UUID other = replica.submit(LONG, "a");
    var ending = replica.jobs.awaitEnd(id, HOUR, gone);
    var vanishing = replica.jobs.awaitEnd(other, HOUR, gone);
    assertThat(state(replica.jobs.awaitEnd(id, Duration.ofMillis(300), gone))).isEqualTo(QUEUED);
    assertThat(List.of(ending, vanishing)).noneMatch(CompletableFuture::isDone);

    replica.store.update(id, Job::cancelled);
    replica.store.delete(other);
    assertThat(state(ending)).isEqualTo(CANCELLED);
    assertThat(vanishing.join()).isEmpty();
    assertThat(state(replica.jobs.awaitEnd(id, HOUR, gone))).isEqualTo(CANCELLED);
    awaitWaiters(0);
  }

  @Test
  void aWaiterThatGoesIsAnsweredAndForgotten() {
    var waiter = replica.jobs.awaitEnd(id, HOUR, gone);
    awaitWaiters(1);

    gone.complete(null);

    assertThat(state(waiter)).isEqualTo(QUEUED);
    awaitWaiters(0);
  }

  @Test
  void aShutdownAnswersEveryWaiter() {
    var waiter = replica.jobs.awaitEnd(id, HOUR, gone);
    replica.endings.onApplicationEvent(new ContextClosedEvent(new GenericApplicationContext()));
    assertThat(state(waiter)).isEqualTo(QUEUED);
  }

  private void awaitWaiters(int count) {
    Client.patiently()
        .until(() -> replica.meters.get("hopwise.jobs.waiters").gauge().value() == count);
  }

  private static JobState state(CompletableFuture<Optional<Job>> answer) {
    return answer.join().orElseThrow().state();
  }
}
