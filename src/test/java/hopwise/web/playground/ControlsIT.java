package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import hopwise.RunningService;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;

/** Every control that is shown takes effect, and nothing that the player did is lost. */
@ExtendWith(RunningService.Shared.class)
class ControlsIT {
  /** A job for the pyramid of two rows, with its state, its route and its result to fill in. */
  private static final String JOB =
      """
      {"id": "one", "request": {"rows": 2, "rule": "ONCE"}, "state": "%s", %s, "result": %s}
      """;

  private static final String PLAN =
      """
      "status": "FEASIBLE", "lowerBound": 1, "notation": "%s",
      "stats": {"algorithm": "SWEEP", "millis": 1}
      """;

  private final String url;

  ControlsIT(RunningService service) {
    url = service.url() + "/#";
  }

  @InBothBrowsers
  void bothPuzzlesAreSolvedByHandAndByTheService(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=2&rule=ONCE");
    play.type("a", "e", "a", "e", "d");
    assertThat(play.detail()).hasText("That is 2 over par, which is 3.");

    play.open("qbert?rows=3&rule=ONCE&discs=L1&enemy0=snake.2-1.2-2&pace0=3");
    play.solve();
    assertThat(play.title()).hasText("8 hops");

    play.follow("HDU 3278");
    play.tile(1, 0).hover();
    play.page().mouse().down();
    play.tile(2, 0).hover();
    play.page().mouse().up();
    play.solve();
    play.skipToEnd();
    assertThat(play.title()).hasText("Solved in 2 moves");
  }

  @InBothBrowsers
  void aNewPuzzleKeepsToTheRuleAndTodaysSaysThatItDoesNot(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert");
    play.choose("Rule", "TWICE");
    play.named(AriaRole.CHECKBOX, "May wait, as well as hop").check();
    play.choose("Difficulty", "easy");

    play.press("New puzzle");
    assertThat(play.detail()).containsText("A new puzzle");
    assertThat(play.link()).contains("rows=4", "rule=TWICE", "mayWait=true");

    play.press("Today’s puzzle");
    assertThat(play.caption()).containsText("its rule is Toggle");
  }

  @InBothBrowsers
  void aReloadKeepsEveryChoiceAndTheHopThatWasJustMade(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=3");
    play.named(AriaRole.CHECKBOX, "With enemies").check();
    play.named(AriaRole.CHECKBOX, "As a picture").check();
    play.choose("Difficulty", "hard");
    play.choose("Speed", "2");

    // With its timers stopped, the page cannot save the address before the reload.
    play.page().evaluate("() => { window.setTimeout = () => 1; }");
    play.type("a");
    play.page().reload();

    assertThat(play.steps()).hasText(new String[] {"DL"});
    assertThat(play.page()).hasURL(like("steps=DL&at=1$"));
    assertThat(play.named(AriaRole.CHECKBOX, "With enemies")).isChecked();
    assertThat(play.curl()).containsText("picture.svg");
    assertThat(play.named(AriaRole.COMBOBOX, "Difficulty")).hasValue("hard");
    assertThat(play.named(AriaRole.COMBOBOX, "Speed")).hasValue("2");
  }

  @InBothBrowsers
  void aJobThatIsJustQueuedIsSearchingAndStopGivesItsBestRouteAfterAPreview(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=2&rule=ONCE");
    String poor = PLAN.formatted("DL UR DL UR DR");
    String best = PLAN.formatted("DR UL DL");
    String stopped = JOB.formatted("CANCELLED", best, "{" + best + "}");
    List<Route> polls = new ArrayList<>();
    play.page().route("**/qbert/plan", r -> answer(r, JOB.formatted("QUEUED", poor, null)));
    play.page().route("**/jobs/one", polls::add);
    play.page().route("**/jobs/one/cancel", route -> answer(route, stopped));

    play.press("Solve");
    assertThat(play.title()).hasText("Searching…");
    play.press("Show the best found");
    play.skipToEnd();
    assertThat(play.steps()).hasCount(5);
    play.press("Stop and keep the best route");
    play.page().waitForCondition(() -> !polls.isEmpty());
    answer(polls.get(0), stopped);

    assertThat(play.steps()).hasText(new String[] {"DR", "UL", "DL"});
  }

  @InBothBrowsers
  void theCopiedLinkHasTheLatestHopAndLinksTakeWhatTheApiTakes(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?colours=0-01-1.0&rule=once");
    play.type("a");

    play.press("Copy link");
    assertThat(play.page().locator(".toast")).hasText("Link copied");
    play.open("hdu3278?board=wbwwgw/wwbwgw/gbgbgb/gbbggb");
    assertThat(play.link()).endsWith("board=WBWWGW-WWBWGW-GBGBGB-GBBGGB");

    play.shown("textarea").press("ControlOrMeta+v");
    assertThat(play.shown("textarea"))
        .hasValue(url + "qbert?rows=3&colours=0-01-1.0&rule=ONCE&steps=DL&at=1");
  }

  @InBothBrowsers
  void theSearchPanelExplainsItsChoicesUnderTheApisNames(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=2&rule=ONCE");
    play.shown(".watch summary").click();
    Locator heuristic = play.named(AriaRole.COMBOBOX, "Heuristic");
    Locator weight = play.named(AriaRole.COMBOBOX, "Weight");

    assertThat(heuristic.locator("option"))
        .hasText(new String[] {"DIJKSTRA", "ASTAR_COUNT", "ASTAR_NEAREST", "ASTAR"});
    heuristic.selectOption("ASTAR_COUNT");
    weight.selectOption("3");
    assertThat(heuristic).hasAccessibleDescription(like("counts the landings"));
    assertThat(weight).hasAccessibleDescription(like("multiplies h by 3"));
  }

  @InBothBrowsers
  void aSolutionThatBeganAfterOneHopSaysSoPlainly(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=3&rule=ONCE&steps=DL&at=1&avoid=1-2-0");
    play.solve();
    play.skipToEnd();
    assertThat(play.detail()).hasText("After hop 1, the rest is proved shortest.");
  }

  private static void answer(Route route, String json) {
    route.fulfill(new Route.FulfillOptions().setContentType("application/json").setBody(json));
  }
}
