package hopwise.qbert.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.env.Environment;
import org.springframework.mock.env.MockEnvironment;

class DatabaseUrlTest {
  private static final String URL = "spring.datasource.url";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          postgres://u:p@h/db                         | h/db                       | u     | p
          postgresql://u:p@h:6432/db?sslmode=require  | h:6432/db?sslmode=require  | u     | p
          postgres://u%40x:a%2Fb+c:%C3%A9@my_db/d+%20 | my_db/d%2B%20              | u@x   | a/b+c:é
          postgres://u:a@b@[::1]:5432,h2/db           | [::1]:5432,h2/db           | u     | a@b
          postgres://u@h                              | h/                         | u     | apart
          postgres://h/db                             | h/db                       | given | apart
          jdbc:postgresql://h/db?user=u               | h/db?user=u                | given | apart
          """)
  void aUrlBecomesAJdbcUrlWithoutItsPassword(
      String url, String jdbc, String user, String password) {
    Environment settings = settings(url, Map.of());
    assertThat(settings.getProperty(URL)).isEqualTo("jdbc:postgresql://" + jdbc);
    assertThat(settings.getProperty("spring.datasource.username")).isEqualTo(user);
    assertThat(settings.getProperty("spring.datasource.password")).isEqualTo(password);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mysql://u:secret@h/db",
        "postgres://u:secret/1@h/db",
        "postgres://u:secret?1@h/db",
        "postgres://u:secret#1@h/db",
        "postgres://u:secret%zz@h/db",
        "postgres://u:secret@/db"
      })
  void aRefusalNamesTheSettingAndNeverThePassword(String url) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> settings(url, Map.of()))
        .withMessageContaining(URL)
        .withMessageNotContaining("secret")
        .withNoCause();
  }

  @Test
  void aPlatformsVariableStopsTheStartUnlessADatabaseOrAFolderIsChosen() {
    Map<String, Object> platform = Map.of("DATABASE_URL", "postgres://u:secret@h/db");

    assertThatThrownBy(() -> settings("", platform))
        .hasMessageContaining("DATABASE_URL is set")
        .hasMessageNotContaining("secret");

    assertThat(settings("postgres://h/other", platform).getProperty(URL)).endsWith("h/other");
    assertThat(settings("", Map.of()).getProperty(URL)).startsWith("jdbc:sqlite:");
    assertThat(settings("", platform, "hopwise.data-dir", "data").getProperty(URL))
        .startsWith("jdbc:sqlite:");
  }

  private Environment settings(String url, Map<String, Object> variables, String... setting) {
    MockEnvironment settings =
        new MockEnvironment() {
          @Override
          public Map<String, Object> getSystemEnvironment() {
            return variables;
          }
        };
    settings.setProperty(URL, url);
    settings.setProperty("spring.datasource.username", "given");
    settings.setProperty("spring.datasource.password", "apart");
    if (setting.length > 0) {
      settings.setProperty(setting[0], setting[1]);
    }
    new DatabaseUrl().postProcessEnvironment(settings, null);
    return settings;
  }
}
