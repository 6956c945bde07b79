package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.PLANNER;
import static hopwise.qbert.play.Plans.assertHonest;
import static hopwise.qbert.play.Plans.provedLength;
import static hopwise.qbert.play.Plans.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HintsTest {
  @Property(seed = "9", tries = 200)
  void everyLegalHopIsListedBestFirstWithTheShortestTotalThroughIt(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int rows) {
    Puzzle puzzle = RandomPuzzles.mixed(seed, rows, 3);

    Hints hints = Hints.of(PLANNER, puzzle, Algorithm.AUTO, Plans.ample());

    assertThat(provedLength(puzzle, hints.plan())).isEqualTo(shortest(puzzle));
    assertThat(hints.hops().stream().map(hint -> hint.first().hop()))
        .containsExactlyInAnyOrderElementsOf(
            puzzle.moves().stream().filter(hop -> after(puzzle, hop).legal()).toList());
    for (Hints.Hint hint : hints.hops()) {
      assertThat(provedLength(puzzle, hint.plan())).isEqualTo(through(puzzle, hint.first().hop()));
    }
    assertThat(hints.hops().stream().map(hint -> provedLength(puzzle, hint.plan()).orElse(9999)))
        .isSorted();
  }

  @Property(seed = "10", tries = 300)
  void hintsCutShortAreHonest(
      @ForAll long seed,
      @ForAll @IntRange(min = 2, max = 6) int rows,
      @ForAll Algorithm engine,
      @ForAll @IntRange(max = 150) int checks) {
    Puzzle puzzle = RandomPuzzles.mixed(seed, rows, 3);

    Hints hints = Hints.of(PLANNER, puzzle, engine, Plans.cutAfter(checks));

    assertHonest(puzzle, hints.plan(), shortest(puzzle));
    for (Hints.Hint hint : hints.hops()) {
      assertHonest(puzzle, hint.plan(), through(puzzle, hint.first().hop()));
    }
  }

  @Property(seed = "11", tries = 200)
  void theFirstHintIsThePlansRoute(@ForAll long seed, @ForAll boolean greedy) {
    Puzzle puzzle = Games.small(seed);
    Algorithm engine = greedy ? Algorithm.GREEDY : Algorithm.AUTO;
    Plan plan = PLANNER.plan(puzzle, Algorithm.AUTO, Plans.ample());
    Assume.that(plan.route() != null && !puzzle.solved());

    Hints hints = Hints.of(PLANNER, puzzle, engine, Plans.ample());

    assertThat(hints.hops().get(0).plan().route()).isEqualTo(plan.route());
  }

  @Property(seed = "12", tries = 60)
  void followingGreedysFirstHintFinishesWithoutMeetingAPositionTwice(@ForAll long seed) {
    Puzzle position = seed % 2 == 0 ? RandomPuzzles.anywhere(seed, 6, 3) : Games.small(seed);
    Assume.that(shortest(position).isPresent());
    Set<Puzzle> met = new HashSet<>();

    while (!position.solved()) {
      assertThat(met.add(position)).as("%s is new", position).isTrue();
      Hints hints = Hints.of(PLANNER, position, Algorithm.GREEDY, Plans.ample());
      position = after(position, hints.hops().get(0).first().hop()).rest();
    }
  }

  @Test
  void aReasonThatHoldsOnlyAfterAHopIsNotGivenForThePosition() {
    Puzzle puzzle = PuzzleText.of(Rule.TWICE, "1 10 001").target("1 12 112").start(1, 0).build();

    Hints hints = Hints.of(PLANNER, puzzle, Algorithm.AUTO, Plans.cutAfter(0));

    assertThat(hints.plan().reason()).isEqualTo("no first hop leads to a route");
    assertThat(hints.hops()).allMatch(hint -> hint.plan().reason().startsWith("after this hop, "));
  }

  private static Replay after(Puzzle puzzle, Hop hop) {
    return Replay.of(puzzle, new Route(List.of(hop)));
  }

  private static OptionalInt through(Puzzle puzzle, Hop hop) {
    return shortest(after(puzzle, hop).rest()).stream().map(rest -> rest + 1).findFirst();
  }
}
