package hopwise.qbert;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HazardListTest {
  @Test
  void everyPossibleEnemyComesBackOnceAndInOrder() {
    List<Hazard> all = new ArrayList<>();
    for (int hop = 0; hop < 16; hop++) {
      for (Cube cube : Pyramid.filled(Pyramid.MAX_ROWS, 0).cubes()) {
        all.add(new Hazard(hop, cube));
      }
    }
    List<Hazard> given = new ArrayList<>(all);
    given.addAll(all);
    Collections.shuffle(given, new Random(1));

    assertThat(new HazardList(given)).isEqualTo(all).hasSameHashCodeAs(all);
  }
}
