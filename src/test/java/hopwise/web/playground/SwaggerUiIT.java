package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.jayway.jsonpath.JsonPath;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import hopwise.RunningService;
import hopwise.deploy.Gateway;
import hopwise.qbert.web.Client;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(RunningService.Shared.class)
class SwaggerUiIT {
  @Test
  @ExtendWith(Chromium.class)
  void tryItOutSucceedsOnEveryExample(Tabs tabs, RunningService service) {
    Playground play = tabs.playground(service.url() + "/");
    play.follow("API");

    int tried = new SwaggerUi(play.page()).tryOut(service.url().toString(), "/");

    String document = play.page().request().get(service.url() + "/v3/api-docs").text();
    assertThat(JsonPath.<List<String>>read(document, "$.paths.*.*.operationId")).hasSize(tried);
  }

  @InBothBrowsers
  void theOpeningTextLeadsToRealAnswers(Tabs tabs, RunningService service) {
    Page page = tabs.playground(service.url() + "/swagger-ui").page();
    int open = page.context().pages().size();

    assertThat(answerThroughOpeningText(page, "/hdu3278/solve")).containsText("D0 R2");
    assertThat(answerThroughOpeningText(page, "/qbert/plan")).containsText("OPTIMAL");
    assertThat(page.context().pages()).hasSize(open);
  }

  @InBothBrowsers
  void aPictureIsDrawnAsTheSampleAndAsTheAnswer(Tabs tabs, RunningService service) {
    Page page = tabs.playground(service.url() + "/swagger-ui/").page();
    page.setViewportSize(375, 640);

    for (String operationId : List.of("Hdu3278-pictureBoard", "Qbert-picturePyramid")) {
      Locator operation = page.locator("#operations-" + operationId);
      operation.locator(".opblock-summary-control").click();

      assertIsDrawn(operation.locator("tr[data-code='200'] img"));
      assertThat(operation).not().containsText("XML example cannot be generated");
      operation.locator(".execute").click();
      assertIsDrawn(operation.locator(".live-responses-table img"));
    }
    assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth")).isEqualTo(true);
  }

  /** The browser is asked for the key at the page, and must then send it to every other path. */
  @Test
  @ExtendWith(Chromium.class)
  void behindTheGatewayAPersonGivesTheKeyOnceAndCanCallTheRoutes(
      Tabs tabs, RunningService service) {
    try (Gateway gateway = Gateway.withKey("/games", "s3cret", service.url())) {
      Page page =
          tabs.open(gateway.url() + "/swagger-ui", Tabs.desktop().setHttpCredentials("s3cret", ""));

      for (String paths : List.of("/hdu3278/solve", "/qbert/picture", "/qbert/jobs/{id}/cancel")) {
        assertThat(new SwaggerUi(page).tryOut(gateway.url().toString(), paths)).isPositive();
      }
      assertThat(new Client(gateway.url()).get("/swagger-ui/index.html").status()).isEqualTo(401);
    }
  }

  private static Locator answerThroughOpeningText(Page page, String path) {
    Locator operation = page.locator(".opblock:has([data-path='" + path + "'])");
    page.locator(".info").getByText("POST " + path).click();
    assertThat(operation.locator(".opblock-summary")).isInViewport();
    operation.locator(".execute").click();
    return operation.locator(".live-responses-table");
  }

  private static void assertIsDrawn(Locator image) {
    assertThat(image).isVisible();
    assertThat(image.evaluate("image => image.decode().then(() => image.naturalWidth > 0)"))
        .isEqualTo(true);
  }

  @Test
  @ExtendWith(Chromium.class)
  void onAPhoneThePageFitsShowsARealAnswerAndLeadsToThePlayground(
      Tabs tabs, RunningService service) {
    Page page = tabs.open(service.url() + "/swagger-ui.html", Tabs.phone());
    Locator solve = page.locator("#operations-Hdu3278-solveBoard");
    solve.locator(".opblock-summary-control").click();

    assertThat(page).hasTitle("Hopwise API");
    assertThat(solve.locator("tr[data-code='200']")).containsText("D0 R2");
    assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(320);

    Playground play = new Playground(page);
    play.follow("Playground");
    assertThat(play.button("Solve")).isVisible();
  }
}
