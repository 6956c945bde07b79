package hopwise.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.web.json.LazyList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code HeldHeapIT} compares the figures with the real heap. */
class HeapSizeTest {
  private static final int BYTES = 80_000;

  @SuppressWarnings("ArrayRecordComponent") // It is measured, and never compared.
  private record Owner(long[] numbers) {}

  static Stream<Object> holdersOfThatManyBytes() {
    Owner owner = new Owner(new long[BYTES / Long.BYTES]);
    Supplier<Object> lambda = () -> owner;
    return Stream.of(
        owner,
        lambda,
        List.of(owner, owner),
        Set.of(List.of(owner), owner),
        Map.of("key", owner),
        new LazyList<>(1_000_000, i -> new Owner(owner.numbers.clone())),
        "…".repeat(BYTES / 2),
        BigInteger.ONE.shiftLeft(BYTES * Byte.SIZE));
  }

  @Test
  void whatIsReachedIsCountedOnceWhateverHoldsIt() {
    assertThat(holdersOfThatManyBytes().map(holder -> HeapSize.of(holder)))
        .allMatch(bytes -> bytes > BYTES && bytes < BYTES + 500);
  }

  @Test
  void aCycleEnds() {
    List<Object> loop = new ArrayList<>();
    loop.add(List.of(loop));

    assertThat(HeapSize.of(loop, null)).isBetween(48L, 200L);
  }
}
