package hopwise.qbert.service;

import hopwise.capacity.Lanes;
import hopwise.capacity.TimeShare;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Ticket;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One request's searching, on its way through the {@link Lanes}.
 *
 * <p>If the lanes move it aside, its answer so far is kept back, and the work is run again once it
 * has a thread. If it is stopped before that, the answer that was kept back is given. So being
 * moved aside never ends a request early.
 */
final class Inquiry<T> {
  private final Function<Ticket, T> work;
  private final CompletableFuture<T> answer = new CompletableFuture<>();
  private final CompletableFuture<Limit> stop = new CompletableFuture<>();
  private final Lanes.Task task;
  private volatile @Nullable CompletableFuture<T> keptBack;

  /** Starts the work as soon as the lanes allow. */
  Inquiry(Lanes lanes, String client, Function<Ticket, T> work) {
    this.work = work;
    task = lanes.submit(client, this::attempt);
  }

  CompletableFuture<T> answer() {
    return answer;
  }

  /** Ends the work at its next check. Work that has not begun still runs, for a first answer. */
  void stop(Limit cause) {
    if (!answer.isDone() && stop.complete(cause)) {
      task.hurry();
    }
  }

  /** Lets the work go on outside the lanes. */
  void detach() {
    task.detach();
  }

  /** Runs the work once, and says whether that gave the answer. */
  private boolean attempt(TimeShare share) {
    CompletableFuture<T> outcome = keptBack;
    if (outcome == null || !stop.isDone()) {
      Ticket ticket = new Ticket(share);
      var unused = stop.thenAccept(ticket::stop);
      // This runs here and now. The future only holds the result, or what was thrown.
      outcome = CompletableFuture.supplyAsync(() -> work.apply(ticket), Runnable::run);
      if (ticket.stopped() == Limit.CROWDED) {
        keptBack = outcome;
        return false;
      }
    }
    var unused = outcome.whenComplete(this::finish);
    return true;
  }

  private void finish(T result, @Nullable Throwable fault) {
    if (fault == null) {
      answer.complete(result);
    } else {
      answer.completeExceptionally(fault);
    }
  }
}
