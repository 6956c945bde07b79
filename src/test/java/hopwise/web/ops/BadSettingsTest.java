package hopwise.web.ops;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hopwise.web.admission.Limits;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.mock.env.MockEnvironment;

class BadSettingsTest {
  @EnableConfigurationProperties({Limits.class, CorsSettings.class})
  static class Settings {}

  @ParameterizedTest
  @CsvSource({
    "hopwise.limits.boards, 0, hopwise.limits.boards",
    "hopwise.limits.nesting, 3, hopwise.limits.nesting",
    "hopwise.limits.bulk-body, 0, hopwise.limits.bulk-body must be positive",
    "hopwise.cors.origins, example.com, scheme://host"
  })
  void aBadValueStopsStartupAndIsNamed(String name, String value, String message) {
    try (var context = new AnnotationConfigApplicationContext()) {
      context.setEnvironment(new MockEnvironment().withProperty(name, value));
      context.register(Settings.class);

      assertThatThrownBy(context::refresh).rootCause().hasMessageContaining(message);
    }
  }
}
