package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import java.util.ArrayList;
import java.util.List;

/** Swagger UI in a tab. */
record SwaggerUi(Page page) {
  /**
   * Presses "Try it out" and "Execute" on each example of some operations, and expects success. No
   * example can name a job, so an operation on one is given a job that was just submitted.
   *
   * @param root where the service is, as the browser sees it
   * @param paths how the paths of the operations to try begin
   * @return how many operations were tried
   */
  int tryOut(String root, String paths) {
    Locator operations = page.locator(".opblock:has([data-path^='" + paths + "'])");
    operations.first().waitFor();
    for (Locator operation : operations.all()) {
      String path = operation.locator(".opblock-summary-path").getAttribute("data-path");
      operation.locator(".opblock-summary-control").click();
      operation.locator(".try-out__btn").waitFor();
      if (!operation.locator(".execute").isVisible()) {
        operation.locator(".try-out__btn").click();
      }
      if (path.contains("{id}")) {
        String id = submitJob(root);
        operation.locator("[data-param-name='id'] input").fill(id);
        path = path.replace("{id}", id);
      }
      tryExamples(operation, root + path);
      operation.locator(".opblock-summary-control").click();
    }
    return operations.count();
  }

  private void tryExamples(Locator operation, String url) {
    Locator examples = operation.locator(".opblock-section-request-body .examples-select select");
    List<String> names = examples.locator("option").allTextContents();
    if (names.isEmpty()) {
      execute(operation, url, "");
    }
    List<String> sent = new ArrayList<>();
    for (String name : names) {
      examples.selectOption(name);
      sent.add(execute(operation, url, name).request().postData());
    }
    assertThat(sent).as("the bodies sent to " + url).doesNotHaveDuplicates();
  }

  private Response execute(Locator operation, String url, String example) {
    Response response =
        page.waitForResponse(
            answer -> answer.url().startsWith(url), () -> operation.locator(".execute").click());
    assertThat(response.request().headers()).doesNotContainKey("idempotency-key");
    assertThat(response.status()).as(url + " " + example).isBetween(200, 204);
    assertThat(operation.locator(".live-responses-table tbody .response-col_status"))
        .hasText(Integer.toString(response.status()));
    return response;
  }

  private String submitJob(String root) {
    return page.evaluate(
            """
            url => fetch(url, {method: 'POST', headers: {'Content-Type': 'application/json'}, body: '{}'})
              .then(answer => answer.json()).then(job => job.id)
            """,
            root + "/qbert/jobs")
        .toString();
  }
}
