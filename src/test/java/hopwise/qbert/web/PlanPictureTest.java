package hopwise.qbert.web;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.web.picture.SvgDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.http.MediaType;

@ExtendWith(RunningService.Shared.class)
class PlanPictureTest {
  private final RunningService service;

  PlanPictureTest(RunningService service) {
    this.service = service;
  }

  @Test
  void eachCubeCarriesTheHopsThatLandOnIt() {
    SvgDocument picture =
        picture("{\"rows\": 2, \"rule\": \"ONCE\", \"end\": {\"row\": 1, \"col\": 1}}");

    assertThat(picture.title()).isEqualTo("3 hops, proved shortest");
    assertThat(picture.ofClass("cube")).containsExactly("S, 2", "1", "3");
    assertThat(picture.ofClass("hop")).hasSize(3);
    assertThat(picture.description()).contains("the flag is the end").endsWith("DL UR DR");
  }

  @Test
  void aDiscCarriesItsRideAndAHoleIsNoCube() {
    SvgDocument picture =
        picture(
            """
            {"colours": ["0", "0.", "0.."], "discs": [{"side": "LEFT", "row": 2}]}
            """);

    assertThat(picture.ofClass("cube")).containsExactly("S, 3", "1", "2");
    assertThat(picture.ofClass("disc")).containsExactly("3");
  }

  @Test
  void anImpossiblePuzzleIsDrawnWithItsReasonAndNoHops() {
    SvgDocument picture = picture("{\"rows\": 3, \"rule\": \"CYCLE\"}");

    assertThat(picture.title()).startsWith("No route");
    assertThat(picture.description()).matches("[A-Z].+\\. 3 rows, rule CYCLE.*");
    assertThat(picture.ofClass("cube")).hasSize(6);
    assertThat(picture.ofClass("hop")).isEmpty();
  }

  @Test
  void anUnprovedRouteOnTheTallestPyramidSaysSoAndGivesItsBound() {
    SvgDocument picture = picture("{\"rows\": 24, \"algorithm\": \"GREEDY\"}");

    assertThat(picture.title()).endsWith("not proved shortest");
    assertThat(picture.description()).containsPattern("24 rows, rule TOGGLE, lower bound \\d+");
    assertThat(picture.ofClass("cube")).hasSize(300).doesNotContain("");
  }

  @Test
  void theBareQuestionShowsDiscsAndEnemiesAndGivesNothingAway() {
    SvgDocument picture =
        SvgDocument.from(
            service,
            "/qbert/picture",
            """
            {"colours": "0/00/0.0", "discs": [{"at": {"row": 2, "col": 1}}],
             "discsLandOn": {"row": 2, "col": 0}, "played": "DL",
             "avoid": [{"hop": 0, "cube": {"row": 0, "col": 0}}, {"hop": 4, "cube": {"row": 0, "col": 0}}]}
            """);
    assertThat(picture.ofClass("cube")).containsExactly("", "S", "", "", "");
    assertThat(picture.ofClass("disc")).hasSize(1);
    assertThat(picture.ofClass("enemy")).containsExactly("1,5");
    assertThat(picture.ofClass("hop")).isEmpty();
  }

  @Test
  void anAttemptIsDrawnUpToItsFirstIllegalHop() {
    SvgDocument picture =
        SvgDocument.from(service, "/qbert/picture", "{\"rows\": 2, \"route\": \"DL UL DR\"}");
    assertThat(picture.title()).isEqualTo("1 hop, then an illegal one");
    assertThat(picture.description()).contains("falls off the pyramid");
    assertThat(picture.ofClass("cube")).containsExactly("S", "1", "");
  }

  @Test
  void aWaitIsNumberedOnItsCubeAndHasNoArrow() {
    String waiting = "{\"rows\": 2, \"mayWait\": true, \"route\": \"DL W UR\"}";

    SvgDocument picture = SvgDocument.from(service, "/qbert/picture", waiting);

    assertThat(picture.ofClass("cube")).containsExactly("S, 3", "1, 2w", "");
    assertThat(picture.ofClass("hop")).hasSize(2);
    assertThat(picture.description()).contains("waiting allowed", "w is a wait");
  }

  @Test
  void eachEnemyHasItsPaceAndAWandererItsChoices() {
    SvgDocument picture =
        SvgDocument.from(
            service,
            "/qbert/picture",
            """
            {"rows": 4, "enemies": [
              {"path": [{"row": 3, "col": 0}], "pace": [5, 2, 1], "paceCycle": 2}, {},
              {"path": [{"row": 3, "col": 1}], "pace": [1, 3]},
              {"path": [{"row": 3, "col": 3}], "wander": ["L", "UL", "DL"]}]}
            """);

    assertThat(picture.description())
        .endsWith(
            "Enemy 0 moves after 5 turns, and then after 2, 1 turns, over and over."
                + " Enemy 2 moves after 1 turn, and then every 3 turns."
                + " Enemy 3 moves every turn."
                + " From the end of its path it goes L or UL or DL at random.");
    assertThat(picture.ofClass("wander")).hasSize(2);
  }

  @Test
  void aPlanThatBecomesAJobIsStillJson() {
    service
        .client()
        .post()
        .uri("/qbert/plan")
        .contentType(MediaType.APPLICATION_JSON)
        .accept(SvgDocument.TYPE)
        .header("Prefer", "respond-async")
        .body("{}")
        .exchange()
        .expectStatus()
        .isAccepted()
        .expectHeader()
        .contentType(MediaType.APPLICATION_JSON);
  }

  private SvgDocument picture(String request) {
    return SvgDocument.from(service, "/qbert/plan", request);
  }
}
