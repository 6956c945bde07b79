package hopwise.hdu3278.web;

import static hopwise.Answers.json;
import static hopwise.Answers.problem;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.web.problem.Problem;
import hopwise.web.problem.ProblemType;
import java.net.http.HttpResponse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningService.Shared.class)
class BoardRoutesTest {
  private static final String BOARD = "['GWGGWW', 'BBBBBW', 'GBBBGW', 'WGGGWW']";

  private final RunningService service;

  BoardRoutesTest(RunningService service) {
    this.service = service;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "['GWGGWW', 'BBBBBW', 'GBBBGW', 'WGGGWW', '']",
        BOARD,
        "'gwggww/bbbbbw/gbbbgw/wgggww'",
        "'GWGGWW-BBBBBW-GBBBGW-WGGGWW'",
        "['G W G G W W', ' b,b,b,b,b,w ', ['G', 'B', 'B', 'B', 'G', 'w'], 'WGGGWW\\r']"
      })
  void aBoardInAnyFormIsSolved(String board) {
    assertThat(json(post("solve", "{'board': " + board + "}")))
        .isEqualTo(
            tree(
                """
                {'distance': 2, 'colour': 'B', 'distances': {'W': 11, 'B': 2, 'G': 9},
                 'moves': [{'direction': 'DOWN', 'index': 0}, {'direction': 'RIGHT', 'index': 2}],
                 'notation': 'D0 R2', 'finalBoard': ['WWGGWW', 'GBBBBW', 'WBBBBG', 'GGGGWW'],
                 'warnings': [], 'best': null}
                """));
  }

  @Test
  void aChosenColourEndsInTheCentre() {
    JsonNode solution = json(post("solve", "{'board': $, 'color': 'g'}"));

    assertThat(solution.get("distance").intValue()).isEqualTo(9);
    assertThat(solution.at("/finalBoard/1").stringValue()).matches(".GGGG.");
  }

  @Test
  void anUnevenBoardIsSolvedWithAWarning() {
    JsonNode solution = json(post("solve", "{'board': 'WWWWWW WWWWWW WWWWWW BBBBBG'}"));

    assertThat(solution.get("distances")).isEqualTo(tree("{'W': 0, 'B': null, 'G': null}"));
    assertThat(solution.at("/warnings/0").stringValue()).contains("18 W, 5 B and 1 G");
  }

  @ParameterizedTest
  @ValueSource(strings = {"null", "'G'"})
  void aBatchWithHintsListsEveryMoveThatLosesNothing(String colour) {
    List<String> boards =
        List.of("$", "'WBWWGW WWBWGW GBGBGB GBBGGB'", "'WWWWWW BGGGGB BGGGGB WWBBBB'");
    String request = "{'boards': %s, 'colour': %s, 'hints': true}".formatted(boards, colour);
    JsonNode results = json(post("batch", request)).get("results");

    for (int i = 0; i < boards.size(); i++) {
      JsonNode hints =
          json(post("hints", "{'board': %s, 'colour': %s}".formatted(boards.get(i), colour)));
      List<String> best =
          hints
              .get("moves")
              .valueStream()
              .filter(move -> move.get("distance").asInt() < hints.get("distance").asInt())
              .map(
                  move -> move.get("direction").asString().charAt(0) + move.get("index").asString())
              .toList();
      assertThat(results.get(i).get("best").stringValue()).isEqualTo(String.join(" ", best));
    }
    assertThat(results.get(0).get("best").stringValue()).isNotEmpty();
    assertThat(results.get(2).get("best").stringValue()).as("of a solved board").isEmpty();
  }

  @Test
  void aBatchGivesEachBoardsSolutionInOrder() {
    String hardest = "'WBWWGW WWBWGW GBGBGB GBBGGB'";

    assertThat(json(post("batch", "{'boards': [" + hardest + ", $]}")).get("results"))
        .containsExactly(
            json(post("solve", "{'board': " + hardest + "}")), json(post("solve", "{'board': $}")));
    assertThat(json(post("batch", "{'boards': []}"))).isEqualTo(tree("{'results': []}"));
  }

  @Test
  void hintsPutTheBestOfTwentyMovesFirst() {
    JsonNode hints = json(post("hints", "{'board': $}"));

    assertThat(hints.get("distance").intValue()).isEqualTo(2);
    assertThat(hints.get("moves"))
        .hasSize(20)
        .startsWith(tree("{'direction': 'DOWN', 'index': 0, 'distance': 1}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'D0 R2' | true | true | 2
          'd0r2' | true | true | 2
          ' Down 0, right2.' | true | true | 2
          ['D0', {'direction': 'right', 'index': 2}] | true | true | 2
          'U2.D2.D0.R2' | true | false | 4
          'D0 R2 U2' | false | false | 3
          'D0 L2' | false | false | 2
          '' | false | false | 0
          [] | false | false | 0
          """)
  void movesInAnyFormAreVerified(String moves, boolean solved, boolean optimal, int length) {
    VerifyAnswer verdict =
        JsonMapper.shared()
            .treeToValue(
                json(post("verify", "{'board': $, 'moves': " + moves + "}")), VerifyAnswer.class);

    assertThat(verdict)
        .isEqualTo(new VerifyAnswer(solved, optimal, length, 2, verdict.finalBoard()));
  }

  @Test
  void aChosenColourHoldsForHintsVerdictsAndBatches() {
    JsonNode grey = json(post("solve", "{'board': $, 'colour': 'G'}"));
    String moves = "'moves': '" + grey.get("notation").stringValue() + "'";

    assertThat(
            json(post("hints", "{'board': $, 'colour': 'G'}")).at("/moves/0/distance").intValue())
        .isEqualTo(8);
    assertThat(json(post("batch", "{'boards': [$], 'color': 'G'}")).get("results"))
        .containsExactly(grey);
    assertThat(
            json(post("verify", "{'board': $, 'colour': 'G', " + moves + "}"))
                .get("optimal")
                .booleanValue())
        .isTrue();
    assertThat(json(post("verify", "{'board': $, " + moves + "}")).get("optimal").booleanValue())
        .isFalse();
    assertThat(
            json(post("verify", "{'board': $, 'colour': 'G', 'moves': 'D0 R2'}"))
                .get("solved")
                .booleanValue())
        .isFalse();
  }

  @Test
  void aReviewGradesEachMoveUntilTheBoardIsSolved() {
    assertThat(json(post("review", "{'board': $, 'moves': 'U0 D0 U5 D0 R2 L1'}")))
        .isEqualTo(
            tree(
                """
                {'optimalLength': 2, 'length': 6, 'solvedAt': 5, 'proved': true, 'moves': [
                  {'direction': 'UP', 'index': 0, 'remaining': 3, 'lost': 2, 'best': ['D0', 'D4']},
                  {'direction': 'DOWN', 'index': 0, 'remaining': 2, 'lost': 0,
                   'best': ['L0', 'R0', 'R2', 'U0', 'D0', 'D4']},
                  {'direction': 'UP', 'index': 5, 'remaining': 2, 'lost': 1, 'best': ['D0', 'D4']},
                  {'direction': 'DOWN', 'index': 0, 'remaining': 1, 'lost': 0, 'best': ['D0', 'D4']},
                  {'direction': 'RIGHT', 'index': 2, 'remaining': 0, 'lost': 0, 'best': ['R2']}]}
                """));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'board': $, 'moves': '' | 2 | null | 0
          'board': $, 'moves': 'D0 R2', 'colour': 'G' | 9 | null | 2
          'board': 'WWWWWW WWWWWW WWWWWW BBBBBG', 'moves': 'D1' | 0 | 0 | 0
          """)
  void aReviewSaysWhetherAndWhenTheBoardWasSolved(
      String fields, int optimal, String solvedAt, int graded) {
    JsonNode review = json(post("review", "{" + fields + "}"));

    assertThat(review.get("optimalLength").intValue()).isEqualTo(optimal);
    assertThat(review.get("solvedAt")).isEqualTo(tree(solvedAt));
    assertThat(review.get("moves")).hasSize(graded);
  }

  @Test
  void solutionsAreCountedAndTheFirstTenListed() {
    assertThat(json(post("solutions", "{'board': $}")))
        .isEqualTo(
            tree(
                "{'distance': 2, 'count': '2', 'complete': true, 'solutions': ['D0 R2', 'D4 R1']}"));
    assertThat(json(post("solutions", "{'board': $, 'colour': 'W'}")).get("solutions")).hasSize(10);
    assertThat(json(post("solutions", "{'board': $, 'colour': 'W', 'limit': 3}")).get("solutions"))
        .hasSize(3);
  }

  @Test
  void aTextSeedKeepsItsBoardsAndItsNumberGivesThemToo() {
    JsonNode drawn = json(service.get("/hdu3278/random?distance=4&count=2&seed=2026-12-25"));

    assertThat(drawn)
        .isEqualTo(
            tree(
                """
        {'board': ['GBWWWG', 'GWBWWG', 'WGBBBG', 'GBWBBG'], 'distance': 4,
         'seed': 7237807095926417, 'boards': [['GBWWWG', 'GWBWWG', 'WGBBBG', 'GBWBBG'],
         ['WGBBGW', 'GWBGBW', 'GBGWBW', 'GBWBGW']]}
        """));
    assertThat(json(service.get("/hdu3278/random?distance=4&count=2&seed=" + drawn.get("seed"))))
        .isEqualTo(drawn);
  }

  @Test
  void aContestFileHoldsTheSameBoardsAndTheJudgeReadsIt() {
    String path = "/hdu3278/random?distance=9&count=2&seed=monday";
    String file = service.get(path, "Accept", "text/plain").body();
    JsonNode boards = json(service.get(path)).get("boards");

    assertThat(file.lines()).hasSize(9).startsWith("2").endsWith(boards.at("/1/3").stringValue());
    assertThat(service.post("/hdu3278/judge", file).body()).isEqualTo("Case 1: 9\nCase 2: 9\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"*/*", "application/json, text/plain, */*", "text/plain; q=0.5, application/json"})
  void aClientThatDoesNotPreferTextGetsItsBoardAsJson(String accept) {
    String path = "/hdu3278/random?seed=1";

    assertThat(json(service.get(path, "Accept", accept))).isEqualTo(json(service.get(path)));
  }

  @Test
  void aRandomBoardsSeedGivesItAgain() {
    JsonNode drawn = json(service.get("/hdu3278/random?distance=9"));

    assertThat(drawn.get("distance").intValue()).isEqualTo(9);
    assertThat(json(service.get("/hdu3278/random?distance=9&seed=" + drawn.get("seed"))))
        .isEqualTo(drawn);
  }

  @Test
  void theTableIsAByteAMask() {
    JsonNode table = json(service.get("/hdu3278/table"));

    assertThat(table.get("entries").intValue()).isEqualTo(1 << 24);
    assertThat(table.get("bytes").intValue()).isEqualTo(1 << 24);
    assertThat(table.get("histogram")).hasSize(13);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          solve | {} | MALFORMED_REQUEST | /board | lacks the field 'board'
          solve | {'bord': $} | MALFORMED_REQUEST | /bord | did you mean 'board'?
          solve | {'board': 7} | MALFORMED_REQUEST | /board | must be an array of rows or a string, not 7
          solve | {'board': ['WWWWWW', null]} | MALFORMED_REQUEST | /board/1 | not null
          solve | {'board': [['W', 1]]} | MALFORMED_REQUEST | /board/0/1 | must be a string, not 1
          solve | {'board': $, 'colour': 'W', 'color': 'W'} | MALFORMED_REQUEST | /color | twice
          solve | {'board': $, 'colour': 'red'} | MALFORMED_REQUEST | /colour | use one of W, B, G
          solve | {'board': ['WBGW', 'WBGW', 'WBGW', 'WBGW', 'WBGW', 'WBGW']} | INVALID_PUZZLE | /board | has 6 rows
          solve | {'board': ['WWWWWW', 'WWWWWW', 'WWWWW', 'WWWWWW']} | INVALID_PUZZLE | /board/2 | row 2 has 5 cells; a row has 6
          solve | {'board': ['WWWWWW', ['W', 'WW']]} | INVALID_PUZZLE | /board/1/1 | row 1, column 1 has 2 letters
          solve | {'board': 'WWWWWW WWWWWW WWWWWW WWWWWB', 'colour': 'B'} | INVALID_PUZZLE | /colour | B cannot fill the centre
          batch | {'boards': [$, null]} | MALFORMED_REQUEST | /boards/1 | not null
          batch | {'boards': [$, 'WWWWWX']} | INVALID_PUZZLE | /boards/1 | in board 1, row 0 has 'X'
          batch | {'boards': [$, ['WWWWWW', 'W', 'W', 'W']]} | INVALID_PUZZLE | /boards/1/1 | in board 1, row 1 has 1 cell;
          batch | {'boards': [$, 'WWWWWW WWWWWW WWWWWW WWWWWB'], 'colour': 'B'} | INVALID_PUZZLE | /boards/1 | in board 1, B cannot fill the centre
          review | {'board': 'WWWWWW WWWWWW WWWWWW WWWWWB', 'colour': 'B', 'moves': ''} | INVALID_PUZZLE | /colour | B cannot fill the centre
          solutions | {'board': $, 'limit': 1001} | INVALID_PUZZLE | /limit | must be 0 to 1000
          solutions | {'board': $, 'limit': -1} | INVALID_PUZZLE | /limit | must be 0 to 1000
          picture | {'board': $, 'moves': 'L4'} | INVALID_PUZZLE | /moves | the rows are 0 to 3
          verify | {'board': $, 'moves': 'U5 L4'} | INVALID_PUZZLE | /moves | at move 1, LEFT moves a row, and the rows are 0 to 3
          verify | {'board': $, 'moves': 'L1 X2'} | INVALID_PUZZLE | /moves | at move 1, 'X2' does not start with a move
          verify | {'board': $, 'moves': 'L4294967297'} | INVALID_PUZZLE | /moves | does not start with a move
          verify | {'board': $, 'moves': ['L1', {'direction': 'UP', 'index': 6}]} | INVALID_PUZZLE | /moves/1/index | the columns are 0 to 5
          verify | {'board': $, 'moves': [{'direction': 'UP'}]} | MALFORMED_REQUEST | /moves/0/index | lacks the field 'index'
          """)
  void aBadBodyIsRefusedWithItsCauseAndPointer(
      String route, String body, ProblemType type, String pointer, String detail) {
    Problem problem = problem(post(route, body), type);

    assertThat(problem.detail()).contains(detail);
    assertThat(problem.errors()).extracting(Problem.FieldError::pointer).containsExactly(pointer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          distance=10 | INVALID_PUZZLE | need 0 to 9 moves
          distance=-1 | INVALID_PUZZLE | need 0 to 9 moves
          count=0 | INVALID_PUZZLE | must be 1 to 1000
          count=1001 | INVALID_PUZZLE | must be 1 to 1000
          distance=2.5 | MALFORMED_REQUEST | distance must be a whole number, not '2.5'
          distnace=3 | MALFORMED_REQUEST | did you mean 'distance'?
          seed=1&seed=2 | MALFORMED_REQUEST | 'seed' twice
          """)
  void aBadQueryIsRefusedWithItsCause(String query, ProblemType type, String detail) {
    assertThat(problem(service.get("/hdu3278/random?" + query), type).detail()).contains(detail);
  }

  /** Takes JSON in single quotes, with {@code $} for {@link #BOARD}. */
  private HttpResponse<String> post(String route, String body) {
    return service.post("/hdu3278/" + route, body.replace("$", BOARD).replace('\'', '"'));
  }

  private static JsonNode tree(String json) {
    return JsonMapper.shared().readTree(json.replace('\'', '"'));
  }
}
