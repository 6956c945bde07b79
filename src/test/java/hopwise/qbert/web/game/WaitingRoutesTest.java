package hopwise.qbert.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(RunningService.Shared.class)
class WaitingRoutesTest {
  private final Client client;

  WaitingRoutesTest(RunningService service) {
    client = new Client(service.url());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'DL W DR'", "'dlwdr'", "'down left, wait, down right'", "['DL', 'WAIT', 'DR']"})
  void aWaitIsAHopThatTurnsNoCube(String route) {
    JsonNode check = ask("verify", "'rows': 3, 'mayWait': true, 'route': " + route);

    assertThat(check.path("length").asInt()).isEqualTo(3);
    assertThat(check.path("colours")).isEqualTo(Client.json("['0', '10', '010']"));
    assertThat(check.at("/rest/mayWait").asBoolean()).isTrue();
  }

  /**
   * Both cubes below the apex are forbidden for the first hop, so every route begins by waiting.
   */
  @Test
  void everyQuestionFindsTheWait() {
    String level =
        "'rows': 2, 'rule': 'ONCE', 'mayWait': true, 'avoid': ["
            + "{'hop': 0, 'cube': {'row': 1, 'col': 0}}, {'hop': 0, 'cube': {'row': 1, 'col': 1}}]";
    JsonNode onlyWait = Client.json("['WAIT']");

    assertThat(ask("plan", level).at("/hops/0/direction").asString()).isEqualTo("WAIT");
    assertThat(ask("hints", level).at("/hops/0/length").asInt()).isEqualTo(4);
    assertThat(ask("solutions", level).path("routes").valueStream().map(JsonNode::asString))
        .containsExactlyInAnyOrder("W DL UR DR", "W DR UL DL");
    assertThat(ask("batch", "'hints': true, 'requests': [{" + level + "}]").at("/results/0/best"))
        .isEqualTo(onlyWait);
    JsonNode review = ask("review", level + ", 'route': 'W W DL UR DR'");
    assertThat(review.at("/hops/0/best")).isEqualTo(onlyWait);
    assertThat(review.at("/hops/1/lost").asInt()).isEqualTo(1);
    JsonNode step = ask("trace", level + ", 'algorithm': 'DIJKSTRA'").at("/steps/1");
    assertThat(step.path("direction").asString()).isEqualTo("WAIT");
    assertThat(step.path("colours")).isEqualTo(Client.json("['0', '00']"));
  }

  @Test
  void aWaitNeedsMayWait() {
    JsonNode check = ask("verify", "'rows': 3, 'route': 'DL W'");

    assertThat(check.path("reason").asString())
        .isEqualTo("hop 1 (WAIT on row 1, col 0) is not allowed: the position has no mayWait");
    assertThat(check.path("rest").has("mayWait")).isFalse();
  }

  @Test
  void theRestGoesOnRoundAPacesCycle() {
    String guard =
        "'mayWait': true, 'enemies': [{'path': [{'row': 6, 'col': 0}, {'row': 6, 'col': 1}],"
            + " 'then': 'REPEAT', 'pace': [5, 3, 1], 'paceCycle': 2}]";

    JsonNode rest = ask("verify", guard + ", 'route': 'W W W W W W'").at("/rest/enemies/0");

    assertThat(rest.path("pace")).isEqualTo(Client.json("[2, 1, 3]"));
    assertThat(rest.path("paceCycle").asInt()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3})
  void aCycleMustFitItsPace(int cycle) {
    String enemy = "{'path': [{'row': 6, 'col': 0}], 'pace': [2, 1], 'paceCycle': " + cycle + "}";

    assertThat(client.post("/qbert/plan", "{'enemies': [" + enemy + "]}").expect(422).body())
        .contains("has a paceCycle of " + cycle);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/qbert/model", "/qbert/certificate"})
  void waitingChangesNoModelOrCertificate(String path) {
    assertThat(
            client.post(path, "{'rows': 3, 'mayWait': true, 'played': 'DL W'}").expect(200).body())
        .isEqualTo(client.post(path, "{'rows': 3, 'played': 'DL'}").body());
  }

  private JsonNode ask(String route, String fields) {
    return client.post("/qbert/" + route, "{" + fields + "}").ok();
  }
}
