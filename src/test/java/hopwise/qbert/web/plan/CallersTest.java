package hopwise.qbert.web.plan;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.capacity.Lanes;
import hopwise.capacity.Refusal;
import hopwise.qbert.service.Caller;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CallersTest {
  @Test
  void workIsNotBegunForACallerThatHungUpWhileItWaited() {
    try (Lanes lanes = new Lanes(1, 1, Duration.ofSeconds(1))) {
      Caller caller = new Caller("one", new CompletableFuture<>());
      var unused = lanes.runQuick("another", () -> caller.gone().join());
      CompletableFuture<String> waiting = Callers.runQuick(lanes, caller, () -> "a picture");

      caller.gone().complete(null);

      assertThatThrownBy(waiting::join).hasCauseInstanceOf(Refusal.Busy.class);
    }
  }
}
