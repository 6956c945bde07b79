package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.jayway.jsonpath.JsonPath;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import hopwise.RunningService;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({Chromium.class, RunningService.Shared.class})
class SwaggerUiIT {
  @Test
  void tryItOutSucceedsOnEveryExample(Tabs tabs, RunningService service) {
    Playground play = tabs.playground(service.url() + "/");
    play.follow("API");

    int tried = new SwaggerUi(play.page()).tryOut(service.url().toString(), "/");

    String document = play.page().request().get(service.url() + "/v3/api-docs").text();
    assertThat(JsonPath.<List<String>>read(document, "$.paths.*.*.operationId")).hasSize(tried);
  }

  @Test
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
