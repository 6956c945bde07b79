package hopwise.qbert.jobs.database;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/**
 * Drops a connection whose write was refused as read-only. After a failover, a pooled connection
 * may still lead to the server that is now a standby.
 */
final class EvictReadOnly implements SQLExceptionOverride {
  private static final String READ_ONLY = "25006";

  @java.lang.Override
  public SQLExceptionOverride.Override adjudicate(SQLException fault) {
    return READ_ONLY.equals(fault.getSQLState())
        ? SQLExceptionOverride.Override.MUST_EVICT
        : SQLExceptionOverride.Override.CONTINUE_EVICT;
  }
}
