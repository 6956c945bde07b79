package hopwise.hdu3278.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hopwise.capacity.HeapSize;
import hopwise.hdu3278.Board;
import hopwise.hdu3278.Scrambler;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Deals the boards of {@code /hdu3278/random}, and remembers those of a given seed, since every
 * player of a daily puzzle asks for the same ones.
 */
@Component
class BoardDeals {
  /** The heap that remembered deals may hold. It is room for some 30 of the largest. */
  static final long MOST_BYTES = 1 << 20;

  /** Caffeine's own node for an entry, and its slot in the hash table, rounded up. */
  private static final int ENTRY_BYTES = 128;

  /** Everything that decides which boards are dealt. */
  record Order(long seed, @Nullable Integer distance, int count) {}

  private final Scrambler scrambler;
  private final Cache<Order, List<Board>> remembered =
      Caffeine.newBuilder()
          .maximumWeight(MOST_BYTES)
          .weigher(
              (Order order, List<Board> boards) -> ENTRY_BYTES + (int) HeapSize.of(order, boards))
          .executor(Runnable::run)
          .build();

  BoardDeals(Scrambler scrambler) {
    this.scrambler = scrambler;
  }

  /**
   * Returns the boards of an order.
   *
   * @param seedIsGiven false if the seed was made up for this request, so that nobody is likely to
   *     ask for it again
   */
  List<Board> deal(Order order, boolean seedIsGiven) {
    return seedIsGiven ? remembered.get(order, this::draw) : draw(order);
  }

  private List<Board> draw(Order order) {
    return scrambler.draw(order.seed(), order.distance(), order.count());
  }
}
