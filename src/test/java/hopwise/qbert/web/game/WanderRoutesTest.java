package hopwise.qbert.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningService.Shared.class)
class WanderRoutesTest {
  private static final String BALL = "{'path': [{'row': 2, 'col': 2}], 'wander': ['DL', 'dr']}";
  private static final String LEVEL = "'mayWait': true, 'enemies': [" + BALL + "]";

  private final Client client;

  WanderRoutesTest(RunningService service) {
    client = new Client(service.url());
  }

  @Test
  void aSeedMakesTheChoicesAndNeighbouringSeedsMakeEveryOne() {
    List<Integer> columns = columnsAfterThreeTurns("'%d'");

    assertThat(columns).containsOnly(2, 3, 4, 5);
    assertThat(columnsAfterThreeTurns("'%d'")).isEqualTo(columns);
    assertThat(columnsAfterThreeTurns("%d")).isEqualTo(columns);
  }

  @Test
  void withoutASeedTheChoicesDiffer() {
    assertThat(columnsAfterThreeTurns("null").stream().distinct()).hasSizeGreaterThan(1);
  }

  @Test
  void anEggKeepsWanderUntilItHasBegunToChase() {
    String egg =
        "'mayWait': true, 'enemies': [{'path': [{'row': 5, 'col': 3}], 'then': 'CHASE',"
            + " 'wander': ['DL', 'DR']}]";

    JsonNode arrived = verify(egg + ", 'route': 'W'").at("/rest/enemies/0");
    JsonNode hatched = verify(egg + ", 'route': 'W W'").at("/rest/enemies/0");

    assertThat(arrived.path("wander")).isEqualTo(Client.json("['DL', 'DR']"));
    assertThat(hatched.has("wander")).isFalse();
    assertThat(hatched.at("/path/0/row").asInt()).isEqualTo(5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          plan        | {%s}                    | /enemies/0/wander
          jobs        | {%s}                    | /enemies/0/wander
          hints       | {%s}                    | /enemies/0/wander
          solutions   | {%s}                    | /enemies/0/wander
          trace       | {%s}                    | /enemies/0/wander
          model       | {%s}                    | /enemies/0/wander
          certificate | {%s}                    | /enemies/0/wander
          review      | {%s, 'route': 'W'}      | /enemies/0/wander
          batch       | {'requests': [{}, {%s}]} | /requests/1/enemies/0/wander
          picture     | {%s, 'played': 'W'}     | /played
          picture     | {%s, 'route': 'W'}      | /route
          """)
  void whatCannotLeaveThingsToChancePointsToVerify(String route, String body, String pointer) {
    JsonNode problem = client.post("/qbert/" + route, body.formatted(LEVEL)).expect(422).json();

    assertThat(problem.at("/errors/0/pointer").asString()).isEqualTo(pointer);
    assertThat(problem.path("detail").asString()).contains("/qbert/verify");
  }

  private List<Integer> columnsAfterThreeTurns(String seed) {
    return IntStream.range(0, 60)
        .mapToObj(i -> verify(LEVEL + ", 'route': 'W W W', 'seed': " + seed.formatted(i)))
        .map(check -> check.at("/rest/enemies/0/path/0/col").asInt())
        .toList();
  }

  private JsonNode verify(String fields) {
    return client.post("/qbert/verify", "{" + fields + "}").ok();
  }
}
