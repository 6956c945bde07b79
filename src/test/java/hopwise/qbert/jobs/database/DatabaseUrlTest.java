package hopwise.qbert.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.logging.Log;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.Driver;
import org.springframework.boot.logging.DeferredLog;
import org.springframework.core.env.Environment;
import org.springframework.mock.env.MockEnvironment;

class DatabaseUrlTest {
  private static final String URL = "spring.datasource.url";

  private final List<Object> warnings = new ArrayList<>();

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
        "postgres://u:secret@/db",
        "postgres://u:secret@%2Frun%2Fpostgresql/db",
        "postgres://u:secret@h/db?host=/run/postgresql"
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          channel_binding=require                  | channelBinding   | require
          require_auth=scram-sha-256,md5           | requireAuth      | scram-sha-256,md5
          target_session_attrs=read-write          | targetServerType | primary
          load_balance_hosts=random                | loadBalanceHosts | true
          connect_timeout=7                        | connectTimeout   | 7
          application_name=a%20b                   | ApplicationName  | a b
          gssencmode=require                       | gssEncMode       | require
          sslrootcert=system                       | sslmode          | verify-full
          sslrootcert=ca.pem&sslmode=require       | sslmode          | verify-ca
          ssl_min_protocol_version=TLSv1.2&ssl=true| ssl              | true
          currentSchema=mine                       | currentSchema    | mine
          host=other&port=6432                     | PGHOST           | other
          host=other&port=6432                     | PGPORT           | 6432
          dbname=other                             | PGDBNAME         | other
          """)
  void inBothFormsOfUrlTheDriverUnderstandsAnOptionOfLibpq(
      String options, String property, String value) {
    for (String address : List.of("postgres://h/db?", "jdbc:postgresql://h/db?")) {
      assertThat(Driver.parseURL(settings(address + options, Map.of()).getProperty(URL), null))
          .containsEntry(property, value);
    }
    assertThat(warnings).isEmpty();
  }

  @Test
  void theHostUserAndPasswordMayAllBeOptions() {
    Environment settings = settings("postgres:///db?host=h&user=u&password=a+%26", Map.of());

    assertThat(Driver.parseURL(settings.getProperty(URL), null))
        .containsEntry("PGHOST", "h")
        .doesNotContainKey("password");
    assertThat(settings.getProperty("spring.datasource.username")).isEqualTo("u");
    assertThat(settings.getProperty("spring.datasource.password")).isEqualTo("a+&");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sslcrl=revoked.pem",
        "requirepeer=postgres",
        "hostaddr=192.0.2.1",
        "ssl_min_protocol_version=TLSv1.3",
        "sslcertmode=require",
        "target_session_attrs=standby",
        "sslrootcert=system&sslmode=require",
        "sslrootcert=system&sslcert=mine.pem",
        "sslmod=verify-full",
        "sslmode=verify_full",
        "ssl=require",
        "channel-binding=require",
        "channel_binding=required"
      })
  void aGuardThatCannotBeKeptStopsTheStartAndIsNamed(String options) {
    assertThatThrownBy(() -> settings("postgres://u:secret@h/db?" + options, Map.of()))
        .hasMessageContaining("The option " + options.substring(0, options.indexOf('=')))
        .hasMessageNotContaining("secret");
  }

  @Test
  void anyOtherUnknownOptionGetsAWarning() {
    Environment settings = settings("postgres://h/db?pgbouncer=true&keepalives_idle=5", Map.of());

    assertThat(settings.getProperty(URL)).isEqualTo("jdbc:postgresql://h/db");
    assertThat(warnings)
        .containsExactly(
            "The option pgbouncer of spring.datasource.url has no effect",
            "The option keepalives_idle of spring.datasource.url has no effect");
  }

  private Log log() {
    return new DeferredLog() {
      @Override
      public void warn(Object message) {
        warnings.add(message);
      }
    };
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
    new DatabaseUrl(unused -> log()).postProcessEnvironment(settings, null);
    return settings;
  }
}
