package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import org.junit.jupiter.api.extension.ExtendWith;

/** The arcade's autopilot and chances. No test depends on which move the pilot chooses. */
@ExtendWith(RunningService.Shared.class)
class PilotIT {
  private final String url;

  PilotIT(RunningService service) {
    url = service.url() + "/#";
  }

  @InBothBrowsers
  void theAutopilotWinsFromThePositionOnScreen(Tabs tabs) {
    Playground play = tabs.playground(url + ArcadeIT.HARMLESS);
    play.choose("Speed", "4");
    play.type("s", "d");

    play.press("Autopilot");

    assertThat(play.title()).hasText(like("^Won in \\d+ turns$"));
    assertThat(play.link()).contains("steps=W.DR.");
    play.press("Undo");
    assertThat(play.steps()).hasText(new String[] {"W", "DR"});
  }

  @InBothBrowsers
  void theAutopilotShowsItsRouteAndAnyMoveTakesOver(Tabs tabs) {
    Playground play = tabs.playground(url + "arcade?arrivals=none");

    play.press("Autopilot");
    assertThat(play.detail()).hasText(like("^The autopilot intends [DUW]"));
    assertThat(play.shown(".scene .trail path")).not().hasCount(0);
    play.type("s");

    assertThat(play.caption()).containsText("Waited");
    assertThat(play.button("Autopilot")).isVisible();
    assertThat(play.shown(".scene .trail path")).hasCount(0);
  }

  @InBothBrowsers
  void onRequestEachMoveShowsItsChanceOfCaptureBesideTheMarkedCubes(Tabs tabs) {
    // The ball falls to the hopper's cube or past it.
    Playground play =
        tabs.playground(
            url
                + "arcade?rows=4&start=3.1&mayWait=true&arrivals=none&enemy0=ball.2-0&wander0=DL.DR");
    assertThat(play.rings()).hasCount(2);
    assertThat(play.place(3, 0)).hasAccessibleName(like("may come in 1 turn"));
    assertThat(play.button("Wait")).isVisible();

    play.press("Chances");

    assertThat(play.button("Wait, 50% chance of capture")).hasAttribute("data-hint", "50%");
    assertThat(play.button("Hop up right, 0% chance of capture")).hasClass(like("safe"));
    assertThat(play.button("Hop up left, fatal")).hasClass(like("fatal"));
    play.press("Chances");
    assertThat(play.button("Wait")).hasAttribute("data-hint", "");
  }
}
