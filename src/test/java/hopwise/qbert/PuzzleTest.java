package hopwise.qbert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
  private final PuzzleText holed = PuzzleText.of(Rule.ONCE, "0 00 ..0");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          L2  | the LEFT disc on row 2 has no cube to board from: row 2, col 0 is missing
          R3  | the RIGHT disc on row 3 has no cube to board from: the rows are 0 to 2
          3,1 | the disc at row 3, col 1 has no cube to board from: none is one hop away
          1,1 | the disc at row 1, col 1 is on a cube; a disc floats in a hole or outside the pyramid
          0,1 | the RIGHT disc on row 1 is given twice; a place holds one disc
          """)
  void aDiscNeedsAnEmptyPlaceOfItsOwnBesideACube(String disc, String message) {
    assertThatThrownBy(holed.discs("R1", disc)::build).hasMessage(message);
  }

  @Test
  void discsMustLandOnACube() {
    assertThatThrownBy(holed.discsLandOn(2, 0)::build)
        .hasMessage("discsLandOn (row 2, col 0) is on a missing cube");
  }

  @ParameterizedTest
  @CsvSource({
    "1000, 0, an enemy's hop is 1000; the limit is 0 to 999",
    "-1, 0, an enemy's hop is -1; the limit is 0 to 999",
    "0, 3, 'the enemy at hop 0 (row 3, col 0) is outside the pyramid of 3 rows'"
  })
  void anEnemyNeedsACubeAndAnEarlyHop(int hop, int row, String message) {
    assertThatThrownBy(holed.avoid(hop, row, 0)::build).hasMessage(message);
  }

  @Test
  void theOrderOfEnemiesMakesNoDifference() {
    Puzzle one =
        PuzzleText.fresh(Rule.ONCE, 2).avoid(0, 1, 0).avoid(1, 0, 0).avoid(0, 1, 0).build();

    assertThat(PuzzleText.fresh(Rule.ONCE, 2).avoid(1, 0, 0).avoid(0, 1, 0).build()).isEqualTo(one);
  }
}
