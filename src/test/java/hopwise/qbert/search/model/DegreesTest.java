package hopwise.qbert.search.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DegreesTest {
  private static final List<Degrees> ALL =
      IntStream.range(0, 32).mapToObj(i -> new Degrees(i % 8, i / 8 * 2)).toList();

  @Test
  void aDegreeIsAllowedExactlyIfItsDigitIsTheLeast() {
    for (Degrees cube : ALL) {
      for (int degree = 0; degree < 30; degree++) {
        assertThat(cube.digit(degree)).isLessThan(cube.radix());
        assertThat(cube.digit(degree) == cube.least())
            .isEqualTo(new Demand(cube.least(), cube.period()).allows(degree));
      }
    }
  }

  @Test
  void anEdgeAboveItsCapCanLoseAStrideOrIsTooMuchForOneOfItsCubes() {
    for (Degrees one : ALL) {
      for (Degrees other : ALL) {
        int kept = 1 + one.least() % 4;
        int many = one.mostHops(other, kept) + 1;
        int fewer = many - one.stride(other);
        if (fewer == many) {
          assertThat(List.of(one, other)).anyMatch(cube -> cube.digit(many) == Degrees.TOO_MANY);
        } else {
          assertThat(fewer).isGreaterThanOrEqualTo(kept);
          assertThat(List.of(one, other)).allMatch(cube -> cube.digit(many) == cube.digit(fewer));
        }
      }
    }
  }
}
