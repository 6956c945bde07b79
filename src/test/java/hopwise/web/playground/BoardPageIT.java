package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import hopwise.RunningService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({Chromium.class, RunningService.Shared.class})
class BoardPageIT {
  private static final String SAMPLE = "GWGGWW BBBBBW GBBBGW WGGGWW";

  private final String url;

  BoardPageIT(RunningService service) {
    url = service.url() + "/#hdu3278";
  }

  @Test
  void linesSlideByArrowByDragAndByKeyboard(Tabs tabs) {
    Playground play = tabs.playground(url);

    play.press("Slide row 0 left");
    assertThat(play.board()).isEqualTo("WGGWWG BBBBBW GBBBGW WGGGWW");
    play.tile(1, 0).dragTo(play.tile(2, 0));
    assertThat(play.board()).isEqualTo("WGGWWG WBBBBW BBBBGW GGGGWW");
    play.tile(2, 3).press("Shift+ArrowRight");
    assertThat(play.board()).isEqualTo("WGGWWG WBBBBW WBBBBG GGGGWW");

    assertThat(play.tile(2, 4)).isFocused();
    assertThat(play.steps()).hasText(new String[] {"L0", "D0", "R2"});
    assertThat(play.title()).hasText("Solved in 3 moves");
    play.shown("[data-lost]").click();
    assertThat(play.title()).hasText(like("^Better: slide column [04] down$"));
    assertThat(play.shown(".arrow.best")).hasText(new String[] {"D0", "D4"});
  }

  @Test
  void theKeysAreToldAndReachTheBoardFromAnyButton(Tabs tabs) {
    Playground play = tabs.playground(url);
    assertThat(play.caption()).containsText("Shift");

    play.button("New puzzle").press("Shift+ArrowDown");

    assertThat(play.steps()).hasText(new String[] {"D0"});
    assertThat(play.tile(1, 0)).isFocused();
    play.type("Tab");
    assertThat(play.button("Back to the start")).isFocused();
  }

  @Test
  void followingTheHintsMakesParOnANewBoard(Tabs tabs) {
    Playground play = tabs.playground(url);
    play.useTool("Black");
    play.choose("Difficulty", "4");
    play.press("New puzzle");
    assertThat(play.figure("par")).hasText("4");
    assertThat(play.button("Edit")).hasAttribute("aria-pressed", "false");

    for (int left = 4; left > 0; left--) {
      play.press("Hint");
      Locator best = play.shown(".arrow.best").first();
      assertThat(best).hasAccessibleName(like(", " + left + " in all$"));
      best.click();
    }

    assertThat(play.title()).hasText("Solved in 4 moves");
    assertThat(play.detail()).containsText("That is par.");
  }

  @Test
  void aPastedCaseIsSetUpAndPaintedAndTheFieldsSayWhatIsOnTheBoard(Tabs tabs) {
    Playground play = tabs.playground(url);
    Locator text = play.shown("textarea");
    Locator number = play.named(AriaRole.SPINBUTTON, "Case");
    text.fill("WWGGWW\nBBBBBW\nGBBBG\nWGGGWW");
    assertThat(text).hasAccessibleDescription("Row 2 has 5 cells; a row has 6.");
    assertThat(play.board()).isEqualTo(SAMPLE);
    text.fill("2\n" + SAMPLE + "\n\nw b w w g w\nwwbwgw\nGBGBGB\nGBBGGB ");
    number.fill("9");
    assertThat(number).hasValue("2");
    assertThat(play.board()).isEqualTo("WBWWGW WWBWGW GBGBGB GBBGGB");

    play.useTool("Black");
    play.tile(3, 0).press("Enter");
    // The pointer jumps from the first cell to the last.
    play.tile(0, 0).dragTo(play.tile(0, 4));
    assertThat(play.board()).isEqualTo("BBBBBW WWBWGW GBGBGB BBBGGB");
    assertThat(number).isEmpty();
    play.type("Control+z");
    assertThat(play.board()).isEqualTo("WBWWGW WWBWGW GBGBGB BBBGGB");

    assertThat(play.shown(".caution")).containsText("8 white, 9 black, 7 grey");
    play.solve();
    play.skipToEnd();
    assertThat(play.shown(".caution")).containsText("8 white, 9 black, 7 grey");
  }
}
