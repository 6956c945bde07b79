package hopwise.qbert.web.game;

import hopwise.capacity.HeapSize;
import hopwise.input.Seed;
import hopwise.qbert.play.draw.Dealer;
import hopwise.qbert.play.draw.Wishes;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.TableCache;
import hopwise.qbert.service.Caller;
import hopwise.qbert.service.SearchSettings;
import hopwise.qbert.service.Searches;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

/**
 * Deals the puzzles of {@code /qbert/random}, and remembers those of a given seed, since every
 * player of a daily puzzle asks for the same ones. They are kept in the memory pool's {@link
 * TableCache}, which counts them, and drops them when searches need the room.
 */
@Component
class Deals {
  /** Everything that decides which puzzles are dealt. The time limit does not. */
  private record Order(Wishes wishes, String seed, int count)
      implements TableCache.Key<RandomAnswer> {
    @Override
    public long bytes(RandomAnswer answer) {
      return HeapSize.of(this, answer);
    }
  }

  private final Searches searches;

  /**
   * This planner has no cache of plans, since the candidates that a deal turns away would only fill
   * the cache.
   */
  private final Planner planner;

  private final SearchSettings settings;
  private final TableCache remembered;

  Deals(Searches searches, Planner planner, SearchSettings settings, MemoryPool pool) {
    this.searches = searches;
    this.planner = planner;
    this.settings = settings;
    remembered = pool.tables();
  }

  /** A remembered deal is answered at once, without waiting for a turn to search. */
  CompletableFuture<RandomAnswer> deal(RandomRequest request, Caller caller) {
    Order order = new Order(request.wishes(), request.seedOrNew(), request.puzzles());
    Duration time = request.time(settings);
    RandomAnswer known = remembered.find(order);
    if (known != null) {
      return CompletableFuture.completedFuture(known);
    }
    return searches.run(
        "random",
        time,
        caller,
        (unused, budget) ->
            Seed.isGiven(request.seed())
                ? remembered.get(order, () -> complete(order, budget))
                : complete(order, budget));
  }

  /** Throws if it finds fewer puzzles than were ordered, so no such deal is ever remembered. */
  private RandomAnswer complete(Order order, Budget budget) {
    Dealer.Deal deal =
        Dealer.deal(planner, order.wishes(), Seed.of(order.seed()), order.count(), budget);
    return RandomAnswer.of(order.seed(), order.count(), deal);
  }
}
