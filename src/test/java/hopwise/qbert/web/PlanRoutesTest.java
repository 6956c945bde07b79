package hopwise.qbert.web;

import static hopwise.qbert.web.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(RunningService.Shared.class)
class PlanRoutesTest {
  private final Client client;

  PlanRoutesTest(RunningService service) {
    client = new Client(service.url());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {}                                                  | 36
          {'level': 1}                                        | 32
          {'level': 2}                                        | 64
          {'level': 4, 'rule': 'twice_toggle'}                | 64
          {'level': 9}                                        | 65
          {'discs': [{'side': 'right', 'row': 6}]}            | 32
          {'rows': 4, 'algorithm': 'astar'}                   | 16
          {'colours': ['1', '11', '111'], 'target': 0}        | 8
          {'colours': '0-00', 'target': 'x-1X'}               | 1
          {'rows': 2, 'avoid': [{'hop': 0, 'cube': {'row': 1, 'col': 0}}]} | 3
          {'rows': 2, 'discs': [{'at': {'row': 2, 'col': 1}}], 'discsLandOn': {'row': 1, 'col': 1}} | 3
          {'target': 0, 'end': null}                          | 0
          {'rows': 2, 'target': '?/??', 'end': {'row': 1, 'col': 1}} | 1
          {'rows': 3, 'timeLimitMillis': 9223372036854775807} | 8
          """)
  void aPlanIsOptimalAndItsNotationVerifies(String request, int length) {
    JsonNode plan = plan(request);
    assertThat(plan.path("status").asString()).isEqualTo("OPTIMAL");
    assertThat(plan.path("length").asInt()).isEqualTo(length);
    assertThat(plan.path("lowerBound").asInt()).isEqualTo(length);
    assertThat(plan.path("hops").size()).isEqualTo(length);
    assertThat(plan.path("reason").isNull()).isTrue();

    ObjectNode played = ((ObjectNode) json(request)).set("route", plan.path("notation"));
    assertThat(client.post("/qbert/verify", played.toString()).ok().path("solved").asBoolean())
        .isTrue();
  }

  @Test
  void aDiscRideIsOneHopOntoTheApex() {
    JsonNode plan = plan("{'rows': 1, 'discs': [{'side': 'LEFT', 'row': 0}]}");
    assertThat(plan.path("hops"))
        .isEqualTo(
            json(
                """
                [{'direction': 'UP_LEFT', 'to': {'row': 0, 'col': 0, 'x': 0, 'y': 0, 'z': 0},
                  'colour': 1, 'disc': true, 'enemies': []}]
                """));
  }

  @Test
  void aSolvedPositionHasAProofToo() {
    assertThat(plan("{'colours': ['1', '11']}").at("/proof/method").asString())
        .isEqualTo("LANDINGS");
  }

  @Test
  void anImpossiblePuzzleHasExplicitNullsAndAReason() {
    ObjectNode plan = (ObjectNode) plan("{'rows': 3, 'rule': 'CYCLE'}");
    assertThat(plan.remove("reason").asString())
        .isNotBlank()
        .isEqualTo(plan.remove("proof").path("text").asString());
    assertThat(plan.without("stats"))
        .isEqualTo(
            json(
                "{'status': 'NO_ROUTE', 'length': null, 'lowerBound': null, 'hops': [],"
                    + "  'notation': '', 'reasonCube': null, 'stoppedBy': null, 'warnings': [], 'jobId': null}"));
  }

  @Test
  void theAnswerIsAboutWhatIsLeftAfterThePlayedHopsAndEnemiesCountFromThere() {
    String played = "'rows': 2, 'rule': 'ONCE', 'played': 'DL UR'";
    assertThat(plan("{" + played + "}").path("notation").asString()).isEqualTo("DR");
    assertThat(
            plan("{" + played + ", 'avoid': [{'hop': 0, 'cube': {'row': 1, 'col': 1}}]}")
                .path("notation")
                .asString())
        .isEqualTo("DL UR DR");
  }

  @Test
  void aColourAskedOfAMissingCubeGetsAWarningButTheDefaultTargetDoesNot() {
    String holes = "{'colours': '0/0./0..', 'target': %s}";
    assertThat(plan(holes.formatted("'1/11/1?1'")).path("warnings"))
        .isEqualTo(
            json(
                "['target asks for a colour on the missing cube at row 1, col 1 and 1 other, which is ignored']"));
    for (String harmless : List.of("null", "1", "'1/1./1?.'")) {
      assertThat(plan(holes.formatted(harmless)).path("warnings")).isEmpty();
    }
  }

  @Test
  void anEngineThatDoesNotSearchSaysThatMoreTimeWouldNotHelp() {
    assertThat(plan("{'algorithm': 'GREEDY'}").path("stoppedBy").asString()).isEqualTo("ENGINE");
  }

  @Test
  void aRouteMayNotLandOnAnEnemyAndADiscThatIsLeftIsNamedAsItCanBe() {
    JsonNode check =
        client
            .post(
                "/qbert/verify",
                """
        {'route': 'DL DR', 'avoid': [{'hop': 1, 'cube': {'row': 2, 'col': 1}}],
         'discs': [{'at': {'row': 1, 'col': -1}}, {'at': {'row': 7, 'col': 2}}]}
        """)
            .ok();
    assertThat(check.path("failedHop").asInt()).isOne();
    assertThat(check.path("reason").asString()).contains("meets an enemy");
    assertThat(check.path("discs"))
        .isEqualTo(
            json(
                "[{'side': 'LEFT', 'row': 2}, {'at': {'row': 7, 'col': 2, 'x': 2, 'y': -7, 'z': 5}}]"));
  }

  @Test
  void aRepeatedPlanComesFromTheCacheAndSaysSo() {
    String request = "{'rows': 6, 'start': {'row': 5, 'col': 3}, 'end': {'row': 4, 'col': 4}}";
    JsonNode first = plan(request);
    assertThat(first.at("/stats/cached").asBoolean()).isFalse();
    ((ObjectNode) first.path("stats")).put("cached", true);
    assertThat(plan(request)).isEqualTo(first);
  }

  @Test
  void aTimeLimitAsLongAsTheWaitIsAnsweredAndNeverBecomesAJob() {
    Reply reply = client.post("/qbert/plan", Client.held(24, 1000), "Prefer", "wait=1");
    JsonNode plan = reply.ok();
    assertThat(reply.header("Preference-Applied")).isEqualTo("wait=1");
    assertThat(plan.path("status").asString()).isEqualTo("FEASIBLE");
    assertThat(plan.path("reason").asString()).contains("time limit");
    assertThat(plan.path("stoppedBy").asString()).isEqualTo("TIME");
    assertThat(plan.path("lowerBound").asInt()).isBetween(300, plan.path("length").asInt() - 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          respond-async                    | 202 | respond-async
          return=minimal, Respond-Async    | 202 | respond-async
          wait=0                           | 202 | wait=0
          respond-async, wait = "10"; a=b  | 200 | wait=10
          wait=99999999999999999999999     | 200 | wait=60
          wait=-1                          | 200 | ''
          await=0                          | 200 | ''
          """)
  void preferChoosesBetweenAPlanAndAJob(String prefer, int status, String applied) {
    Reply reply = client.post("/qbert/plan", "{}", "Prefer", prefer).expect(status);
    assertThat(reply.header("Preference-Applied")).isEqualTo(applied);
  }

  @Test
  void anIllegalRouteNamesItsFirstBadHopAndStopsThere() {
    JsonNode check =
        client.post("/qbert/verify", "{'rows': 2, 'level': 1, 'route': 'DL UR DR DR UL'}").ok();
    assertThat(check)
        .isEqualTo(
            json(
                """
                {'legal': false, 'solved': false, 'length': 5, 'colours': ['1', '11'],
                 'position': {'row': 1, 'col': 1, 'x': 1, 'y': -1, 'z': 0}, 'discs': [],
                 'failedHop': 3,
                 'reason': 'hop 3 (DOWN_RIGHT from row 1, col 1) falls off the pyramid',
                 'caughtBy': null,
                 'rest': {'rows': 2, 'rule': 'ONCE', 'colours': ['1', '11'], 'target': ['1', '11'],
                          'start': {'row': 1, 'col': 1, 'x': 1, 'y': -1, 'z': 0},
                          'end': null, 'discs': []}}
                """));
  }

  @Test
  void hintsGiveTheShortestTotalThroughEachHopBestFirst() {
    JsonNode hints =
        client.post("/qbert/hints", "{'level': 1, 'colours': ['1', '10'], 'target': 1}").ok();
    assertThat(hints.path("proved").asBoolean()).isTrue();
    assertThat(hints.path("length").asInt()).isEqualTo(1);
    assertThat(hints.path("hops").valueStream())
        .map(hop -> hop.path("direction").asString() + " " + hop.path("length"))
        .containsExactly("DOWN_RIGHT 1", "DOWN_LEFT 3");
  }

  @Test
  void hintsThatTheBudgetLeftUnprovedSaySo() {
    JsonNode hints = client.post("/qbert/hints", Client.held(24, 1)).ok();
    assertThat(hints.path("proved").asBoolean()).isFalse();
    assertThat(hints.path("hops").valueStream())
        .hasSize(2)
        .allSatisfy(
            hop -> {
              assertThat(hop.path("status").asString()).isEqualTo("FEASIBLE");
              assertThat(hop.path("lowerBound").asInt()).isLessThan(hop.path("length").asInt());
            });
  }

  private JsonNode plan(String request) {
    return client.post("/qbert/plan", request, "Prefer", "wait=60").ok();
  }
}
