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

  private HttpResponse<String> verify(String fields) {
    String request = "{'rows': 3, 'route': 'DL UL', " + fields + "}";
    return service.post("/qbert/verify", request.replace('\'', '"'));
  }
}
