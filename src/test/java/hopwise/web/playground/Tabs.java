package hopwise.web.playground;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/**
 * One test's browser tabs. The test fails if any of them throws, logs an error (as a breach of the
 * content security policy does), or asks another server for anything.
 */
final class Tabs implements AutoCloseable {
  private static final double PATIENCE_MILLIS = 30_000;

  private final BrowserContext shared;
  private final List<Runnable> closers = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private final List<String> expected = new ArrayList<>();

  Tabs(BrowserContext shared) {
    this.shared = shared;
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
  }

  static Browser.NewContextOptions desktop() {
    return new Browser.NewContextOptions()
        .setViewportSize(1280, 800)
        .setReducedMotion(ReducedMotion.REDUCE);
  }

  static Browser.NewContextOptions phone() {
    return phone(320, 640);
  }

  static Browser.NewContextOptions phone(int width, int height) {
    return desktop().setViewportSize(width, height).setIsMobile(true).setHasTouch(true);
  }

  /**
   * A tab in the window that all tests share, since a window costs Chromium more than most tests
   * do. The page keeps nothing outside its tab.
   */
  Playground playground(String url) {
    Page page = shared.newPage();
    closers.add(page::close);
    return new Playground(visit(page, url));
  }

  /** A window of its own, for another device or a clock that is set. */
  Page open(String url, Browser.NewContextOptions options) {
    BrowserContext context = shared.browser().newContext(options);
    closers.add(context::close);
    return visit(context.newPage(), url);
  }

  private Page visit(Page page, String url) {
    page.setDefaultTimeout(PATIENCE_MILLIS);
    String origin = URI.create(url.replaceFirst("#.*", "")).resolve("/").toString();
    page.onPageError(faults::add);
    page.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            faults.add(message.text() + " at " + message.location());
          }
        });
    page.onRequest(
        request -> {
          if (request.url().startsWith("http") && !request.url().startsWith(origin)) {
            faults.add("asked another server: " + request.url());
          }
        });
    page.navigate(url);
    return page;
  }

  /** Chromium logs every answer of 400 or more, which a test of errors asks for. */
  void expectRefusals() {
    expectError("Failed to load resource");
  }

  void expectError(String text) {
    expected.add(text);
  }

  @Override
  public void close() {
    closers.forEach(Runnable::run);
    shared.setOffline(false);
    faults.removeIf(fault -> expected.stream().anyMatch(fault::contains));
    assertThat(faults).as("the browser's errors").isEmpty();
  }
}
