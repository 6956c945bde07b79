package hopwise.qbert.web;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** How positions and routes are read. {@code verify} shows what was understood. */
@ExtendWith(RunningService.Shared.class)
class PlanRequestTest {
  private final Client client;

  PlanRequestTest(RunningService service) {
    client = new Client(service.url());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "['0', '01', '1.0', '']",
        "['0', '01', '1.0']",
        "['  0', ' 0 1', '1 . 0']",
        "['0', '0,1', '1|.|0']",
        "[['0'], ['0', '1'], ['1', '.', '0']]",
        "[[0], [0, 1], [1, '.', 0]]",
        "'0\\n01\\n1.0'",
        "'\\ufeff\\r\\n    0\\r\\n  0 \\u00a0 1\\r\\n\\r\\n1\\t.\\t0 \\r\\n'",
        "'0\\r01\\r1.0'",
        "'0/01/1.0'",
        "'0-01-1.0'",
        "'0 - 01 - 1.0'",
        "'0 | 0 1 | 1 . 0'",
        "'0, 01, 1.0'",
        "'0 0 1 1 . 0'",
        "'0011.0'"
      })
  void aPyramidIsReadAsPeopleTypeIt(String typed) {
    for (String field : new String[] {"colours", "colors"}) {
      JsonNode seen = verify("{'%s': %s, 'route': ''}".formatted(field, typed));
      assertThat(seen.path("colours")).isEqualTo(Client.json("['0', '01', '1.0']"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'DL UR DR'",
        "'dl,ur, dr'",
        "'DL.UR.DR.'",
        "'DLURDR'",
        "' down_left\\nUp-Right down right '",
        "['DOWN_LEFT', 'ur', ' DownRight ']"
      })
  void aRouteIsReadAsPeopleTypeIt(String typed) {
    JsonNode seen = verify("{'rows': 2, 'rule': 'once', 'route': %s}".formatted(typed));
    assertThat(seen.path("solved").asBoolean()).isTrue();
    assertThat(seen.path("length").asInt()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'row': 3, 'col': 1}",
        "{'x': 1, 'y': -3, 'z': 2}",
        "{'row': 3, 'col': 1, 'x': 1, 'y': -3, 'z': 2}"
      })
  void aCubeIsReadInEitherCoordinatesAndAnsweredInBoth(String cube) {
    assertThat(verify("{'start': %s, 'route': []}".formatted(cube)).path("position"))
        .isEqualTo(Client.json("{'row': 3, 'col': 1, 'x': 1, 'y': -3, 'z': 2}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'rows': 25}                                | 422 | /rows            | limit is 1 to 24
          {'rows': 7.5}                               | 400 | /rows            | whole number
          {'rows': 3, 'colours': ['0', '00']}         | 422 | /rows            | colours has 2 rows
          {'rule': 'ONCE', 'level': 3}                | 422 | /level           | has the rule TOGGLE
          {'level': 10}                               | 422 | /level           | levels 1 to 9
          {'colours': []}                             | 422 | /colours         | has 0 rows
          {'colours': ['0', '0']}                     | 422 | /colours/1       | row 1 has 1 cube;
          {'colors': ['0', '02']}                     | 422 | /colors/1        | is colour 2
          {'colours': '0/02'}                         | 422 | /colours         | row 1, col 1
          {'colours': '0/0x'}                         | 422 | /colours         | is 'x'
          {'colours': '0000'}                         | 422 | /colours         | 4 cubes make no pyramid
          {'colours': [[0], [0, 10]]}                 | 422 | /colours/1/1     | one character
          {'colours': [[0], [0, 0.5]]}                | 400 | /colours/1/1     | a digit
          {'colours': ['0', null]}                    | 400 | /colours/1       | must be a string
          {'colours': 0}                              | 400 | /colours         | array of rows
          {'colours': ['0'], 'colors': ['0']}         | 400 | /colors          | twice
          {'colours': ['.', '00']}                    | 422 | /start           | missing cube
          {'colours': '0 -1 0'}                       | 422 | /colours         | is '-'
          {'discs': [{'at': {'row': 1, 'col': 0}}]}   | 422 | /discs/0         | is on a cube
          {'discs': [{'at': {'row': 1, 'col': 5}}]}   | 422 | /discs/0         | no cube to board
          {'discs': [{'at': {'row': 7}}]}             | 400 | /discs/0/at      | discs[0].at needs
          {'discs': [{'row': 1, 'at': {'row': 7, 'col': 0}}]} | 422 | /discs/0/at | names another
          {'discs': [{'row': 1}]}                     | 400 | /discs/0/side    | lacks
          {'discs': [{'side': 'LEFT', 'row': 2}, {'at': {'row': 1, 'col': -1}}]} | 422 | /discs/1 | given twice
          {'discsLandOn': {'row': 9, 'col': 0}}       | 422 | /discsLandOn     | outside
          {'avoid': [{'hop': 1000, 'cube': {'row': 0, 'col': 0}}]} | 422 | /avoid/0 | 0 to 999
          {'enemies': [{'path': []}]} | 422 | /enemies/0 | 1 to 200
          {'enemies': [{'path': [{'row': 0, 'col': 0}]}]} | 422 | /enemies/0 | cube (row 0, col 0) at the start
          {'enemies': [{'path': [{'row': 1, 'col': 0}], 'pace': [2, 0]}]} | 422 | /enemies/0 | from 1 to 1000
          {'enemies': [{'path': [{'row': 7, 'col': 0}], 'then': 'CHASE'}]} | 422 | /enemies/0 | cannot chase
          {'enemies': [{'path': [{'row': 1}]}]} | 400 | /enemies/0/path/0 | needs row and col
          {'rows': 2, 'enemies': [{'path': [{'row': 1, 'col': 0}], 'steps': ['-']}]} | 422 | /enemies/0/steps | it needs 3
          {'rows': 2, 'enemies': [{'path': [{'row': 1, 'col': 0}], 'steps': ['- - -', '- -', '']}]} | 422 | /enemies/0/steps/1 | has 2 words
          {'rows': 2, 'enemies': [{'path': [{'row': 1, 'col': 0}], 'steps': ['- - UL', '', '']}]} | 422 | /enemies/0/steps/0 | leaves the cubes
          {'rows': 2, 'enemies': [{'path': [{'row': 1, 'col': 0}], 'steps': ['- up -', '', '']}]} | 422 | /enemies/0/steps/0 | a word is UL
          {'avoid': [{'hop': 1, 'cube': {'row': 7, 'col': 0}}]} | 422 | /avoid/0 | outside
          {'avoid': [{'hop': 1, 'cube': {'row': 1, 'col': 0, 'z': 0}}]} | 422 | /avoid/0/cube/z | make it 1
          {'played': 'DL UL'}                         | 422 | /played          | hop 1 (UP_LEFT
          {'played': ['DL', 'left']}                  | 422 | /played/1        | hop 1 is 'left'
          {'target': '1'}                             | 422 | /target          | without quotes
          {'target': 2}                               | 422 | /target          | colours 0 to 1
          {'target': -1}                              | 422 | /target          | colours 0 to 1
          {'target': 4294967297}                      | 400 | /target          | out of range
          {'target': true}                            | 400 | /target          | whole number
          {'target': ['1', '11']}                     | 422 | /target          | the pyramid has 7
          {'rows': 2, 'target': ['1', '1.']}          | 422 | /target/1        | not missing
          {'start': {'row': 2}}                       | 400 | /start           | row and col
          {'start': {'x': 1, 'y': 1, 'z': 1}}         | 422 | /start           | add up to 3
          {'end': {'row': 2, 'col': 1, 'x': 2}}       | 422 | /end/x           | make it 1
          {'end': {'row': 7, 'col': 0}}               | 422 | /end             | outside
          {'discs': [{'side': 'LEFT'}]}               | 400 | /discs/0/row     | lacks
          {'discs': [{'side': 'LEFT', 'row': 7}]}     | 422 | /discs/0         | no cube to board
          {'discs': [{'side': 'LEFT', 'row': 2}, {'side': 'left', 'row': 2}]} | 422 | /discs/1 | given twice
          {'colours': '0/0.', 'discs': [{'side': 'RIGHT', 'row': 1}]} | 422 | /discs/0 | row 1, col 1 is missing
          {'colours': './00', 'start': {'row': 1, 'col': 0}, 'discs': [{'side': 'LEFT', 'row': 1}]} | 422 | /discs/0 | no apex
          {'colours': '0/0.', 'end': {'row': 1, 'col': 1}} | 422 | /end | missing cube
          {'colours': ['0', '?0']}                    | 422 | /colours/1       | only a target
          {'rows': 2, 'target': ['1', '12']}          | 422 | /target/1        | is colour 2
          {'timeLimitMillis': 0}                      | 422 | /timeLimitMillis | at least 1
          {'route': 'DL'}                             | 400 | /route           | unknown field
          """)
  void aBadRequestIsRefusedWithItsCauseAndPlaceOnEveryRoute(
      String body, int status, String pointer, String cause) {
    for (String path : new String[] {"/qbert/plan", "/qbert/hints", "/qbert/jobs"}) {
      assertRefused(client.post(path, body).expect(status).json(), pointer, cause);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {}                           | 400 | /route   | lacks
          {'route': '', 'played': 'DL'} | 422 | /played  | cannot go with route
          {'route': 3}                 | 400 | /route   | a string
          {'route': ['DL', 3]}         | 400 | /route/1 | a direction
          {'route': 'DL DRX UR'}       | 422 | /route   | hop 1 is 'DRX'
          {'route': 'DL down'}         | 422 | /route   | hop 1 is 'down'
          {'route': ['DL', 'DL DR']}   | 422 | /route/1 | hop 1 is 'DL DR'
          {'route': ['DL', '']}        | 422 | /route/1 | hop 1 is ''
          """)
  void aBadRouteIsRefusedWithItsCauseAndPlace(
      String body, int status, String pointer, String cause) {
    assertRefused(client.post("/qbert/verify", body).expect(status).json(), pointer, cause);
  }

  @Test
  void aRouteMayHaveTenThousandHopsAndNoMore() {
    String most = "DL UR ".repeat(5000);
    assertThat(verify("{'route': '" + most + "'}").path("legal").asBoolean()).isTrue();
    JsonNode problem =
        client.post("/qbert/verify", "{'route': '" + most + "DL'}").expect(413).json();
    assertRefused(problem, "/route", "10000");
  }

  private JsonNode verify(String body) {
    return client.post("/qbert/verify", body).ok();
  }

  private static void assertRefused(JsonNode problem, String pointer, String cause) {
    assertThat(problem.at("/errors/0/pointer").asString()).isEqualTo(pointer);
    assertThat(problem.path("detail").asString()).contains(cause);
  }
}
