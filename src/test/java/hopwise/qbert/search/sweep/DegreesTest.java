package hopwise.qbert.search.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.search.model.Demand;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class DegreesTest {
  @Property(seed = "21", tries = 100)
  void aDigitIsAllowedWheneverItsDegreeIs(@ForAll long seed) {
    for (Step step : Sweeps.steps(RandomPuzzles.anywhere(seed, 4, 4))) {
      Degrees cube = step.site().degrees();
      Demand allowed = cube.allowed(step.site().freeRides, step.site().freeArrivals, 0);
      for (int degree = 0; degree < 30 && allowed != null; degree++) {
        int digit = cube.digit(degree);

        assertThat(digit).isLessThan(cube.radix());
        assertThat(digit != Degrees.TOO_MANY && allowed.allows(digit))
            .isEqualTo(allowed.allows(degree));
      }
    }
  }

  @Property(seed = "22", tries = 100)
  void anEdgeAboveItsCapCanLoseAStrideOrIsTooMuchForOneOfItsCubes(@ForAll long seed) {
    for (Step step : Sweeps.steps(RandomPuzzles.anywhere(seed, 4, 4))) {
      Step.Side side = step.down();
      List<Degrees> cubes = List.of(step.site().degrees(), side.degrees());
      for (int hops = side.most() + 1; hops < 30 && side.edge().free(); hops++) {
        int many = hops;
        int fewer = hops - side.stride();
        if (side.stride() == 0) {
          assertThat(cubes).anyMatch(cube -> cube.digit(many) == Degrees.TOO_MANY);
        } else {
          assertThat(fewer).isPositive();
          assertThat(cubes).allMatch(cube -> cube.digit(many) == cube.digit(fewer));
        }
      }
    }
  }
}
