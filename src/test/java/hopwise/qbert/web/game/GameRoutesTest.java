package hopwise.qbert.web.game;

import static hopwise.qbert.web.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(RunningService.Shared.class)
class GameRoutesTest {
  private final Client client;

  GameRoutesTest(RunningService service) {
    client = new Client(service.url());
  }

  @Test
  void aReviewStopsBeforeAnIllegalHopAndSaysWhy() {
    JsonNode review =
        client
            .post(
                "/qbert/review",
                "{'rows': 2, 'route': 'DL UR DR', 'avoid': [{'hop': 2, 'cube': {'row': 1, 'col': 1}}]}")
            .ok();

    assertThat(review.path("hops")).hasSize(2);
    assertThat(review.path("failedHop").asInt()).isEqualTo(2);
    assertThat(review.path("reason").asString()).contains("meets an enemy");
    assertThat(review.path("solvedAt").isNull()).isTrue();
  }

  @Test
  void onceNoRouteIsLeftAHopHasNeitherRemainingNorLost() {
    String request = "{'rule': 'TWICE', 'colours': '1/00', 'target': '2/11', 'route': 'DL UR DL'}";

    assertThat(client.post("/qbert/review", request).ok().at("/hops/2"))
        .isEqualTo(
            json(
                "{'direction': 'DOWN_LEFT', 'remaining': null, 'lowerBound': null, 'lost': null,"
                    + " 'best': ['DOWN_RIGHT'], 'proved': true}"));
  }

  @Test
  void whatTheTimeLimitLeavesOpenIsMarked() {
    String slow = "'algorithm': 'DIJKSTRA', 'timeLimitMillis': 20";

    JsonNode review = client.post("/qbert/review", "{'route': 'DL', " + slow + "}").ok();
    JsonNode solutions = client.post("/qbert/solutions", "{" + slow + "}").ok();
    JsonNode batch =
        client.post("/qbert/batch", "{'hints': true, 'requests': [{" + slow + "}]}").ok();

    assertThat(
            List.of(
                review.path("proved"),
                review.at("/hops/0/proved"),
                solutions.path("complete"),
                batch.path("proved"),
                batch.at("/results/0/bestComplete")))
        .containsOnly(json("false"));
    assertThat(List.of(review.path("stoppedBy"), solutions.path("stoppedBy")))
        .containsOnly(json("'TIME'"));
    assertThat(solutions.path("routes")).isEmpty();
  }

  @Test
  void aPositionWithNoRouteHasExactlyNoSolutions() {
    JsonNode answer = client.post("/qbert/solutions", "{'rows': 2, 'rule': 'CYCLE'}").ok();

    assertThat(answer.path("status").asString()).isEqualTo("NO_ROUTE");
    assertThat(answer.path("count").stringValue()).isEqualTo("0");
    assertThat(answer.path("complete").asBoolean()).isTrue();
  }

  @Test
  void everyRouteGivesThePlansOwnRouteFirst() {
    String position = "{'rows': 5, 'played': 'DL DR', 'discs': [{'at': {'row': 5, 'col': 2}}]}";

    JsonNode notation = client.post("/qbert/plan", position).ok().path("notation");

    assertThat(
            List.of(
                client.post("/qbert/hints", position).ok().at("/hops/0/notation"),
                client.post("/qbert/solutions", position).ok().at("/routes/0"),
                client
                    .post("/qbert/batch", "{'requests': [{}, " + position + "]}")
                    .ok()
                    .at("/results/1/notation")))
        .containsOnly(notation);
  }

  @Test
  void aBatchOfTheLargestSizeIsAnsweredInOrder() {
    String pair = "{'rows': 2}, {'rows': 3}";

    JsonNode results = client.post("/qbert/batch", batch(pair, 5_000)).ok().path("results");

    assertThat(results).hasSize(10_000);
    assertThat(results.get(9_998).path("length").asInt()).isEqualTo(3);
    assertThat(results.get(9_999).path("length").asInt()).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'rows': 0}                     | 422 | /requests/1/rows
          {'colours': ['0', '0']}         | 422 | /requests/1/colours/1
          {'played': 'UL'}                | 422 | /requests/1/played
          {'played': ['DL', 'up']}        | 422 | /requests/1/played/1
          {'timeLimitMillis': 0}          | 422 | /requests/1/timeLimitMillis
          {'start': {'row': 1}}           | 400 | /requests/1/start
          {'row': 1}                      | 400 | /requests/1/row
          null                            | 400 | /requests/1
          """)
  void oneBadRequestRefusesTheBatchWithItsPointer(String bad, int status, String pointer) {
    Client.Reply reply = client.post("/qbert/batch", "{'requests': [{}, " + bad + "]}");

    assertThat(reply.expect(status).json().at("/errors/0/pointer").asString()).isEqualTo(pointer);
  }

  @Test
  void oversizedInputIsRefusedWithTheLimitThatItPassed() {
    String discs = String.join(",", Collections.nCopies(40_000, "{}"));

    assertTooLarge("/qbert/batch", batch("{}", 10_001), "10000 requests");
    assertTooLarge("/qbert/batch", batch("{'rows': 24}", 2_001), "600000 places");
    assertTooLarge("/qbert/batch", batch("{'discs': [" + discs + "]}", 1), "40000 JSON values");
    assertTooLarge("/qbert/review", "{'route': '" + "DL UR ".repeat(1_001) + "'}", "at most 2000");
    client.post("/qbert/solutions", "{'limit': 1001}").expectProblem(422, "invalid-puzzle");
    client
        .post("/qbert/review", "{'route': '', 'played': 'DL'}")
        .expectProblem(422, "invalid-puzzle");
  }

  @Test
  void aNewSeedIsGivenBackAndDrawsTheSamePuzzlesAgain() {
    JsonNode first = client.get("/qbert/random?rows=4&count=3&rule=twice&holes=1&discs=1").ok();
    String seed = first.path("seed").stringValue();

    assertThat(client.get("/qbert/random?rows=4&count=3&level=2&holes=1&discs=1&seed=" + seed).ok())
        .isEqualTo(first);
    for (JsonNode puzzle : first.path("puzzles")) {
      JsonNode plan = client.post("/qbert/plan", puzzle.path("request").toString()).ok();
      assertThat(plan.path("length")).isEqualTo(puzzle.path("length"));
      assertThat(plan.path("warnings")).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rows=2&minLength=100                  | 422 | found 0 of 1 puzzle; 2000 more tries
          rows=2&minLength=100                  | 422 | most candidates away was minLength (2000 of
          rows=2&count=100&seed=1               | 422 | most candidates away was count
          rows=3&holes=4&discs=6&seed=1         | 422 | most candidates away was discs
          rows=3&enemies=1&minDifficulty=99&seed=1 | 422 | got furthest failed minDifficulty
          minDifficulty=99&timeLimitMillis=1    | 422 | the time limit ended
          rows=13                               | 422 | rows is 13
          rows=3&holes=5                        | 422 | it must be 0 to 4
          count=101                             | 422 | count is 101
          minLength=9&maxLength=8               | 422 | maxLength is 8
          rule=ONCE&level=3                     | 422 | level 3 has the rule TOGGLE
          rows=many                             | 400 | rows
          rule=THRICE                           | 400 | TWICE_TOGGLE
          hole=1                                | 400 | holes
          rows.x=1                              | 400 | unknown parameter 'rows.x'
          seed=1&seed%5B0%5D=1                  | 400 | unknown parameter 'seed[0]'
          """)
  void wishesThatCannotBeMetAreRefusedWithTheCause(String query, int status, String cause) {
    JsonNode problem = client.get("/qbert/random?" + query).expect(status).json();

    assertThat(problem.path("detail").asString()).contains(cause);
    assertThat(problem.path("errors")).isEmpty();
  }

  @Test
  void withoutEnemiesADealThatMayWaitDiffersOnlyInThatField() {
    String path = "/qbert/random?seed=1&rows=4&unique=true";
    JsonNode waiting = client.get(path + "&mayWait=true").ok();

    assertThat(((ObjectNode) waiting.at("/puzzles/0/request")).remove("mayWait").asBoolean())
        .isTrue();
    assertThat(waiting).isEqualTo(client.get(path).ok());
  }

  @ParameterizedTest
  @CsvSource({"rows=5&minDifficulty=3", "rows=4&enemies=2&minDifficulty=2&mayWait=true"})
  void aCountRatesAPositionAsTheDealDid(String wishes) {
    JsonNode dealt = client.get("/qbert/random?seed=1&" + wishes).ok().at("/puzzles/0");

    JsonNode counted = client.post("/qbert/solutions", dealt.get("request").toString()).ok();

    assertThat(counted.get("difficulty")).isEqualTo(dealt.get("difficulty"));
  }

  /** If the apex's left neighbour counted as unfinished, the beginner would hop there first. */
  @Test
  void theBeginnerIgnoresACubeThatMayHaveAnyColourAndNoRouteHasNoDifficulty() {
    String wild = "{'rule': 'ONCE', 'colours': ['1', '00'], 'target': ['1', '?1']}";
    String impossible = "{'rule': 'ONCE', 'colours': ['1', '00'], 'target': ['0', '11']}";

    assertThat(client.post("/qbert/solutions", wild).ok().get("difficulty").asInt(-1)).isZero();
    assertThat(client.post("/qbert/solutions", impossible).ok().get("difficulty").isNull())
        .isTrue();
  }

  @Test
  void aHeaderIsNeverTakenForAParameter() {
    String path = "/qbert/random?seed=1&rows=3";

    assertThat(client.get(path, "Rule", "ONCE", "Count", "2", "Level", "high").ok())
        .isEqualTo(client.get(path).ok());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {'colours': '0/0'}                        | in requests[1].colours,
          {'discs': [{'side': 'RIGHT', 'row': -1}]} | in request 1, the RIGHT disc on row -1
          """)
  void aFaultInABatchIsPlacedOnceAndNamedAsItWasSent(String request, String start) {
    JsonNode problem =
        client.post("/qbert/batch", "{'requests': [{}, " + request + "]}").expect(422).json();

    assertThat(problem.path("detail").asString()).startsWith(start);
  }

  private void assertTooLarge(String path, String body, String cause) {
    assertThat(client.post(path, body).expectProblem(413, "too-large").body()).contains(cause);
  }

  private static String batch(String request, int times) {
    return "{'requests': [" + String.join(",", Collections.nCopies(times, request)) + "]}";
  }
}
