package hopwise.web.playground;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import java.util.Map;

/**
 * A stock Firefox, which Playwright's {@code moz-firefox} channel drives over WebDriver BiDi. That
 * cannot emulate a phone or reduced motion, so tests set only the window's size.
 */
final class Firefox extends InstalledBrowser {
  private static final Map<String, Object> PREFERENCES =
      Map.of("network.dns.disabled", true, "network.proxy.type", 0, "ui.prefersReducedMotion", 1);

  Firefox() {
    super("firefox-esr", "firefox");
  }

  @Override
  Browser launch(Playwright playwright, LaunchOptions options) {
    return playwright
        .firefox()
        .launch(options.setChannel("moz-firefox").setFirefoxUserPrefs(PREFERENCES));
  }
}
