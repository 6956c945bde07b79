package hopwise.qbert.play.draw;

import static hopwise.qbert.play.Plans.PLANNER;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.input.Seed;
import hopwise.qbert.Hop;
import hopwise.qbert.PlainSearch;
import hopwise.qbert.Puzzle;
import hopwise.qbert.RandomPuzzles;
import hopwise.qbert.Replay;
import hopwise.qbert.Route;
import hopwise.qbert.Rule;
import hopwise.qbert.play.Beginner;
import hopwise.qbert.play.Games;
import hopwise.qbert.play.Plans;
import hopwise.qbert.play.draw.Dealer.Drawn;
import hopwise.qbert.play.draw.Wishes.Range;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Budget;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.Plan;
import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DealerTest {
  private static final Range ANY_LENGTH = new Range(1, Integer.MAX_VALUE);
  private static final Range ANY_DIFFICULTY = new Range(0, Integer.MAX_VALUE);

  /** Players share seeds. If this fails, mend the code: these values must never change. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-12-25 | TOGGLE       | 7 | 0 | 0 | false | 0/01/101/1010/10001/110001/1110011 from 4.0 with []: 19 hops, difficulty 1
          2026-12-25 | ONCE         | 6 | 3 | 2 | false | 0/00/000/00../00111/01111. from 2.1 with [RIGHT 0, LEFT 2]: 12 hops, difficulty 1
          7          | TWICE        | 5 | 1 | 1 | true  | 2/12/112/0222/1.222 from 2.0 with [RIGHT 4]: 6 hops, difficulty 1
          -1         | TWICE_TOGGLE | 4 | 2 | 3 | false | 1/10/0.1/10.0 from 2.2 with [LEFT 1, LEFT 2, RIGHT 3]: 16 hops, difficulty 1
          première   | CYCLE        | 6 | 0 | 1 | false | 1/01/000/0000/22002/100122 from 5.1 with [RIGHT 3]: 34 hops, difficulty 1
          """)
  void aSeedDrawsThePuzzlesThatItAlwaysHas(
      String seed, Rule rule, int rows, int holes, int discs, boolean unique, String third) {
    Wishes wishes =
        new Wishes(
            rule,
            rows,
            holes,
            discs,
            new Range(6, 40),
            new Range(1, 6),
            unique,
            0,
            false,
            false,
            false);

    Drawn drawn = deal(PLANNER, wishes, Seed.of(seed), 3).get(2);

    Puzzle puzzle = drawn.puzzle();
    assertThat(
            "%s from %d.%d with %s: %d hops, difficulty %d"
                .formatted(
                    String.join("/", puzzle.colours().rows()),
                    puzzle.start().row(),
                    puzzle.start().col(),
                    puzzle.discs().stream().map(disc -> disc.side() + " " + disc.row()).toList(),
                    drawn.length(),
                    drawn.difficulty()))
        .isEqualTo(third);
  }

  /** These must never change either. */
  @Test
  void aSeedDrawsTheEnemiesThatItAlwaysHas() {
    Wishes wishes =
        new Wishes(Rule.TOGGLE, 5, 2, 1, ANY_LENGTH, ANY_DIFFICULTY, false, 3, true, true, false);

    Drawn drawn = deal(PLANNER, wishes, Seed.of("monday"), 2).get(1);

    assertThat(
            drawn.puzzle().colours().rows()
                + " "
                + drawn.length()
                + " "
                + drawn.puzzle().enemies().stream()
                    .map(
                        it ->
                            it.then()
                                + " "
                                + it.path().get(it.path().size() - 1)
                                + it.pace().numbers())
                    .toList())
        .isEqualTo(
            "[1, 00, .1., 1111, 10001] 17 [CHASE row 4, col 1[1, 2], LEAVE row 4, col 2[3, 2], REPEAT row 3, col 3[2]]");
  }

  @Property(seed = "3", tries = 15)
  void plainSearchAgreesThatEnemiesAndEssentialDiscsMatter(
      @ForAll long seed, @ForAll Rule rule, @ForAll boolean symmetric) {
    Wishes wishes =
        new Wishes(rule, 4, 2, 1, ANY_LENGTH, ANY_DIFFICULTY, false, 2, true, symmetric, false);

    Drawn drawn = deal(PLANNER, wishes, seed, 1).get(0);

    Puzzle puzzle = drawn.puzzle();
    assertThat(puzzle.enemies()).hasSize(2);
    assertThat(puzzle.colours().cubes()).hasSize(8);
    assertThat(drawn.length())
        .isEqualTo(PlainSearch.shortest(puzzle).orElseThrow())
        .isGreaterThan(PlainSearch.shortest(puzzle.withoutEnemies()).orElseThrow())
        .isLessThan(PlainSearch.shortest(puzzle.withDiscs(List.of())).orElse(Integer.MAX_VALUE));
    assertThat(!symmetric || RandomPuzzles.mirrored(puzzle).colours().equals(puzzle.colours()))
        .isTrue();
  }

  @Property(seed = "4", tries = 15)
  void plainSearchAgreesWithADealInWhichHeMayWait(
      @ForAll long seed, @ForAll Rule rule, @ForAll boolean unique) {
    Wishes wishes =
        new Wishes(rule, 4, 2, 0, ANY_LENGTH, ANY_DIFFICULTY, unique, 1, false, false, true);

    Drawn drawn = deal(PLANNER, wishes, seed, 1).get(0);

    Puzzle puzzle = drawn.puzzle();
    assertThat(puzzle.mayWait()).isTrue();
    assertThat(drawn.length())
        .isEqualTo(PlainSearch.shortest(puzzle).orElseThrow())
        .isGreaterThan(PlainSearch.shortest(puzzle.withoutEnemies()).orElseThrow());
    assertThat(drawn.difficulty()).isEqualTo(corrections(puzzle));
    assertThat(!unique || Games.count(puzzle).equals(BigInteger.ONE)).isTrue();
  }

  @Property(seed = "1", tries = 15)
  void theDrawDoesNotDependOnWhichShortestRouteThePlannerFinds(
      @ForAll long seed, @ForAll Rule rule) {
    Wishes wishes =
        new Wishes(
            rule, 4, 1, 1, new Range(3, 14), ANY_DIFFICULTY, seed % 2 == 0, 0, false, false, false);
    Planner hopByHop =
        new Planner(new MemoryPool(100 << 20)) {
          @Override
          public Plan plan(Puzzle puzzle, Algorithm algorithm, Budget budget) {
            return super.plan(puzzle, Algorithm.ASTAR, budget);
          }

          @Override
          public Plan between(
              Puzzle puzzle, int least, int most, Algorithm algorithm, Budget budget) {
            return super.plan(puzzle, Algorithm.ASTAR_COUNT, budget);
          }
        };

    assertThat(deal(hopByHop, wishes, seed, 2))
        .isEqualTo(deal(PLANNER, wishes, seed, 4).subList(0, 2));
  }

  @Property(seed = "5", tries = 10)
  void aDealIsTheSameIfLongerSearchesOutgrowTheMemory(
      @ForAll long seed, @ForAll Rule rule, @ForAll boolean mayWait) {
    Wishes wishes =
        new Wishes(
            rule, 4, 2, 1, new Range(5, 14), ANY_DIFFICULTY, false, 1, false, false, mayWait);
    Planner cramped =
        new Planner(new MemoryPool(100 << 20)) {
          @Override
          public Plan between(
              Puzzle puzzle, int least, int most, Algorithm algorithm, Budget budget) {
            Plan plan = super.between(puzzle, least, most, algorithm, budget);
            return plan.length() <= 4 || plan.lowerBound() > most
                ? plan
                : Plan.unknown(algorithm).withBound(least, null).stoppedBy(Limit.MEMORY);
          }
        };

    Dealer.Deal deal = Dealer.deal(cramped, wishes, seed, 1, Plans.ample());

    assertThat(deal.limit()).isNull();
    assertThat(deal).isEqualTo(Dealer.deal(PLANNER, wishes, seed, 1, Plans.ample()));
  }

  @Property(seed = "2", tries = 25)
  void plainSearchAgreesThatEveryWishIsMet(
      @ForAll long seed, @ForAll Rule rule, @ForAll boolean unique) {
    Wishes wishes =
        new Wishes(
            rule, 4, 2, 2, new Range(4, 10), new Range(0, 2), unique, 0, false, false, false);

    List<Drawn> all = deal(PLANNER, wishes, seed, 2);

    assertThat(all).hasSize(2).doesNotHaveDuplicates();
    for (Drawn drawn : all) {
      Puzzle puzzle = drawn.puzzle();
      assertThat(puzzle.colours().cubes()).hasSize(8);
      assertThat(puzzle.discs()).hasSize(2);
      assertThat(drawn.length())
          .isBetween(4, 10)
          .isEqualTo(PlainSearch.shortest(puzzle).orElseThrow());
      assertThat(drawn.difficulty()).isBetween(0, 2).isEqualTo(corrections(puzzle));
      assertThat(!unique || Games.count(puzzle).equals(BigInteger.ONE)).isTrue();
    }
  }

  @Test
  void puzzlesOfOneLengthDifferInDifficultyAndTheHardOnesDefeatGreedyMoreOften() {
    assertThat(greedyPars(new Range(4, 99))).isLessThan(greedyPars(new Range(0, 0)));
  }

  @Test
  void aPyramidWithTooFewPuzzlesEndsByItsTriesAndASpentBudgetByItsLimit() {
    Wishes wishes =
        new Wishes(Rule.ONCE, 2, 0, 0, ANY_LENGTH, ANY_DIFFICULTY, false, 0, false, false, false);

    Dealer.Deal exhausted = Dealer.deal(PLANNER, wishes, 1, 100, Plans.ample());
    Dealer.Deal cut = Dealer.deal(PLANNER, wishes, 1, 100, Plans.cutAfter(10));

    assertThat(exhausted.limit()).isNull();
    assertThat(exhausted.puzzles())
        .hasSizeBetween(5, 3 * 7)
        .startsWith(cut.puzzles().toArray(Drawn[]::new));
    assertThat(cut.limit()).isEqualTo(Limit.TIME);
  }

  private static long greedyPars(Range difficulty) {
    Wishes wishes =
        new Wishes(
            Rule.TOGGLE, 6, 0, 0, new Range(16, 16), difficulty, false, 0, false, false, false);
    List<Drawn> all = deal(PLANNER, wishes, 1, 30);
    assertThat(all).hasSize(30);
    return all.stream()
        .filter(
            drawn -> PLANNER.plan(drawn.puzzle(), Algorithm.GREEDY, Plans.ample()).length() == 16)
        .count();
  }

  private static int corrections(Puzzle puzzle) {
    if (puzzle.solved()) {
      return 0;
    }
    List<Hop> choices = Beginner.choices(puzzle);
    Hop hop = choices.stream().filter(Games.bestHops(puzzle)::contains).findFirst().orElseThrow();
    return (hop == choices.get(0) ? 0 : 1) + corrections(Replay.of(puzzle, Route.of(hop)).rest());
  }

  private static List<Drawn> deal(Planner planner, Wishes wishes, long seed, int count) {
    return Dealer.deal(planner, wishes, seed, count, Plans.ample()).puzzles();
  }
}
