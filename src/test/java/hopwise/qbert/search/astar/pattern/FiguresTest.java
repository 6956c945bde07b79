package hopwise.qbert.search.astar.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.search.model.Graph;
import org.junit.jupiter.api.Test;

class FiguresTest {
  /** As a table is filled along a route that lands on an odd row again and again. */
  @Test
  void countingUpIsExactUntilItSaysThatItMayOverflow() {
    long figures = Figures.atEnd(true);
    int landings = 0;
    for (; !Figures.mayHaveOverflowed(figures); landings++) {
      assertThat(Figures.get(figures, Figures.INSIDE + Figures.BOTH)).isEqualTo(landings);
      assertThat(Figures.get(figures, Figures.INSIDE + Figures.ODD)).isEqualTo(landings);
      assertThat(Figures.get(figures, Figures.INSIDE + Figures.EVEN)).isZero();
      assertThat(Figures.get(figures, Figures.BOTH)).isEqualTo(Graph.NEVER);
      figures = Figures.min(Figures.NO_WAY, figures + Figures.ofLanding(1));
    }

    assertThat(Figures.get(figures, Figures.INSIDE + Figures.BOTH))
        .isEqualTo(landings)
        .isEqualTo(509);
  }
}
