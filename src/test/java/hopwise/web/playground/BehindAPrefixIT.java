package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.deploy.Gateway;
import hopwise.deploy.Traefik;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Both proxies answer 404 outside their prefix, so any link that drops the prefix fails a test. */
@ExtendWith({Chromium.class, RunningService.Shared.class})
class BehindAPrefixIT {
  @AutoClose private static Gateway gateway;

  @BeforeAll
  static void start(RunningService service) {
    gateway = Gateway.start("/games/hopwise", service.url(), service.url());
  }

  @Test
  void bothPuzzlesAreSolvedAndAJobIsCancelledFromAnAddressWithoutItsSlash(Tabs tabs) {
    Playground play = tabs.playground(gateway.url() + "#hdu3278");

    play.solve();
    assertThat(play.title()).hasText("2 moves");
    assertThat(play.curl()).containsText(gateway.url() + "/hdu3278/solve");

    play.follow("Q*bert");
    play.solve();
    assertThat(play.title()).hasText("36 hops");

    play.page().navigate(gateway.url() + "/" + LongSearchIT.ENDLESS);
    assertThat(play.button("Zoom")).isVisible();
    play.press("Solve", "Stop and keep the best route");
    assertThat(play.detail()).containsText("Not proved shortest");
  }

  /**
   * Unlike nginx, Traefik does not add the slash, and the service cannot tell that it is missing.
   */
  @Test
  void behindTraefikThePlaygroundAndSwaggerUiWorkFromAnAddressWithoutItsSlash(
      Tabs tabs, RunningService service) throws IOException {
    try (Traefik traefik = new Traefik("/hopwise", service.url())) {
      // The browser looks ahead, and asks for the page's files before the page has moved.
      tabs.expectError(traefik.url().resolve("/playground/").toString());
      Playground play = tabs.playground(traefik.url() + "#hdu3278");

      play.solve();
      assertThat(play.title()).hasText("2 moves");
      assertThat(play.curl()).containsText(traefik.url() + "/hdu3278/solve");

      play.follow("API");
      assertThat(new SwaggerUi(play.page()).tryOut(traefik.url().toString(), "/hdu3278/table"))
          .isPositive();
    }
  }

  @Test
  void swaggerUiCallsTheServiceUnderThePrefix(Tabs tabs) {
    Playground play = tabs.playground(gateway.url() + "/");
    play.follow("API");

    assertThat(new SwaggerUi(play.page()).tryOut(gateway.url().toString(), "/hdu3278/table"))
        .isPositive();
  }
}
