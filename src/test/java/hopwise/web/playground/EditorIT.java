package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.AriaRole;
import hopwise.RunningService;
import java.util.List;
import org.junit.jupiter.api.extension.ExtendWith;

/** Drawing enemies, and levels in which the hopper may wait. */
@ExtendWith(RunningService.Shared.class)
class EditorIT {

  private final String url;

  EditorIT(RunningService service) {
    url = service.url() + "/#";
  }

  @InBothBrowsers
  void aGuardIsMovedOrDrawnAgainWithItsPace(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?enemy0=guard.3-1.4-2");
    play.useTool("Enemy");
    play.choose("Which enemy", "guard 0");
    play.named(AriaRole.TEXTBOX, "Pace").selectText();
    play.page().keyboard().type("5 2 1\n");
    play.choose("repeating", "2");

    play.press("Move");
    play.place(2, 0).click();
    assertThat(play.link()).endsWith("enemy0=guard.2-0.3-1&pace0=5.2.1&paceCycle0=2");

    play.press("Remove");
    play.place(5, 5).click();
    assertThat(play.link()).endsWith("enemy0=guard.5-5&pace0=5.2.1&paceCycle0=2");
  }

  @InBothBrowsers
  void aPathIsDrawnThroughHolesAndCanBeShortenedThere(Tabs tabs) {
    Playground play =
        tabs.playground(url + "qbert?colours=0-00-0.0-0000&enemy0=ball.1-0.9-0.3-1.2-1");
    play.useTool("Enemy");
    play.choose("Which enemy", "ball 0");

    assertThat(play.shown(".stop")).hasText(new String[] {"1", "2", "3", "4"});
    assertThat(play.shown(".stop.hollow")).hasText(new String[] {"2", "4"});
    assertThat(play.shown(".stop").nth(1)).isInViewport();
    play.place(2, 1).click();
    assertThat(play.link()).endsWith("enemy0=ball.1-0.9-0.3-1");
  }

  @InBothBrowsers
  void onAPhoneTheVerdictStaysOnScreenWhileTheLevelIsEdited(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=3&rule=CYCLE");
    play.page().setViewportSize(375, 553);
    play.useTool("Enemy");

    play.solve();

    assertThat(play.title()).hasText("No route");
    for (String top : List.of("0", "650")) {
      play.page().evaluate("scrollTo(0, " + top + ")");
      assertThat(play.shown(".verdict")).isInViewport(new IsInViewportOptions().setRatio(0.99));
    }
  }

  @InBothBrowsers
  void waitingIsAllowedByASwitchAndThePageAndTheServicePlayItAlike(Tabs tabs) {
    Playground play =
        tabs.playground(
            url + "qbert?rows=4&rule=ONCE&enemy0=guard.1-0.2-2.3-1&pace0=3.2.1&paceCycle0=2");
    play.type("s");
    assertThat(play.caption()).containsText("allows no waiting");
    assertThat(play.button("Wait")).isHidden();

    play.named(AriaRole.CHECKBOX, "May wait, as well as hop").check();
    play.type("s");
    play.press("Wait");
    play.place(0, 0).click();
    assertThat(play.steps()).hasText(new String[] {"W", "W", "W"});
    assertThat(play.place(2, 2)).hasAccessibleName(like("guard is here"));

    play.solve();
    assertThat(play.detail()).containsText("Proved shortest");
    play.skipToEnd();
    assertThat(play.caption()).containsText("Solved!");
  }
}
