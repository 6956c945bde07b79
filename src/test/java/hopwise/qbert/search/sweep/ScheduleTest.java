package hopwise.qbert.search.sweep;

import static hopwise.qbert.play.Plans.assertSolves;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Plans;
import hopwise.qbert.search.model.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  @Property(seed = "25", tries = 150)
  void everyDirectionAgreesWithPlainSearch(@ForAll long seed) {
    Puzzle puzzle = RandomPuzzles.anywhere(seed, 4, 3);
    OptionalInt optimum = PlainSearch.shortest(puzzle);
    int tooFew = optimum.orElse(30) - 1;

    for (Direction direction : Direction.values()) {
      FlowSearch flows =
          new FlowSearch(Sweeps.counts(puzzle, direction), Sweeps.search(puzzle).allowance());

      assertThat(flows.within(tooFew)).as("%s on %s", direction, puzzle).isGreaterThan(tooFew);
      if (optimum.isPresent()) {
        assertThat(flows.within(tooFew + 1))
            .as("%s on %s", direction, puzzle)
            .isEqualTo(tooFew + 1);
        assertSolves(puzzle, flows.found().route().orElseThrow());
      }
    }
  }

  @Test
  void holesRoundAPyramidCostNothing() {
    Puzzle atTheFoot = board(cube -> cube.col() >= 8 && cube.col() - 8 <= cube.row() - 17);

    assertThat(size(atTheFoot)).isEqualTo(size(Puzzle.fresh(Rule.TOGGLE, 7)));
    assertThat(Plans.plan(atTheFoot).stats().expanded())
        .isEqualTo(Plans.plan(Puzzle.fresh(Rule.TOGGLE, 7)).stats().expanded());
  }

  @Test
  void aTallStripIsSweptAlongItsLength() {
    assertThat(size(board(cube -> Math.abs(cube.screenColumn()) <= 3)).frontier()).isEqualTo(4);
  }

  @Test
  void theWidestFrontierThatDiscsCanMakeHasEnoughLabels() {
    Puzzle fresh = Puzzle.fresh(Rule.ONCE, Pyramid.MAX_ROWS);
    List<Disc> discs = new ArrayList<>();
    for (int i = 0; i < Pyramid.MAX_ROWS; i++) {
      discs.add(new Disc(new Cube(Pyramid.MAX_ROWS, i)));
      discs.add(Disc.beside(Disc.Side.LEFT, i));
      discs.add(Disc.beside(Disc.Side.RIGHT, i));
    }
    Puzzle ringed = new Puzzle(Rule.ONCE, fresh.colours(), fresh.target(), Cube.APEX, null, discs);

    assertThat(Connectivity.fits(Sweeps.stages(ringed))).isTrue();
  }

  private static SweepSize size(Puzzle puzzle) {
    return SweepSize.of(new Graph(puzzle));
  }

  /** These uncoloured cubes of the largest triangle, from the topmost. */
  private static Puzzle board(Predicate<Cube> has) {
    Pyramid colours = RandomPuzzles.pyramid(Pyramid.MAX_ROWS, cube -> has.test(cube) ? 0 : ".");
    Pyramid target = Pyramid.filled(Pyramid.MAX_ROWS, 1);
    return new Puzzle(Rule.TOGGLE, colours, target, colours.cubes().get(0), null, List.of());
  }
}
