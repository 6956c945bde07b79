package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import hopwise.RunningService;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Retakes the README's picture: {@code ./mvnw test -Dtest=Screenshot}. */
@ExtendWith({Chromium.class, RunningService.Shared.class})
class Screenshot {
  @Test
  void theArcadePyramidPartOfTheWayPastASnake(Tabs tabs, RunningService service) {
    Playground play = tabs.playground(service.url() + "/");
    play.follow("Snake");
    play.solve();
    assertThat(play.detail()).containsText("Proved shortest");
    play.named(AriaRole.SLIDER, "Step").fill("14");
    play.shown("h1").click();

    play.page()
        .screenshot(
            new Page.ScreenshotOptions()
                .setClip(32, 0, 1216, 800)
                .setPath(Path.of("docs/playground.png")));
  }
}
