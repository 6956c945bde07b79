package hopwise.qbert.jobs.database;

import java.nio.file.Path;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Where the embedded database lives.
 *
 * @param dataDir a folder, which is made if it is missing
 */
@ConfigurationProperties("hopwise")
public record DataFolder(@DefaultValue("data") String dataDir) {
  /** The database's JDBC URL. A commit is on disk when it returns, and no other process gets in. */
  public String url() {
    return "jdbc:sqlite:"
        + path().resolve("jobs.db").toUri()
        + "?locking_mode=EXCLUSIVE&journal_mode=WAL&synchronous=FULL&journal_size_limit=4194304";
  }

  Path path() {
    return Path.of(dataDir).toAbsolutePath();
  }
}
