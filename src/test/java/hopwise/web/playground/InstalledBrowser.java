package hopwise.web.playground;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType.LaunchOptions;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Supplies {@link Tabs} parameters from one run of a browser on the PATH. Without that browser the
 * tests are skipped, unless {@code CI=true}, where they fail.
 */
abstract class InstalledBrowser implements ExecutionCondition, ParameterResolver {
  private final List<String> programs;

  private record Launched(Playwright playwright, BrowserContext window) implements AutoCloseable {
    @Override
    public void close() {
      playwright.close();
    }
  }

  /** The browser is the first of these programs that is found. */
  InstalledBrowser(String... programs) {
    this.programs = List.of(programs);
  }

  /** Starts the browser so that it contacts no other host. The options have its program. */
  abstract Browser launch(Playwright playwright, LaunchOptions options);

  @Override
  public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
    if (program().isPresent() || "true".equals(System.getenv("CI"))) {
      return ConditionEvaluationResult.enabled("the browser is there, or must be");
    }
    System.err.println("Skipping " + context.getDisplayName() + ": " + absent());
    return ConditionEvaluationResult.disabled(absent());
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
            .getOrComputeIfAbsent(getClass(), key -> start(), Launched.class);
    return context
        .getStore(Namespace.GLOBAL)
        .getOrComputeIfAbsent(Tabs.class, key -> new Tabs(launched.window()), Tabs.class);
  }

  private Launched start() {
    Path program = program().orElseThrow(() -> new IllegalStateException(absent()));
    Playwright playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    Browser browser = launch(playwright, new LaunchOptions().setExecutablePath(program));
    BrowserContext window = browser.newContext(Tabs.desktop());
    // A blank tab keeps the window open between tests.
    window.newPage();
    return new Launched(playwright, window);
  }

  private String absent() {
    return "this test needs " + String.join(" or ", programs) + " on the PATH";
  }

  private Optional<Path> program() {
    return programs.stream().flatMap(InstalledBrowser::onPath).findFirst();
  }

  private static Stream<Path> onPath(String program) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable);
  }
}
