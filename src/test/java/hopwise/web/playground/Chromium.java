package hopwise.web.playground;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import java.util.List;

/** The browser of the tests that run in only one. */
final class Chromium extends InstalledBrowser {
  private static final List<String> QUIET =
      List.of(
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-gpu",
          "--disable-quic",
          "--disable-sync");

  Chromium() {
    super("chromium");
  }

  @Override
  Browser launch(Playwright playwright, LaunchOptions options) {
    return playwright.chromium().launch(options.setArgs(QUIET));
  }
}
