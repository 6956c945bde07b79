package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Positions whose shortest counts are no route, because a disc would have to fly backwards. */
class OneWayDiscsTest {
  /** A thin ridge has no room for the extra hops that each further ride sends down it. */
  @Property(seed = "12", tries = 500)
  void theSweepAgreesWithPlainSearchOnRidgesLinedWithDiscs(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.ridge(seed);

    assertThat(shortest(puzzle)).as("%s", puzzle).isEqualTo(PlainSearch.shortest(puzzle));
  }

  @Test
  void nineHopsWouldDoIfDiscsFlewBothWays() {
    Puzzle puzzle =
        PuzzleText.of(Rule.TWICE, "2 12 222 2.0. 222.. 222... 02.....")
            .start(2, 1)
            .discs("L0", "L1", "L2", "L3", "L4", "L5", "L6")
            .build();

    assertThat(shortest(puzzle)).hasValue(12).isEqualTo(PlainSearch.shortest(puzzle));
  }

  @Test
  void anEdgeIsHoppedMoreOftenThanAnyRouteWithoutDiscsWouldNeed() {
    Puzzle puzzle =
        PuzzleText.of(Rule.CYCLE, "2 2. 1.. 2... 2.... 2..... 1......")
            .end(4, 0)
            .discs("L1", "L2", "L3", "L4", "L5", "L6")
            .build();

    assertThat(shortest(puzzle)).hasValue(32).isEqualTo(PlainSearch.shortest(puzzle));
  }

  @Test
  void thereIsNoWayBackToCubesThatOnlyADiscJoinsToTheApex() {
    Puzzle puzzle =
        PuzzleText.of(Rule.ONCE, "1 1. 0.1 1011")
            .start(3, 3)
            .end(2, 2)
            .discs("L0", "L1", "L2", "R2", "R3")
            .build();

    assertThat(shortest(puzzle)).isEmpty().isEqualTo(PlainSearch.shortest(puzzle));
  }
}
