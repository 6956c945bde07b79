package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import hopwise.RunningService;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({Chromium.class, RunningService.Shared.class})
class PyramidPageIT {
  private final String url;

  PyramidPageIT(RunningService service) {
    url = service.url() + "/";
  }

  @Test
  void oneClickAfterOpeningPlaysTheShortestRouteAndSaysWhyNoFewer(Tabs tabs) {
    Playground play = tabs.playground(url);

    play.press("Solve");

    assertThat(play.figure("in all")).hasText("36");
    assertThat(play.button("Pause")).isVisible();
    play.named(AriaRole.SLIDER, "Step").fill("34");
    play.press("Play");
    assertThat(play.caption()).hasText(like("^36\\. .* Solved!$"));
    assertThat(play.shown(".place[data-colour='1']")).hasCount(28);
    play.press("Step back");
    assertThat(play.shown(".place[data-colour='1']")).hasCount(27);

    play.shown(".proof > summary").click();
    assertThat(play.shown(".proof li"))
        .containsText(new String[] {"28 landings", "at least 32 hops", "32 to 35 hops"});
    assertThat(play.shown(".proof small")).isHidden();
  }

  @Test
  void theHopperMovesByLetterArrowButtonAndCubeButNeverFalls(Tabs tabs) {
    Playground play = tabs.playground(url + "#qbert?rows=3&rule=ONCE&discs=L2");

    play.type("q");
    assertThat(play.caption()).hasText("There is nothing to land on up left.");
    String animationsOfAHop = "hop => { hop.click(); return document.getAnimations().length; }";
    assertThat(play.button("Hop down left").evaluate(animationsOfAHop)).isEqualTo(0);
    play.place(1, 0).press("ArrowDown");
    play.place(1, -1).click();
    assertThat(play.place(1, -1)).isHidden();
    play.press("Hop down right", "Hop down left");
    play.place(1, 1).click();
    play.press("Hint");
    assertThat(play.button("Hop down right, 1 in all")).hasClass(like("best"));
    assertThat(play.button("Hop up left, 3 in all")).not().hasClass(like("best"));
    play.type("d");

    assertThat(play.steps()).hasText(new String[] {"DL", "DL", "UL", "DR", "DL", "UR", "DR"});
    assertThat(play.title()).hasText("Solved in 7 hops");

    // A tap on the apex never spends the disc that flies there.
    play.open("qbert?start=1.0&discs=L1");
    play.place(0, 0).click();
    assertThat(play.steps()).hasText(new String[] {"UR"});

    play.page()
        .emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
    assertThat(play.button("Hop down left").evaluate(animationsOfAHop)).isNotEqualTo(0);
  }

  @Tag("ci")
  @Test
  void thePageAndTheServicePlayEveryRuleAlike(Tabs tabs) {
    Playground play = tabs.playground(url + "#qbert?rows=4");
    Map<String, Integer> lengths =
        Map.of("ONCE", 11, "TWICE", 23, "TOGGLE", 16, "TWICE_TOGGLE", 24, "CYCLE", 23);

    lengths.forEach(
        (rule, length) -> {
          play.choose("Rule", rule);
          play.solve();
          assertThat(play.title()).hasText(length + " hops");
          play.skipToEnd();
          assertThat(play.caption()).containsText("Solved!");
        });
  }

  @Test
  void everyToolReachesTheRequestAndTheLink(Tabs tabs) {
    Playground play = tabs.playground(url);

    play.named(AriaRole.SLIDER, "Rows").fill("3");
    play.choose("Rule", "TWICE");
    play.useTool("Colour");
    play.place(0, 0).focus();
    play.type("ArrowDown", "ArrowRight", "Enter");
    use(play, "Target", 2, 0);
    use(play, "Hole", 2, 1);
    use(play, "Disc", 1, 2);
    use(play, "Disc", 2, 1);
    use(play, "Landing", 2, 0);
    play.useTool("Enemy");
    play.choose("Which enemy", "ambush");
    play.choose("on hop", "2");
    play.place(1, 1).click();
    play.choose("Which enemy", "ball");
    play.place(2, 2).click();
    play.place(1, 1).click();
    play.named(AriaRole.TEXTBOX, "Pace").fill("1 2");
    play.type("Enter");
    use(play, "Start", 1, 0);
    use(play, "End", 0, 0);
    use(play, "Hole", 2, 2);
    assertThat(play.caption()).containsText("The disc at row 1, col 2 needs a cube beside it");

    String request =
        """
        {"rows":3,"rule":"TWICE","colours":["0","01","0.0"],"target":["2","22","?.2"],\
        "start":{"row":1,"col":0},"end":{"row":0,"col":0},\
        "discs":[{"side":"RIGHT","row":2},{"at":{"row":2,"col":1}}],\
        "discsLandOn":{"row":2,"col":0},"avoid":[{"hop":1,"cube":{"row":1,"col":1}}],\
        "enemies":[{"path":[{"row":2,"col":2},{"row":1,"col":1}],"then":"LEAVE","pace":[1,2]}]}\
        """;
    assertThat(play.curl()).containsText(request);
    String link = play.link();
    play.open("qbert");
    play.page().navigate(link);
    assertThat(play.curl()).containsText(request);
    play.solve();
    assertThat(play.detail()).containsText("Proved shortest");
    play.skipToEnd();
    assertThat(play.caption()).containsText("to row 0, col 0. Solved!");
  }

  @Test
  void theSettingsLoseNoWork(Tabs tabs) {
    Playground play = tabs.playground(url);
    play.follow("Ruins");
    assertThat(play.place(3, 1)).hasAccessibleName("Row 3, col 1: a hole.");
    String before = play.link();

    for (String key : "Left Left Left Right Right Right".split(" ", -1)) {
      play.named(AriaRole.SLIDER, "Rows").press("Arrow" + key);
    }
    for (String key : "Up Up Down Down".split(" ", -1)) {
      play.named(AriaRole.COMBOBOX, "Rule").press("Arrow" + key);
    }
    assertThat(play.link()).isEqualTo(before);

    play.press("Hop down left", "Hop down right");
    play.choose("Engine", "SWEEP");
    play.named(AriaRole.SPINBUTTON, "Seconds").fill("9");
    play.type("Enter");
    assertThat(play.link()).isEqualTo(before + "&algorithm=SWEEP&seconds=9&steps=DL.DR&at=2");
  }

  @Test
  void theLegendShowsTheGoalAndNoRouteMarksTheCubeThatItNames(Tabs tabs) {
    Playground play = tabs.playground(url);
    play.follow("Turn it back");
    assertThat(play.shown(".aim .swatch")).hasAccessibleName("colour 0");

    play.page().navigate(url + "#qbert?rows=3&colours=0-0.-000&rule=ONCE");
    assertThat(play.shown(".place:not(.outside)")).hasCount(6);
    play.solve();

    assertThat(play.detail()).containsText("row 2, col 2");
    assertThat(play.shown(".blamed .name")).hasText("2,2");

    play.open(
        "qbert?rows=5&colours=0-00-0.0-0000-0.000&target=1-11-111-1111-11110&rule=TOGGLE&end=4.2"
            + "&discs=2-1&avoid=0-1-0.0-1-1");
    play.solve();
    assertThat(play.title()).hasText("No route");
    assertThat(play.detail()).not().containsText("arget");
    assertThat(play.shown(".blamed[data-colour='.']")).hasCount(0);
  }

  @Tag("ci")
  @Test
  void theExamplesAreWhatTheirNamesSay(Tabs tabs) {
    Playground play = tabs.playground(url);
    String[][] examples = {
      {"Snake", "^\\d+ hops$"},
      {"One disc", "^32 hops$"},
      {"Ruins", "^\\d+ hops$"},
      {"Turn it back", "^23 hops$"},
      {"Ambush", "^\\d+ hops$"},
      {"Impossible", "^No route$"}
    };

    for (String[] example : examples) {
      play.follow(example[0]);
      assertThat(play.title()).hasText("Ready");
      play.solve();
      assertThat(play.title()).hasText(like(example[1]));
    }
  }

  @Test
  void aPhoneTapsItsWayDownTheTallestPyramid(Tabs tabs) {
    Playground play = new Playground(tabs.open(url + "#qbert?rows=24", Tabs.phone()));

    play.button("Zoom").tap();
    for (int row = 1; row <= 5; row++) {
      assertThat(play.place(row, row)).isInViewport();
      play.place(row, row).tap();
    }

    assertThat(play.steps()).hasCount(5);
    assertThat(play.place(5, 5).boundingBox().width).isGreaterThan(44);
    play.useTool("Enemy");
    assertThat(play.button("Zoom")).isVisible();
  }

  @Test
  void theSearchIsWatchedOneExpansionAtATimeAndAnOverestimateIsNamed(Tabs tabs) {
    Playground play = tabs.playground(url + "#qbert?rows=3&rule=ONCE");
    play.shown(".watch summary").click();
    play.choose("Heuristic", "ASTAR_COUNT");
    assertThat(play.shown(".watch dd")).hasText(new String[] {"0", "6", "6"});

    play.shown(".watch [data-action='forward']").click();
    assertThat(play.shown(".watch dd")).hasText(new String[] {"1", "5", "6"});
    assertThat(play.shown(".route")).hasText("DL");
    assertThat(play.shown(".watch .place[data-colour='1']")).hasCount(1);
    play.shown(".watch [data-action='play']").click();
    assertThat(play.shown(".watch .counter")).hasText(like("^([3-9]|[0-9,]{2,}) /"));
    assertThat(play.shown(".layers figcaption span"))
        .containsText(new String[] {"8 hops", "8 hops", "8 hops", "8 hops"});

    play.open("qbert?rows=5");
    play.choose("Weight", "10");
    assertThat(play.shown(".outcome")).containsText("longer than the shortest, 23");
  }

  private static void use(Playground play, String tool, int row, int col) {
    play.useTool(tool);
    play.place(row, col).click();
  }
}
