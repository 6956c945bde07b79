package hopwise.qbert.jobs.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import java.nio.file.Path;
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

/**
 * Statements and transactions on SQLite or PostgreSQL. Nothing is kept in a PostgreSQL session,
 * because behind PgBouncer each transaction may get another one.
 */
@Component
public final class Database {
  /** The classes of SQL state that blame the statement: its syntax, its data or a constraint. */
  private static final String OUR_FAULT = "(07|0A|21|22|23|42|P0).*";

  /** SQLite has no states. These are its ERROR, TOOBIG, CONSTRAINT, MISMATCH and RANGE. */
  private static final Set<Integer> OUR_FAULT_ON_SQLITE = Set.of(1, 18, 19, 20, 25);

  /** Its IOERR and FULL. */
  private static final Set<Integer> NO_ROOM_ON_SQLITE = Set.of(10, 13);

  /** A wrong user, password or database. PgBouncer has one state for these and for all else. */
  private static final String TURNED_AWAY =
      "(?s)(28|3D|08004).*|08P01 .*(authentication failed|no such (user|database)).*";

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
    pool.setAutoCommit(true); // Whatever the settings say: the queue commits nothing itself.
    if (isEmbedded()) {
      // The one connection holds the lock, so it is never retired.
      pool.setMaximumPoolSize(1);
      pool.setMinimumIdle(1);
      pool.setMaxLifetime(0);
      pool.setConnectionInitSql("pragma fullfsync = on");
      boolean unused = folder.toFile().mkdirs();
      try {
        sql.sql("pragma user_version = 0").update(); // A write, which changes nothing.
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

  public static String cause(Throwable fault) {
    return String.valueOf(NestedExceptionUtils.getMostSpecificCause(fault).getMessage());
  }

  /** Whether a database that could not be opened may open later, with the same settings. */
  public boolean isOutOfReach(Throwable fault) {
    SQLException said = ExceptionUtils.throwableOfType(fault, SQLException.class);
    if (said == null || isEmbedded()) {
      return said != null && NO_ROOM_ON_SQLITE.contains(said.getErrorCode());
    }
    return isOutage(fault) && !(said.getSQLState() + " " + cause(fault)).matches(TURNED_AWAY);
  }

  /** Ends the start with the cause and its cure, in place of a stack trace. */
  public RuntimeException refusal(Throwable fault) {
    String cure =
        isEmbedded()
            ? "The folder %s (hopwise.data-dir) must be writable, and used by no other process."
                .formatted(folder)
            : "Check spring.datasource.url, its user and password, and that the user may create tables.";
    return new FailureAnalyzedException(
        "The job database cannot be opened: " + cause(fault), cure, fault);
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

  public JdbcClient sql() {
    return sql;
  }

  /** Locks a selected row. On SQLite's one connection, transactions take turns anyway. */
  public String forUpdate() {
    return isEmbedded() ? "" : " for update";
  }

  /** For a library whose statements should join the caller's {@link #transaction}. */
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

  Path folder() {
    return folder;
  }
}
