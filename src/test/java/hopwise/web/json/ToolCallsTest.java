package hopwise.web.json;

import static hopwise.Answers.json;
import static hopwise.Answers.problem;
import static hopwise.web.problem.ProblemType.INVALID_PUZZLE;
import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;
import static java.net.http.HttpRequest.BodyPublishers.noBody;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A tool-calling client fills in every property, or sends nothing at all. */
@ExtendWith(RunningService.Shared.class)
class ToolCallsTest {
  private final RunningService service;

  ToolCallsTest(RunningService service) {
    this.service = service;
  }

  @Test
  void aPostWithNoBodyAndNoTypeIsAnEmptyObject() {
    assertThat(json(service.send("POST", "/qbert/plan", noBody())).get("length").asInt())
        .isEqualTo(36);
    assertThat(problem(service.send("POST", "/hdu3278/solve", noBody()), MALFORMED_REQUEST))
        .isEqualTo(problem(service.post("/hdu3278/solve", "{}"), MALFORMED_REQUEST));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'end': {'row': null, 'col': null}, 'start': {}                    | 'end': null
          'played': ''                                                      | 'played': null
          'played': []                                                      | 'played': null
          'avoid': [{'hop': null, 'cube': {'x': null}}]                     | 'avoid': null
          'discs': [{'side': null, 'at': {}}, {'side': 'LEFT', 'row': 1}]   | 'discs': [{'side': 'LEFT', 'row': 1}]
          'discs': [{'side': 'LEFT', 'row': 1, 'at': {'row': null}}]        | 'discs': [{'side': 'LEFT', 'row': 1}]
          'discs': [{'side': 'LEFT', 'row': 1, 'at': {'row': 0, 'col': -1}}] | 'discs': [{'side': 'LEFT', 'row': 1}]
          """)
  void aFilledInRequestIsThePlainOne(String filled, String plain) {
    assertThat(json(verify(filled))).isEqualTo(json(verify(plain)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'side': 'RIGHT', 'row': 1", "'side': 'LEFT', 'row': 2", "'row': 0"})
  void aDiscThatNamesTwoPlacesIsRefused(String other) {
    String disc = "'discs': [{" + other + ", 'at': {'row': 0, 'col': -1}}]";

    assertThat(problem(verify(disc), INVALID_PUZZLE).detail())
        .isEqualTo(
            "in discs[0], 'at' names the LEFT disc on row 1, but 'side' or 'row' names another");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'discs': [{}, {'side': 'RIGHT', 'row': 99}]                | /discs/1
          'discs': [{}, {'side': 'RIGHT'}]                           | /discs/1/row
          'avoid': [{}, {}, {'hop': -1, 'cube': {'row': 1, 'col': 0}}] | /avoid/2
          'enemies': [{}, {'path': [{'row': 0, 'col': 0}]}]          | /enemies/1
          'enemies': [{}, {'path': [{}, {}, {'row': 1}]}]            | /enemies/1/path/2
          """)
  void aPointerGivesTheIndexAsItWasSent(String fields, String pointer) {
    assertThat(verify(fields).body()).contains("\"pointer\":\"" + pointer + "\"");
  }

  @Test
  void aLeftOutEnemyKeepsItsIndexAndCountsTowardsNoLimit() {
    String away = "{'path': [{}, {'row': 2, 'col': 2}], 'pace': [9]}, ";
    String enemies =
        "{}, " + away.repeat(7) + "{'path': null}, {'path': [{'row': 1, 'col': 0}]}, {}";

    JsonNode check = json(verify("'enemies': [" + enemies + "]"));

    assertThat(check.path("caughtBy").asInt()).isEqualTo(9);
    assertThat(check.at("/rest/enemies")).hasSize(10);
    assertThat(check.at("/rest/enemies/1/path")).hasSize(1);
    assertThat(json(verify("'enemies': " + check.at("/rest/enemies")))).isEqualTo(check);
    assertThat(problem(verify("'enemies': [" + away + enemies + "]"), INVALID_PUZZLE).detail())
        .isEqualTo("enemies has 9 entries; the limit is 8");
  }

  private HttpResponse<String> verify(String fields) {
    String request = "{'rows': 3, 'route': 'DL UL', " + fields + "}";
    return service.post("/qbert/verify", request.replace('\'', '"'));
  }
}
