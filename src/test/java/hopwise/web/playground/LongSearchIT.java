package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import hopwise.RunningService;
import hopwise.qbert.web.Client;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({Chromium.class, RunningService.Shared.class})
class LongSearchIT {
  /** A link to a position like {@link Client#ENDLESS}, which the tests' planner holds. */
  static final String ENDLESS = "#qbert?rows=12&rule=ONCE&end=9.4&seconds=300";

  private static final String STOP = "Stop and keep the best route";

  private final String url;
  private final Client client;

  LongSearchIT(RunningService service) {
    url = service.url() + "/";
    client = new Client(service.url());
  }

  @Test
  void aJobOutlivesAReloadAndASettingAndItsRouteStaysUnproved(Tabs tabs) {
    Playground play = searching(tabs);
    String job = jobOf(play);

    play.page().reload();
    play.press("Solve");
    play.named(AriaRole.SPINBUTTON, "Seconds").fill("200");
    play.type("Enter");
    assertThat(play.figure("best route")).hasText(like("^\\d+$"));
    assertThat(play.link()).endsWith(job);
    assertThat(stateOf(job)).isEqualTo("RUNNING");
    play.press(STOP);

    int length = client.awaitEnd(job).at("/result/length").asInt();
    assertThat(play.detail()).containsText("Solve searches again");
    play.skipToEnd();
    play.addressWith("at=" + length);
    play.page().reload();
    assertThat(play.title()).hasText("Solved in " + length + " hops");
    assertThat(play.detail()).containsText("Not proved shortest");
  }

  @Test
  void aJobIsWatchedThroughAnOutageAndFromElsewhereUntilTheNextSolve(Tabs tabs) {
    tabs.expectRefusals();
    Playground play = searching(tabs);
    String job = jobOf(play);

    play.page().context().setOffline(true);
    assertThat(play.title()).hasText("The service cannot be reached");
    play.page().context().setOffline(false);
    assertThat(play.title()).hasText("Searching…");

    play.named(AriaRole.SLIDER, "Rows").fill("3");
    assertThat(play.title()).hasText("Ready");
    assertThat(play.shown(".chart")).isHidden();
    play.follow("Go back to it");
    assertThat(play.title()).hasText("Searching…");
    play.press("Undo");
    play.addressWith("rows=3");
    play.page().reload();
    assertThat(play.button(STOP)).isVisible();
    assertThat(stateOf(job)).isEqualTo("RUNNING");

    play.solve();
    assertThat(play.title()).hasText("8 hops");
    assertThat(client.awaitEnd(job).path("state").asString()).isEqualTo("CANCELLED");
  }

  private Playground searching(Tabs tabs) {
    // The job gives its position back, and the page must know it again, enemies included.
    Playground play = tabs.playground(url + ENDLESS + "&enemy0=ball.-1-0.11-11&pace0=2");
    play.press("Solve");
    assertThat(play.title()).hasText("Searching…");
    return play;
  }

  private static String jobOf(Playground play) {
    return play.addressWith("job=").replaceFirst(".*job=", "");
  }

  private String stateOf(String job) {
    return client.job(job).path("state").asString();
  }
}
