package hopwise.web.playground;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** A test that gets its {@link Tabs} from Chromium, and then runs again with Firefox's. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(InBothBrowsers.Runs.class)
@interface InBothBrowsers {
  /** Makes the two runs. */
  final class Runs implements TestTemplateInvocationContextProvider {
    @Override
    public boolean supportsTestTemplate(ExtensionContext context) {
      return true;
    }

    @Override
    public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
        ExtensionContext context) {
      return Stream.of(new Run(new Chromium()), new Run(new Firefox()));
    }
  }

  /** One run of the test. */
  record Run(InstalledBrowser browser) implements TestTemplateInvocationContext {
    @Override
    public String getDisplayName(int index) {
      return browser.getClass().getSimpleName();
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      return List.of(browser);
    }
  }
}
