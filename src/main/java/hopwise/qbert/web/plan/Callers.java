package hopwise.qbert.web.plan;

import hopwise.capacity.Lanes;
import hopwise.capacity.Refusal;
import hopwise.qbert.service.Caller;
import hopwise.web.admission.HangUps;
import hopwise.web.ops.Clients;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Tells the service whose request it is working on. */
public final class Callers {
  private Callers() {}

  public static Caller of(HttpServletRequest request) {
    return new Caller(Clients.of(request), HangUps.watch(request));
  }

  /** Runs a few milliseconds' work, unless the caller hangs up while it waits for a thread. */
  static <T> CompletableFuture<T> runQuick(Lanes lanes, Caller caller, Supplier<T> work) {
    return lanes.runQuick(
        caller.client(),
        () -> {
          if (caller.gone().isDone()) {
            throw new Refusal.Busy("the client hung up before its turn came");
          }
          return work.get();
        });
  }
}
