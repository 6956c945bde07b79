package hopwise.web.playground;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Supplies {@link Tabs} parameters from one run of the {@code chromium} on the PATH. Without one
 * the tests are skipped, unless {@code CI=true}, where they fail.
 */
final class Chromium implements ExecutionCondition, ParameterResolver {
  private static final String ABSENT = "the browser tests need chromium on the PATH";

  private record Launched(Playwright playwright, BrowserContext window) implements AutoCloseable {
    @Override
    public void close() {
      playwright.close();
    }
  }

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    if (onPath("chromium").isPresent() || "true".equals(System.getenv("CI"))) {
      return ConditionEvaluationResult.enabled("chromium is there, or must be");
    }
    System.err.println("Skipping " + context.getDisplayName() + ": " + ABSENT);
    return ConditionEvaluationResult.disabled(ABSENT);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Tabs.class;
  }

  @Override
  public Tabs resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Launched launched =
        context
            .getRoot()
            .getStore(Namespace.GLOBAL)
            .getOrComputeIfAbsent(Launched.class, key -> launch(), Launched.class);
    return context
        .getStore(Namespace.GLOBAL)
        .getOrComputeIfAbsent(Tabs.class, key -> new Tabs(launched.window()), Tabs.class);
  }

  private static Launched launch() {
    Path chromium = onPath("chromium").orElseThrow(() -> new IllegalStateException(ABSENT));
    Playwright playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions()
            .setExecutablePath(chromium)
            .setArgs(
                List.of(
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-gpu",
                    "--disable-quic",
                    "--disable-sync"));
    BrowserContext window = playwright.chromium().launch(options).newContext(Tabs.desktop());
    // A blank tab keeps the window open between tests.
    window.newPage();
    return new Launched(playwright, window);
  }

  static Optional<Path> onPath(String program) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
