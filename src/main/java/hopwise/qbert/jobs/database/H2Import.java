package hopwise.qbert.jobs.database;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.util.Assert;

/**
 * Moves the jobs of releases 1.0 and 1.1 from their H2 file into SQLite, before any job is served.
 *
 * <p>H2 writes to a file while it recovers it, so only a copy is opened. All the jobs are committed
 * in one transaction, and then the file is renamed. After a kill at any step the import runs again,
 * and skips the jobs that SQLite already has.
 */
public final class H2Import {
  private static final String FILE = "jobs.mv.db";

  private H2Import() {}

  public static boolean isDue(Database database) {
    return database.isEmbedded() && Files.exists(database.folder().resolve(FILE));
  }

  /** Imports the file if there is one. {@code enqueue} is given each job that has not ended. */
  public static void run(Database database, Consumer<UUID> enqueue) {
    if (!isDue(database)) {
      return;
    }
    Path file = database.folder().resolve(FILE);
    Path copy = file.resolveSibling("importing.mv.db");
    try (FileChannel original = FileChannel.open(file, READ, WRITE)) {
      Assert.state(original.tryLock() != null, "an older release is still using " + file);
      Files.copy(Channels.newInputStream(original), copy, REPLACE_EXISTING);
      String url = "jdbc:h2:" + file.resolveSibling("importing") + ";TRACE_LEVEL_FILE=0";
      try (var h2 = new SingleConnectionDataSource(url + ";LAZY_QUERY_EXECUTION=1", true)) {
        database.transaction(() -> copyJobs(JdbcClient.create(h2), database.sql(), enqueue));
      }
      Files.delete(copy);
      Files.move(file, file.resolveSibling(FILE + ".imported"), REPLACE_EXISTING);
    } catch (IOException fault) {
      throw new UncheckedIOException(fault);
    }
  }

  /**
   * Returns whether the file has a table of jobs. A kill can damage H2's indexes and its queue, so
   * only that table is read.
   */
  private static boolean copyJobs(JdbcClient h2, JdbcClient sqlite, Consumer<UUID> enqueue) {
    String table = "select count(*) from information_schema.tables where table_name = 'PLAN_JOB'";
    boolean hasJobs = h2.sql(table).query(Boolean.class).single();
    RowCallbackHandler copy =
        row -> {
          if (insert(row, sqlite) && row.getString("state").matches("QUEUED|RUNNING")) {
            enqueue.accept(UUID.fromString(row.getString("id")));
          }
        };
    if (hasJobs) {
      h2.sql("select * from plan_job use index ()").query(copy);
    }
    return hasJobs;
  }

  /**
   * Returns whether the job was new. If another job has taken its idempotency key since, it is
   * stored without the key.
   */
  private static boolean insert(ResultSet row, JdbcClient sqlite) throws SQLException {
    JdbcClient.StatementSpec insert =
        sqlite.sql(
            """
            insert into plan_job (id, idempotency_digest, state, request, result, error,
              attempt, crashes, cancel_requested, created_at, expires_at)
            values (:id, (select :idempotency_digest except select idempotency_digest from plan_job
                where idempotency_digest = :idempotency_digest), :state, :request, :result, :error,
              :attempt, :crashes, :cancel_requested, :created_at, :expires_at)
            on conflict (id) do nothing
            """);
    for (String column :
        "id idempotency_digest state request result error attempt crashes cancel_requested"
            .split(" ", -1)) {
      insert.param(column, row.getObject(column));
    }
    insert.param("created_at", row.getTimestamp("created_at"));
    return insert.param("expires_at", row.getTimestamp("expires_at")).update() > 0;
  }
}
