package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import hopwise.RunningService;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** What holds for both puzzles: the command, failures, late answers and the policy. */
@ExtendWith({Chromium.class, RunningService.Shared.class})
class PlaygroundIT {
  private final String url;

  PlaygroundIT(RunningService service) {
    url = service.url() + "/";
  }

  @Test
  void theCommandSolvesWhatIsOnScreen(Tabs tabs, @TempDir Path folder) throws Exception {
    Playground play = tabs.playground(url + "#qbert?rows=3&rule=ONCE&target=1-11-x11");
    play.type("d", "d");
    assertThat(shell(play.curl().textContent(), folder)).contains("\"length\":4");

    play.follow("Classic");
    assertThat(play.steps()).hasCount(0);
    play.solve();
    play.named(AriaRole.SLIDER, "Step").fill("9");
    play.press("Hint");
    assertThat(play.detail()).containsText("27 hops from here");
    assertThat(shell(play.curl().textContent(), folder)).contains("\"length\":27");
    play.skipToEnd();
    assertThat(play.title()).hasText("Solved in 36 hops");
    assertThat(shell(play.curl().textContent(), folder)).contains("\"length\":36");

    for (String puzzle : List.of("Q*bert", "HDU 3278")) {
      play.follow(puzzle);
      play.named(AriaRole.CHECKBOX, "As a picture").check();
      shell("rm -f picture.svg; " + play.curl().textContent(), folder);
      assertThat(folder.resolve("picture.svg")).content(UTF_8).contains("<svg");
    }
  }

  @Test
  void theCommandQuotesAnyPrefix(Tabs tabs, @TempDir Path folder) throws Exception {
    String prefix = "it's;$(false)/";
    Playground play = tabs.playground(url);
    play.page()
        .route(
            address -> address.contains(prefix),
            route ->
                route.resume(
                    new Route.ResumeOptions().setUrl(route.request().url().replace(prefix, ""))));
    play.page().navigate(url + prefix);
    play.type("a");

    String echo = "curl() { printf %s \"$1\"; }; ";
    assertThat(shell(echo + play.curl().textContent(), folder))
        .isEqualTo(url + prefix + "qbert/plan");
  }

  @Test
  void eachFailureIsExplainedAndEndsWhenTheServiceIsBack(Tabs tabs) {
    tabs.expectRefusals();
    Playground play = tabs.playground(url);

    answerWith(play, 429, Map.of("Retry-After", "7"), "{\"detail\": \"slow <b>down</b>\"}");
    assertThat(play.title()).hasText("Too many requests");
    assertThat(play.detail()).containsText("Slow <b>down</b>. It asks for a pause of 7 seconds.");
    answerWith(play, 503, Map.of(), "<html>A proxy's page</html>");
    assertThat(play.title()).hasText("The service is busy");
    assertThat(play.detail()).containsText("The status was 503.");
    answerWith(play, 200, Map.of(), "<html>Sign in to this network</html>");
    assertThat(play.title()).hasText("The answer cannot be read");
    play.page().context().setOffline(true);
    play.page().unroute("**/qbert/plan");
    play.press("Solve");
    assertThat(play.title()).hasText("The service cannot be reached");

    play.page().context().setOffline(false);
    assertThat(play.figure("in all")).hasText("36");
  }

  @Test
  void thePolicyStopsInjectedMarkup(Tabs tabs) {
    Object outcome =
        tabs.playground(url)
            .page()
            .evaluate(
                "() => { try { document.body.innerHTML = '<p>'; } catch (e) { return e.name; } }");

    assertThat(outcome).isEqualTo("TypeError");
    tabs.expectError("TrustedHTML");
  }

  private static void answerWith(
      Playground play, int status, Map<String, String> headers, String body) {
    Route.FulfillOptions answer =
        new Route.FulfillOptions().setStatus(status).setHeaders(headers).setBody(body);
    play.page().route("**/qbert/plan", route -> route.fulfill(answer));
    play.press("Solve");
  }

  private static String shell(String command, Path folder)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
    builder.environment().put("no_proxy", "*");
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(command).isZero();
    return output;
  }
}
