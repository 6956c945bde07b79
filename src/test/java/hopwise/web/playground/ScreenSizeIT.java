package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.BoundingBox;
import hopwise.RunningService;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({Chromium.class, RunningService.Shared.class})
class ScreenSizeIT {
  private static final List<String> PUZZLES = List.of("Q*bert", "HDU 3278");
  private static final String ARE_ON_TOP =
      """
      all => all.length > 0 && all.every(element => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      """;

  private static final String OVERFLOWING =
      "cards => cards.filter(c => c.scrollWidth > c.clientWidth).map(c => c.className)";

  private final String url;

  ScreenSizeIT(RunningService service) {
    url = service.url() + "/";
  }

  @Test
  void theStageAndTheAnswerShareTheScreenAndNothingIsCovered(Tabs tabs) {
    Playground play = tabs.playground(url);

    for (String puzzle : PUZZLES) {
      play.follow(puzzle);
      play.solve();
      for (int[] size : new int[][] {{1280, 800}, {1366, 650}, {844, 340}, {390, 664}}) {
        play.page().setViewportSize(size[0], size[1]);
        play.page().evaluate("scrollTo(0, 0)");
        assertWhole(play.shown(".stage"));
        assertWhole(play.title());

        play.page().evaluate("scrollTo(0, document.body.scrollHeight)");
        assertThat(play.shown(".curl :is(button, input)").evaluateAll(ARE_ON_TOP)).isEqualTo(true);
      }
    }
  }

  @Tag("ci")
  @Test
  void nothingOverflowsANarrowScreenOrWithLargeText(Tabs tabs) {
    Playground play = tabs.playground(url + "#qbert?rows=4&discs=L3.R3&enemy0=guard.3-0.3-1");
    Page page = play.page();
    CDPSession settings = page.context().newCDPSession(page);
    play.shown(".watch summary").click();
    assertThat(play.shown(".layers svg:has(rect)")).hasCount(4);

    for (String puzzle : PUZZLES) {
      play.follow(puzzle);
      play.solve();
      if (puzzle.equals("Q*bert")) {
        play.useTool("Enemy");
        play.choose("Which enemy", "guard 0");
      }
      for (int[] size : new int[][] {{320, 16}, {390, 32}, {1280, 32}}) {
        page.setViewportSize(size[0], 700);
        String fonts = "{fontSizes: {standard: " + size[1] + "}}";
        settings.send("Page.setFontSizes", JsonParser.parseString(fonts).getAsJsonObject());
        assertThat(page.locator("html")).hasCSS("font-size", size[1] + "px");

        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(size[0]);
        assertThat(play.shown(".card").evaluateAll(OVERFLOWING)).isEqualTo(List.of());
      }
    }
  }

  @Test
  void aSmallPhoneShowsTheVerdictOnTheStageAndHasArrowsThatFitAFinger(Tabs tabs) {
    String impossible = url + "#qbert?rows=3&rule=CYCLE";
    Playground play = new Playground(tabs.open(impossible, Tabs.phone(375, 553)));

    play.solve();

    for (int[] size : new int[][] {{375, 553}, {320, 500}, {667, 375}}) {
      play.page().setViewportSize(size[0], size[1]);
      assertWhole(play.caption());
      assertThat(play.caption().evaluate("line => getComputedStyle(line, '::before').content"))
          .asString()
          .contains("No route");
    }

    play.page().setViewportSize(390, 664);
    play.follow("HDU 3278");
    BoundingBox box = play.button("Slide column 4 up").boundingBox();
    assertThat(Math.min(box.width, box.height)).isGreaterThanOrEqualTo(44);
  }

  private static void assertWhole(Locator element) {
    assertThat(element).isInViewport(new IsInViewportOptions().setRatio(0.99));
  }
}
