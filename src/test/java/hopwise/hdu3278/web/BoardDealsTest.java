package hopwise.hdu3278.web;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.capacity.HeapSize;
import hopwise.hdu3278.Board;
import hopwise.hdu3278.Scrambler;
import hopwise.hdu3278.web.BoardDeals.Order;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningService.Shared.class)
class BoardDealsTest {
  private final BoardDeals deals;

  BoardDealsTest(RunningService service) {
    deals = new BoardDeals(service.bean(Scrambler.class));
  }

  @Test
  void onlyAGivenSeedIsRemembered() {
    Order order = new Order(7, 5, 3);

    assertThat(deals.deal(order, false)).isNotSameAs(deals.deal(order, true));
    List<Board> first = deals.deal(order, true);
    assertThat(deals.deal(order, true)).isSameAs(first).isEqualTo(deals.deal(order, false));
  }

  @Test
  void theRememberedDealsStayWithinTheirRoom() {
    List<Order> orders =
        LongStream.range(0, 100)
            .mapToObj(seed -> new Order(seed, null, Scrambler.MOST_BOARDS))
            .toList();
    List<List<Board>> first = orders.stream().map(order -> deals.deal(order, true)).toList();

    // Only the very same list shows that a deal was remembered.
    @SuppressWarnings("ReferenceEquality")
    List<List<Board>> kept =
        orders.stream()
            .map(order -> deals.deal(order, true))
            .filter(again -> first.stream().anyMatch(boards -> boards == again))
            .toList();

    assertThat(kept).isNotEmpty();
    assertThat(HeapSize.of(kept)).isLessThanOrEqualTo(BoardDeals.MOST_BYTES);
  }
}
