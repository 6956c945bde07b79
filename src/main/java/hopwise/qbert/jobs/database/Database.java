package hopwise.qbert.jobs.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import java.io.FileNotFoundException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.ErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.springframework.boot.diagnostics.FailureAnalyzedException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionTemplate;
import org.sqlite.NativeLibraryNotFoundException;

/**
 * Statements and transactions on SQLite or PostgreSQL. Nothing is kept in a PostgreSQL session,
 * because behind PgBouncer each transaction may get another one.
 */
@Component
public final class Database {
  /** The SQL states that blame the statement: its syntax, its data or a constraint. */
  private static final String OUR_FAULT = "(07|0A|21|22|23|42|P0).*";

  /** The same for SQLite, which has codes instead: ERROR, TOOBIG, CONSTRAINT, MISMATCH, RANGE. */
  private static final Set<Integer> OUR_FAULT_ON_SQLITE = Set.of(1, 18, 19, 20, 25);

  /** SQLite's codes for a full or failing disk: IOERR and FULL. */
  private static final Set<Integer> NO_ROOM_ON_SQLITE = Set.of(10, 13);

  /**
   * An SQL state and a message that tell of a wrong user, password, database or host name.
   * PgBouncer gives all its errors the state 08P01, so there the message decides.
   */
  private static final String TURNED_AWAY =
      "(?s)(28|3D|08004).*|08P01 .*(authentication failed|no such (user|database)).*"
          + "|08006 .*PgjdbcHostnameVerifier.*";

  /** Flyway's errors for a schema that has tables but no migrations, or others' migrations. */
  private static final Set<ErrorCode> OTHERS_TABLES =
      Set.of(
          CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE,
          CoreErrorCode.VALIDATE_ERROR);

  /** Replaces Flyway's error, whose advice would mix our tables with the other application's. */
  private static final class SchemaInUseException extends RuntimeException {
    SchemaInUseException() {
      super("its schema holds another application's tables");
    }
  }

  /** The disk that new jobs leave to SQLite's log, which holds 400 KB and the latest change. */
  private static final long BYTES_FOR_THE_LOG = 2 << 20;

  private final HikariDataSource pool;
  private final Path folder;
  private final JdbcClient sql;
  private final TransactionTemplate transactions;

  /** Locks the embedded database, or throws. PostgreSQL is connected to on first use. */
  public Database(HikariDataSource pool, DataFolder data) {
    this.pool = pool;
    folder = data.path();
    sql = JdbcClient.create(pool);
    transactions = new TransactionTemplate(new DataSourceTransactionManager(pool));
    pool.setExceptionOverride(new EvictReadOnly());
    // This overrides the user's settings, because db-scheduler never commits its own statements.
    pool.setAutoCommit(true);
    if (isEmbedded()) {
      // The one connection holds the lock, so it is never retired.
      pool.setMaximumPoolSize(1);
      pool.setMinimumIdle(1);
      pool.setMaxLifetime(0);
      pool.setConnectionInitSql("pragma fullfsync = on");
      data.prepare();
      FullDisk.recover(folder);
      try {
        // The file remembers this mode. A commit waits for the disk, as SQLite does by default.
        sql.sql("pragma journal_mode = wal").query().singleValue();
        // This write changes nothing, but it takes the lock.
        sql.sql("pragma user_version = 0").update();
      } catch (RuntimeException fault) {
        if (!isOutOfReach(fault)) {
          throw refusal(fault);
        }
      }
    }
  }

  /** Whether the database is to blame, so that the same work may succeed later. */
  public static boolean isOutage(Throwable fault) {
    SQLException refusal = ExceptionUtils.throwableOfType(fault, SQLException.class);
    if (refusal == null || fault instanceof TransactionException) {
      return refusal != null;
    }
    String state = refusal.getSQLState();
    return state == null
        ? !OUR_FAULT_ON_SQLITE.contains(refusal.getErrorCode())
        : !state.matches(OUR_FAULT);
  }

  /** The message of the innermost cause, which is the one that says what happened. */
  public static String cause(Throwable fault) {
    return String.valueOf(NestedExceptionUtils.getMostSpecificCause(fault).getMessage());
  }

  /** Whether a database that could not be opened may open later, with the same settings. */
  public boolean isOutOfReach(Throwable fault) {
    SQLException said = ExceptionUtils.throwableOfType(fault, SQLException.class);
    if (said == null || isEmbedded()) {
      return said != null && NO_ROOM_ON_SQLITE.contains(said.getErrorCode());
    }
    boolean untrusted =
        isCausedBy(fault, GeneralSecurityException.class)
            || isCausedBy(fault, FileNotFoundException.class);
    return isOutage(fault)
        && !untrusted
        && !(said.getSQLState() + " " + cause(fault)).matches(TURNED_AWAY);
  }

  /** Ends the start with the cause and its cure, in place of a stack trace. */
  public RuntimeException refusal(Throwable fault) {
    return new FailureAnalyzedException(
        "The job database cannot be opened: " + cause(fault), cure(fault), fault);
  }

  private String cure(Throwable fault) {
    if (isCausedBy(fault, SchemaInUseException.class)) {
      return "Give the service a database of its own. Or run `create schema hopwise` in this one, and"
          + " add currentSchema=hopwise to the options of spring.datasource.url.";
    } else if (isCausedBy(fault, NativeLibraryNotFoundException.class)) {
      return ("SQLite is a native library, which runs from the folder %s (hopwise.data-dir) or from"
              + " %s (java.io.tmpdir). One of them must be writable, and not mounted noexec.")
          .formatted(folder, System.getProperty("java.io.tmpdir"));
    } else if (isEmbedded()) {
      return "The folder %s (hopwise.data-dir) must be writable, and used by no other process."
          .formatted(folder);
    }
    return "Check spring.datasource.url with its user, password and TLS options, and that the user"
        + " may create tables.";
  }

  public boolean isEmbedded() {
    return pool.getJdbcUrl().startsWith("jdbc:sqlite:");
  }

  /** Brings the schema up to date. */
  public void migrate() {
    // When the database fails under it, Flyway does not close its connections.
    List<Connection> lent = new ArrayList<>();
    DataSource lender =
        new DelegatingDataSource(pool) {
          @Override
          public Connection getConnection() throws SQLException {
            Connection connection = super.getConnection();
            lent.add(connection);
            return connection;
          }
        };
    try {
      Flyway.configure()
          .dataSource(lender)
          .locations(isEmbedded() ? "db/sqlite" : "db/migration")
          .failOnMissingLocations(true)
          .load()
          .migrate();
    } catch (FlywayException fault) {
      throw isEmbedded() || !OTHERS_TABLES.contains(fault.getErrorCode())
          ? fault
          : new SchemaInUseException();
    } finally {
      lent.forEach(JdbcUtils::closeConnection);
    }
  }

  /** Throws unless the database takes writes. A standby refuses even one that changes no row. */
  public void checkWritable() {
    sql.sql("delete from plan_job where 1 = 0").update();
  }

  /** Replaces PostgreSQL's connections, since one that has seen an outage may never work again. */
  public void dropConnections() {
    HikariPoolMXBean started = pool.getHikariPoolMXBean();
    if (started != null && !isEmbedded()) {
      started.softEvictConnections();
    }
  }

  /**
   * The bytes that more jobs may take on the disk, while leaving enough to change and delete jobs.
   * Only PostgreSQL's operator knows its disk, so there is no limit for it here.
   */
  public long roomOnDisk() {
    if (!isEmbedded()) {
      return Long.MAX_VALUE;
    }
    String freed = "select freelist_count * page_size from pragma_freelist_count, pragma_page_size";
    long reusable = sql.sql(freed).query(Long.class).single();
    return folder.toFile().getUsableSpace() + reusable - BYTES_FOR_THE_LOG;
  }

  public JdbcClient sql() {
    return sql;
  }

  /**
   * The end of a {@code select} that locks its rows. On SQLite's one connection, transactions take
   * turns anyway.
   */
  public String forUpdate() {
    return isEmbedded() ? "" : " for update";
  }

  /** A data source for a library whose statements should join the caller's {@link #transaction}. */
  public DataSource joiningTransactions() {
    return new TransactionAwareDataSourceProxy(pool);
  }

  /** Returns once the work is committed and would survive a power cut. */
  public <T> T transaction(Supplier<T> work) {
    return Objects.requireNonNull(
        transactions.execute(
            status -> {
              if (!isEmbedded()) {
                // A replica that is cut off in mid-transaction must not hold its rows for good.
                sql.sql("set local idle_in_transaction_session_timeout = '10s'").update();
              }
              return work.get();
            }));
  }

  private static boolean isCausedBy(Throwable fault, Class<? extends Throwable> kind) {
    return ExceptionUtils.indexOfType(fault, kind) >= 0;
  }

  Path folder() {
    return folder;
  }
}
