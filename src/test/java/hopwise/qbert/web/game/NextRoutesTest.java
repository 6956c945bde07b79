package hopwise.qbert.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningService.Shared.class)
class NextRoutesTest {
  private static final String BALL =
      "'enemies': [{'path': [{'row': 0, 'col': 0}], 'wander': ['DL', 'DR']}]";

  private final Client client;

  NextRoutesTest(RunningService service) {
    client = new Client(service.url());
  }

  @Test
  void itGivesTheRisksAndLeavesAnIntendedRouteThatHasBecomeRisky() {
    JsonNode answer =
        next(
            "'rows': 4, 'rule': 'ONCE', 'start': {'row': 2, 'col': 0}, 'intended': 'UR DR', "
                + BALL);

    assertThat(answer.path("moves"))
        .isEqualTo(
            Client.json(
                "[{'direction': 'UP_RIGHT', 'risk': 0.5}, {'direction': 'DOWN_LEFT', 'risk': 0.25},"
                    + " {'direction': 'DOWN_RIGHT', 'risk': 0.25}]"));
    assertThat(answer.path("direction").asString()).isIn("DOWN_LEFT", "DOWN_RIGHT");
    assertThat(answer.path("intended").asString()).matches("D[LR] .+");
    assertThat(answer.path("lookahead").asInt()).isEqualTo(16);
    assertThat(answer.path("threats").findValuesAsString("col")).containsExactly("0", "1");
    assertThat(client.get("/actuator/prometheus").body()).contains("kind=\"next\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'colours': ['1', '11']
          'rows': 2, 'start': {'row': 1, 'col': 0}, 'enemies': [{'path': [{'row': 0, 'col': 0}]}]
          """)
  void aFinishedOrTrappedPositionHasNoMove(String position) {
    JsonNode answer = next(position);

    assertThat(answer.path("direction").isNull()).isTrue();
    assertThat(answer.path("intended").asString()).isEmpty();
    assertThat(answer.path("moves")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'intended': 'DL up'    | /intended
          'played': 'DL'         | /played
          'timeLimitMillis': 0   | /timeLimitMillis
          """)
  void aBadFieldIsPointedAt(String field, String pointer) {
    String body = "{'start': {'row': 3, 'col': 1}, %s, %s}".formatted(BALL, field);

    JsonNode problem = client.post("/qbert/next", body).expect(422).json();

    assertThat(problem.at("/errors/0/pointer").asString()).isEqualTo(pointer);
  }

  private JsonNode next(String fields) {
    return client.post("/qbert/next", "{'timeLimitMillis': 60000, " + fields + "}").ok();
  }
}
