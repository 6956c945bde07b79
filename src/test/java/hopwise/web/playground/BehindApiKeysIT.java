package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.deploy.Gateway;
import hopwise.qbert.web.Client;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * The page behind the real gateway, which serves nothing to a browser that has not given a key.
 * Firefox is left out, because Playwright gives it no credentials when a 401 has two challenges.
 */
@ExtendWith({Chromium.class, RunningService.Shared.class})
class BehindApiKeysIT {
  @Test
  void aPersonGivesTheKeyOnceAndCanSolveAndFly(Tabs tabs, RunningService service) {
    try (Gateway gateway = Gateway.withKey("/games", "s3cret", service.url())) {
      assertThat(new Client(gateway.url()).get("/").status()).isEqualTo(401);
      Playground play =
          new Playground(
              tabs.open(gateway.url() + "/", Tabs.desktop().setHttpCredentials("s3cret", "")));

      play.solve();
      assertThat(play.title()).hasText("36 hops");

      play.open(ArcadeIT.HARMLESS);
      play.choose("Speed", "4");
      play.press("Autopilot");
      assertThat(play.title()).hasText(like("^Won in \\d+ turns$"));
    }
  }
}
