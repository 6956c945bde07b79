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
class EnemyRoutesTest {
  private static final String LEVEL =
      """
      'rows': 4, 'rule': 'ONCE', 'enemies': [
        {'path': [{'row': 1, 'col': 1}, {'row': 2, 'col': 2}]},
        {'path': [{'row': 3, 'col': 1}], 'then': 'CHASE', 'pace': [3]}]
      """;

  private final Client client;

  EnemyRoutesTest(RunningService service) {
    client = new Client(service.url());
  }

  @Test
  void playedAndRestBothMoveTheEnemiesWhichKeepTheirNumbers() {
    JsonNode rest = ask("verify", LEVEL + ", 'route': 'DL UR'").path("rest");

    JsonNode hops = ask("plan", LEVEL + ", 'played': 'DL UR'").path("hops");

    assertThat(client.post("/qbert/plan", rest.toString()).ok().path("hops")).isEqualTo(hops);
    assertThat(hops.at("/0/enemies/0").toString()).isEqualTo("{\"at\":null,\"gone\":true}");
    assertThat(hops.at("/0/enemies/1/at/row").asInt()).isEqualTo(2);
  }

  @Test
  void aCaptureNamesItsEnemyAndThePictureCountsItsHopFromOne() {
    String attempt = LEVEL + ", 'route': 'DL DL'";
    assertThat(ask("verify", attempt).path("caughtBy").isNull()).isTrue();

    JsonNode check = ask("verify", LEVEL + ", 'route': 'DL DL DR'");
    String picture = client.post("/qbert/picture", "{" + LEVEL + ", 'route': 'DL DL DR'}").body();

    assertThat(check.path("caughtBy").asInt()).isEqualTo(1);
    assertThat(check.path("reason").asString()).startsWith("hop 2 ");
    assertThat(picture).contains("Hop 3 ", "class=\"mover\"");
  }

  @Test
  void aGuardThatNeverLeavesIsBlamedByPlansHintsAndJobs() {
    String guarded =
        "'rows': 3, 'rule': 'ONCE', 'enemies': [{'path': [{'row': 2, 'col': 2}], 'then': 'REPEAT'}]";
    String id = client.post("/qbert/jobs", "{" + guarded + "}").json().path("id").asString();

    for (JsonNode answer :
        new JsonNode[] {ask("plan", guarded), ask("hints", guarded), client.awaitEnd(id)}) {
      assertThat(answer.path("status").asString()).isEqualTo("NO_ROUTE");
      assertThat(answer.path("reason").asString()).contains("can never be reached alive");
      assertThat(answer.at("/reasonCube/col").asInt()).isEqualTo(2);
    }
  }

  @Test
  void aTraceShowsEachStepsColoursAndItsParent() {
    JsonNode trace = ask("trace", "'rows': 2, 'algorithm': 'ASTAR_COUNT', 'limit': 2");

    assertThat(trace.path("notation").asString()).isEqualTo("DL UR DR");
    assertThat(trace.path("layers").toString()).isEqualTo("[{\"f\":3,\"expanded\":4}]");
    assertThat(trace.path("steps")).hasSize(2);
    assertThat(trace.at("/steps/1/parent").asInt(-1)).isZero();
    assertThat(trace.at("/steps/1/colours").toString()).isEqualTo("[\"0\",\"10\"]");
  }

  @Test
  void aTraceSaysWhatStoppedIt() {
    JsonNode trace = ask("trace", "'algorithm': 'DIJKSTRA', 'timeLimitMillis': 1");

    assertThat(trace.path("complete").asBoolean()).isFalse();
    assertThat(trace.path("stoppedBy").asString()).isEqualTo("TIME");
    assertThat(ask("trace", "'rows': 2").get("stoppedBy").isNull()).isTrue();
  }

  @Test
  void aTraceSuggestsOnlyTheAlgorithmsThatItTakes() {
    assertThat(client.post("/qbert/trace", "{'algorithm': 'BFS'}").expect(400).body())
        .contains("DIJKSTRA", "ASTAR_NEAREST")
        .doesNotContain("AUTO", "SWEEP", "GREEDY");
    assertThat(client.post("/qbert/plan", "{'algorithm': 'BFS'}").body()).contains("SWEEP");
  }

  @Test
  void aBriefBatchHasItsRoutesOnlyAsNotation() {
    JsonNode result = ask("batch", "'brief': true, 'requests': [{'rows': 2}]").at("/results/0");

    assertThat(result.get("hops")).isEmpty();
    assertThat(result.path("notation").asString()).hasSize("DL UR DR".length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          trace       | 'algorithm': 'SWEEP' | /algorithm
          trace       | 'weight': 11         | /weight
          trace       | 'offset': -1         | /offset
          trace       | 'limit': 10001       | /limit
          model       | 'enemies': [{'path': [{'row': 1, 'col': 1}]}] | /enemies
          certificate | 'enemies': [{'path': [{'row': 1, 'col': 1}]}] | /enemies
          """)
  void whatARouteCannotDoIsRefused(String route, String fields, String pointer) {
    JsonNode problem = client.post("/qbert/" + route, "{" + fields + "}").json();

    assertThat(problem.path("status").asInt()).isEqualTo(422);
    assertThat(problem.at("/errors/0/pointer").asString()).isEqualTo(pointer);
  }

  @Test
  void aListThatIsTooLongIsRefusedThoughItOnlyRepeatsItself() {
    String place = "{'row': 1, 'col': 1}";
    String path = "'then': 'REPEAT', 'path': [" + (place + ",").repeat(200) + place + "]";
    String pace = "'path': [" + place + "], 'pace': [" + "1,".repeat(200) + "1]";

    for (String enemy : new String[] {path, pace}) {
      assertThat(client.post("/qbert/plan", "{'enemies': [{" + enemy + "}]}").expect(422).body())
          .contains("has 201 ", "the limit is 1 to 200");
    }
  }

  @Test
  void coloursWithFarTooManyCubesAreRefusedBeforeTheyAreSplit() {
    String colours = "{'colours': '" + "0 ".repeat(100_000) + "'}";

    assertThat(client.post("/qbert/plan", colours).expect(422).body())
        .contains("in colours, there are 100000 cubes; a pyramid has at most 24 rows");
  }

  private JsonNode ask(String route, String fields) {
    return client.post("/qbert/" + route, "{" + fields + "}").ok();
  }
}
