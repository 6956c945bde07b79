package hopwise.qbert.service;

import static java.util.Comparator.comparingLong;

import hopwise.qbert.search.run.BusyException;
import hopwise.qbert.search.run.Limit;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Bounds one kind of search: how many have a place, and how many of those have a turn to run. Both
 * are shared between clients. A turn goes to the client that has fewest, and in a full lane a
 * client with few places takes one from the client that has most.
 */
final class Lane {
  private final String name;
  private final int turns;
  private final int places;
  private final List<Visit> visits = new ArrayList<>();
  private final List<Visit> running = new ArrayList<>();
  private final List<Visit> waiting = new ArrayList<>();

  Lane(String name, int turns, int places, MeterRegistry meters) {
    this.name = name;
    this.turns = turns;
    this.places = places;
    Gauge.builder("hopwise.search.requests", this::size)
        .description("Requests that are searching or waiting to")
        .tag("lane", name)
        .register(meters);
  }

  /** Gives the visit a place, or throws {@link BusyException}. */
  synchronized void enter(Visit visit) {
    if (visits.size() >= places) {
      // The newest of that client's searches has the least to lose.
      List<Visit> newestFirst = new ArrayList<>(visits);
      Collections.reverse(newestFirst);
      Visit surplus = Collections.max(newestFirst, comparingLong(other -> share(other, visits)));
      if (share(surplus, visits) <= share(visit, visits) + 1) {
        throw new BusyException(
            "%d requests for %s searches are under way, which is the limit"
                .formatted(places, name));
      }
      leave(surplus);
      surplus.stop(Limit.CROWDED);
    }
    visits.add(visit);
  }

  /** Ends the visit's turn, if it has one, and {@linkplain Visit#wake wakes} it at its next. */
  synchronized void queue(Visit visit) {
    running.remove(visit);
    if (visits.contains(visit)) {
      waiting.add(visit);
    }
    handOutTurns();
  }

  synchronized void leave(Visit visit) {
    visits.remove(visit);
    running.remove(visit);
    waiting.remove(visit);
    handOutTurns();
  }

  synchronized int waiting() {
    return waiting.size();
  }

  private synchronized int size() {
    return visits.size();
  }

  private void handOutTurns() {
    while (running.size() < turns && !waiting.isEmpty()) {
      Visit next = Collections.min(waiting, comparingLong(visit -> share(visit, running)));
      waiting.remove(next);
      running.add(next);
      next.wake();
    }
  }

  /** How many of these visits belong to the same client as this one. */
  private static long share(Visit visit, List<Visit> among) {
    return among.stream().filter(other -> other.client.equals(visit.client)).count();
  }
}
