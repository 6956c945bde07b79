package hopwise.qbert.play;

import static hopwise.qbert.play.Plans.shortest;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Puzzle;
import hopwise.qbert.PuzzleText;
import hopwise.qbert.Rule;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownLengthsTest {
  @ParameterizedTest
  @CsvSource({
    "ONCE,         - 3 8 11 18 23 32 39 50 59 72 83",
    "TWICE,        - 7 16 23 36 47 64 79 100 119 144 167",
    "TOGGLE,       - 3 8 16 23 31 36 44 55 63 76 88",
    "TWICE_TOGGLE, - 8 16 24 36 48 64 80 100 120 144 168",
    "CYCLE,        - - - 23 36 48 65 - - 119 144 168"
  })
  void freshPyramidsOfOneToTwelveRows(Rule rule, String lengths) {
    assertThat(lengths(rule, 1, 12)).isEqualTo(lengths);
  }

  @Tag("ci")
  @ParameterizedTest
  @CsvSource({
    "ONCE,         98 111 128 143 162 179 200 219 242 263 288 311",
    "TWICE,        196 223 256 287 324 359 400 439 484 527 576 623",
    "TOGGLE,       103 115 132 148 167 183 204 224 247 267 292 316",
    "TWICE_TOGGLE, 196 224 256 288 324 360 400 440 484 528 576 624",
    "CYCLE,        197 - - 287 324 360 401 - - 527 576 624"
  })
  void freshPyramidsOfThirteenToTwentyFourRows(Rule rule, String lengths) {
    assertThat(lengths(rule, 13, 24)).isEqualTo(lengths);
  }

  @ParameterizedTest
  @CsvSource({"ONCE, 311", "TWICE, 623", "TOGGLE, 316", "TWICE_TOGGLE, 624"})
  void theLargestPyramidsAreProved(Rule rule, int length) {
    assertThat(shortest(Puzzle.fresh(rule, 24))).hasValue(length);
  }

  @Test
  void oneDiscSavesFourHopsOnTheArcadesThirdLevel() {
    assertThat(shortest(PuzzleText.fresh(Rule.TOGGLE, 7).discs("R6").build())).hasValue(32);
  }

  @Test
  void aSolvedPuzzleNeedsNoHops() {
    assertThat(shortest(PuzzleText.of(Rule.TOGGLE, "1 11").build())).hasValue(0);
  }

  @Test
  void aLoneCubeIsColouredByItsDiscs() {
    assertThat(shortest(PuzzleText.of(Rule.TWICE, "0").discs("L0", "R0").build())).hasValue(2);
    assertThat(shortest(PuzzleText.of(Rule.TWICE, "0").discs("L0").build())).isEmpty();
  }

  private static String lengths(Rule rule, int fewestRows, int mostRows) {
    return IntStream.rangeClosed(fewestRows, mostRows)
        .mapToObj(rows -> shortest(Puzzle.fresh(rule, rows)))
        .map(length -> length.isPresent() ? Integer.toString(length.getAsInt()) : "-")
        .collect(Collectors.joining(" "));
  }
}
