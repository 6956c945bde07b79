package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import hopwise.RunningService;
import org.junit.jupiter.api.extension.ExtendWith;

/** Every danger in a puzzle can be seen, and is explained. */
@ExtendWith(RunningService.Shared.class)
class DangerIT {

  private final String url;

  DangerIT(RunningService service) {
    url = service.url() + "/#";
  }

  @InBothBrowsers
  void aLaterRingNeverHidesAnEarlierOne(Tabs tabs) {
    Playground play =
        tabs.playground(url + "qbert?enemy0=ball.2-0.1-0&enemy1=guard.2-1.1-0&pace1=3");

    assertThat(play.rings()).hasText(new String[] {"1,3"});
    assertThat(play.rings()).hasClass("threat next");
    assertThat(play.shown(".danger")).hasCount(1);
  }

  @InBothBrowsers
  void theKeyExplainsWhatThePuzzleHasAndNothingElse(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert");
    assertThat(play.shown(".key")).isHidden();

    play.follow("Snake");

    assertThat(play.shown(".key li"))
        .hasText(
            new String[] {
              "1enemy may land next turn",
              "2in 2 turns",
              "egg hatches",
              "snake chases",
              "disc flies once, and lures off a snake beside you"
            });
    assertThat(play.shown(".key .disc")).isVisible();
  }

  @InBothBrowsers
  void enemiesThatWaitOffTheBoardOrShareACubeAreAllSeen(Tabs tabs) {
    Playground play =
        tabs.playground(
            url + "qbert?enemy0=ball.4-2&enemy1=guard.4-2&enemy2=ball.-1-0.-1-0.1-1&pace2=2");
    Locator figures = play.shown(".scene .figure:not(.absent) image");

    assertThat(figures).hasCount(3);
    assertThat(play.shown(".scene .waiting")).hasCount(1);
    assertThat(play.place(1, 1)).hasAccessibleName(like("ball B may come in 4 turns"));
    BoundingBox left = figures.nth(0).boundingBox();
    assertThat(figures.nth(1).boundingBox().x - left.x).isGreaterThan(0.7 * left.width);
  }

  @InBothBrowsers
  void aHintMarksFatalArrowsAndSaysWhenTheHopperIsCornered(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=4&start=1.0&enemy0=snake.3-0");

    play.press("Hint");
    assertThat(play.button("Hop down left, fatal")).hasClass(like("fatal"));
    assertThat(play.shown(".arrow.fatal")).hasCount(1);

    play.open("qbert?rows=4&enemy0=snake.2-1");
    play.press("Hint");
    assertThat(play.title()).hasText("Cornered");
    assertThat(play.shown(".arrow.fatal")).hasCount(2);
  }
}
