package hopwise.web.playground;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import hopwise.RunningService;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A seeded walk through the page's controls, against the real service, with a reload after each
 * leg. A script walks inside the page, which spares a round trip for every press and every look.
 */
@Tag("ci")
@ExtendWith({Chromium.class, RunningService.Shared.class})
class RandomWalkIT {
  private static final Path SCRIPT = Path.of("src/test/js/page-walk.js");
  private static final int SCALE = Boolean.getBoolean("full") ? 10 : 1;
  private static final int ACTIONS = 40;

  @ParameterizedTest
  @CsvSource({
    "qbert?rows=4&rule=ONCE&discs=L2&enemy0=snake.2-2.3-2&pace0=3&enemy1=ball.1-1.2-1.3-1, 4, captures amongEnemies finishes",
    "hdu3278, 2, finishes"
  })
  void whatIsOnShowIsWhatTheServiceSaysAndNoWorkIsLost(
      String link, int legs, String alsoChecked, Tabs tabs, RunningService service) {
    Playground play = tabs.playground(service.url() + "/#" + link);
    Page page = play.page();
    page.addInitScript(SCRIPT);
    page.reload();
    Map<String, Integer> checks = new HashMap<>();

    for (int leg = 1; leg <= legs * SCALE; leg++) {
      Map<?, ?> made = (Map<?, ?>) page.evaluate("leg => walk(leg)", List.of(leg, ACTIONS));
      made.forEach((kind, count) -> checks.merge((String) kind, (Integer) count, Integer::sum));

      Object before = page.evaluate("workOnScreen()");
      page.waitForCondition(() -> page.url().endsWith(play.link()));
      page.reload();
      assertThat(page.evaluate("workOnScreen()")).isEqualTo(before);
      // Random edits soon leave a pyramid that cannot be won.
      if (leg % 2 == 0) {
        play.open(link);
      }
    }

    assertThat(("lengths undos " + alsoChecked).split(" ", -1))
        .as(checks.toString())
        .allMatch(kind -> checks.get(kind) > 0);
  }
}
