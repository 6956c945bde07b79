package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import hopwise.RunningService;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Retakes the README's picture: {@code ./mvnw test -Dtest=Screenshot}. */
@ExtendWith({Chromium.class, RunningService.Shared.class})
class Screenshot {
  @Test
  void theAutopilotInTheMiddleOfARound(Tabs tabs, RunningService service) {
    String steps = "DL.DR.DL.DL.DR.DL.UL.DL.UL.DL.UR.UR.UR.W.DR.UR";
    Playground play = tabs.playground(service.url() + "/#arcade?seed=monday&at=16&steps=" + steps);
    assertThat(play.figure("turns")).hasText("16");
    assertThat(play.figure("par, without enemies")).isVisible();

    // With its timers stopped, the autopilot shows its route and does not move.
    play.page().evaluate("() => { window.setTimeout = () => 1; }");
    play.press("Chances", "Autopilot");
    assertThat(play.detail()).containsText("more. Any move");
    play.shown("h1").click();

    play.page()
        .screenshot(
            new Page.ScreenshotOptions()
                .setClip(32, 0, 1216, 800)
                .setPath(Path.of("docs/playground.png")));
  }
}
