package hopwise.qbert.search.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets engines take turns on one search. In a round, each works in the order in which it was added,
 * for its share of the round's length. Each round is twice as long as the last, so the whole takes
 * only a few times as long as the best engine would have taken alone.
 *
 * <p>An engine that runs out of memory is closed, and the others go on with what it held. Turns are
 * an engine themselves, so they can be nested.
 */
public final class Turns implements Engine {
  /** A round of this many units takes days, and doubling no further keeps products in range. */
  private static final long LONGEST_ROUND = 1L << 38;

  private record Seat(Engine engine, double share) {}

  private final Search search;
  private final List<Seat> seats = new ArrayList<>();
  private long round;

  /** The work that {@link #advance} has granted and no round has used yet. It may be negative. */
  private long credit;

  private boolean lackedMemory;

  /** The first round gives {@code firstRound} units of work to an engine whose share is 1. */
  public Turns(Search search, long firstRound) {
    this.search = search;
    round = firstRound;
  }

  /** Gives one engine all the work, as {@link #run} does. */
  public static void runAlone(Search search, Engine engine) {
    new Turns(search, LONGEST_ROUND).add(engine, 1).run();
  }

  /** Adds an engine, which these turns will close. */
  public Turns add(Engine engine, double share) {
    seats.add(new Seat(engine, share));
    return this;
  }

  /**
   * Plays rounds until the search is settled, and then closes the engines.
   *
   * @throws LimitReached if the budget ends first, or every engine is spent
   */
  public void run() {
    try (this) {
      advance(Long.MAX_VALUE);
      Limit limit = spent();
      if (limit != null && !search.settled()) {
        throw new LimitReached(limit);
      }
    }
  }

  /**
   * Plays whole rounds, so one call may work for longer than it is asked to. The next call then
   * does that much less.
   */
  @Override
  public void advance(long work) {
    credit += work;
    while (credit > 0 && !search.settled() && spent() == null) {
      search.check();
      for (Seat seat : List.copyOf(seats)) {
        takeTurn(seat);
      }
      credit -= round;
      round = Math.min(2 * round, LONGEST_ROUND);
    }
  }

  @Override
  public @Nullable Limit spent() {
    Limit all = lackedMemory ? Limit.MEMORY : Limit.ENGINE;
    for (Seat seat : seats) {
      Limit limit = seat.engine.spent();
      if (limit == null) {
        return null;
      }
      all = limit == Limit.MEMORY ? limit : all;
    }
    return all;
  }

  @Override
  public void close() {
    seats.forEach(seat -> seat.engine.close());
  }

  private void takeTurn(Seat seat) {
    try {
      if (!search.settled()) {
        seat.engine.advance((long) (seat.share * round));
      }
    } catch (LimitReached reached) {
      reached.throwUnless(Limit.MEMORY);
      seat.engine.close();
      seats.remove(seat);
      lackedMemory = true;
    }
  }
}
