package hopwise.capacity;

import static hopwise.qbert.web.Client.patiently;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each lane has four threads, of which one client can have three. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LanesTest {
  private final CompletableFuture<String> release = new CompletableFuture<>();
  private final CompletableFuture<Void> never = new CompletableFuture<>();
  private final List<String> begun = new CopyOnWriteArrayList<>();
  private final Lanes patient = new Lanes(4, Duration.ofHours(1));
  private final Lanes hasty = new Lanes(4, Duration.ofMillis(1));

  @AfterEach
  void close() {
    release.complete("released");
    patient.close();
    hasty.close();
  }

  @Test
  void aClientThatFillsALaneHoldsUpNeitherAnotherClientNorItsOwnQuickWork() {
    var held = fillLong(patient, 10);

    assertThat(patient.runLong("b", () -> "long", never).join()).isEqualTo("long");
    assertThat(patient.runQuick("a", () -> "quick").join()).isEqualTo("quick");
    assertThat(begun).containsExactlyInAnyOrder("0", "1", "2");

    release.complete("released");
    assertThat(held).map(CompletableFuture::join).containsOnly("released");
    patiently().until(() -> patient.size(false) + patient.size(true) == 0);
  }

  @Test
  void aSearchWhoseTimeEndsInTheQueueIsRunAsQuickWork() {
    fillLong(patient, 3);
    CompletableFuture<Void> timeUp = new CompletableFuture<>();
    CompletableFuture<String> late = patient.runLong("a", () -> "first answer", timeUp);
    assertThat(patient.size(false)).isEqualTo(4);

    timeUp.complete(null);
    assertThat(late.join()).isEqualTo("first answer");
  }

  @Test
  void workThatOnlyLookedQuickGoesOnAsLongWorkWithoutBeginningAgain() {
    CompletableFuture<String> hard =
        hasty.runQuick("a", held("hard"), () -> release.complete("stopped"));

    patiently().until(() -> hasty.size(true) == 0 && hasty.size(false) == 1);
    release.complete("released");
    assertThat(hard.join()).isEqualTo("released");
    assertThat(begun).containsExactly("hard");
  }

  @Test
  void itIsStoppedIfTheLongLaneHasNoThreadForIt() {
    fillLong(hasty, 3);
    CompletableFuture<String> stop = new CompletableFuture<>();

    assertThat(hasty.runQuick("a", stop::join, () -> stop.complete("stopped")).join())
        .isEqualTo("stopped");
  }

  @Test
  void workThatThrowsGivesItsThreadBack() {
    for (int i = 0; i < 10; i++) {
      assertThat(patient.runQuick("a", () -> List.of().get(0)).handle((no, fault) -> fault).join())
          .hasCauseInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  private List<CompletableFuture<String>> fillLong(Lanes lanes, int tasks) {
    var all =
        Stream.iterate(0, i -> i + 1)
            .limit(tasks)
            .map(i -> lanes.runLong("a", held("" + i), never))
            .toList();
    patiently().until(() -> begun.size() == 3);
    return all;
  }

  private Supplier<String> held(String name) {
    return () -> {
      begun.add(name);
      return release.join();
    };
  }
}
