package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import hopwise.RunningService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({Chromium.class, RunningService.Shared.class})
class LinkIT {
  private final String url;

  LinkIT(RunningService service) {
    url = service.url() + "/";
  }

  @Test
  void eachPuzzleIsAsItWasLeftAfterTheOtherTabOrTheBackButton(Tabs tabs) {
    Playground play = tabs.playground(url);
    play.type("a", "d");
    Object shownAtOnce =
        play.named(AriaRole.LINK, "HDU 3278")
            .evaluate(
                """
                link => {
                  link.click();
                  return document.querySelector(".page:not([hidden])").dataset.page;
                }
                """);
    assertThat(shownAtOnce).isEqualTo("hdu3278");
    play.press("Slide row 0 left");

    play.follow("Q*bert");
    assertThat(play.steps()).hasText(new String[] {"DL", "DR"});
    play.follow("One disc");
    assertThat(play.steps()).hasCount(0);
    play.press("Undo");
    assertThat(play.steps()).hasCount(2);
    play.press("Redo");
    play.addressWith("rule=TOGGLE&discs=R6");
    play.page().goBack();
    assertThat(play.steps()).hasText(new String[] {"DL", "DR"});
    play.page().goBack();
    assertThat(play.steps()).hasText(new String[] {"L0"});
  }

  @Test
  void backFromADamagedLinkShowsThePuzzleWithoutTheWarning(Tabs tabs) {
    Playground play = tabs.playground(url + "#qbert?rows=3&rule=ONCE");
    play.page().setViewportSize(320, 640);
    play.page().evaluate("scrollTo(0, 500)");
    play.page().navigate(url + "#qbert?row=5");
    assertThat(play.title()).hasText("This link is damaged");

    play.page().goBack();

    assertThat(play.title()).hasText("Ready");
    assertThat(play.page().evaluate("scrollY")).isEqualTo(0);
  }

  @Test
  void aDamagedLinkIsExplainedAsTextBesideAPuzzleThatWorks(Tabs tabs) {
    String[][] links = {
      {"chess", "names the puzzle “chess”"},
      {"hdu3278?board=<img src=x onerror=alert(1)>", "“<img src=x onerror=alert(1)>”"},
      {"hdu3278?board=" + "W".repeat(5000), "“" + "W".repeat(40) + "…”"},
      {"hdu3278?steps=L1.L4", "step 2 is “L4”"},
      {"qbert?rows=%E0%A4%A", "from 1 to 24"}
    };
    Playground play = tabs.playground(url + "#%");
    assertThat(play.title()).hasText("This link is damaged");

    for (String[] link : links) {
      play.page().navigate(url + "#" + link[0]);
      assertThat(play.detail()).containsText(link[1]);
      assertThat(play.title()).hasText("This link is damaged");
    }

    play.solve();
    assertThat(play.title()).hasText("36 hops");
  }
}
