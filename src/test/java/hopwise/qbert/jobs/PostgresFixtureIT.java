package hopwise.qbert.jobs;

import hopwise.deploy.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** As {@link StoredFixtureTest}, for what a killed service left in PostgreSQL. */
class PostgresFixtureIT {
  private static final Path FIXTURE = Path.of("src/test/resources/stored/1.2.0-postgres");

  @Test
  void storedJobsAreStillShownAndFinished() throws IOException {
    try (Postgres postgres = Postgres.start()) {
      Map<String, String> settings = postgres.settings();
      new JdbcTemplate(
              new DriverManagerDataSource(
                  settings.get("spring.datasource.url"),
                  settings.get("spring.datasource.username"),
                  settings.get("spring.datasource.password")))
          .execute(Files.readString(FIXTURE.resolve("dump.sql")));

      StoredFixtureTest.assertOpensWhole(FIXTURE, settings, 65);
    }
  }
}
