package hopwise.qbert.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
  @Test
  void everyStartHasDurableCommitsAndMakesNoSharedMemoryFile(@TempDir Path parent) {
    Path folder = parent.resolve("jobs #1 at 100%");
    DataFolder data = new DataFolder(folder.toString());
    for (int start = 1; start <= 2; start++) {
      try (HikariDataSource pool = new HikariDataSource()) {
        pool.setJdbcUrl(data.url());
        Database database = new Database(pool, data);
        database.migrate();

        assertThat(folder.resolve("jobs.db")).exists();
        assertThat(folder.resolve("jobs.db-shm")).as("at start %d", start).doesNotExist();
        assertThat(pragma(database, "journal_mode")).isEqualTo("wal");
        assertThat(pragma(database, "synchronous")).as("FULL").isEqualTo("2");
      }
    }
  }

  @Test
  void theServerOfAWindowsShareBecomesPartOfThePath() {
    assertThat(DataFolder.withoutHost(URI.create("file://nas_1/my%20share/jobs.db")))
        .isEqualTo("file:////nas_1/my%20share/jobs.db");
    assertThat(DataFolder.withoutHost(URI.create("file:///C:/data/jobs.db")))
        .isEqualTo("file:///C:/data/jobs.db");
  }

  private static String pragma(Database database, String name) {
    return database.sql().sql("pragma " + name).query(String.class).single();
  }
}
