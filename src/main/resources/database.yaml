spring.datasource.hikari:
  pool-name: jobs
  maximum-pool-size: 8
  connection-timeout: 3000
  validation-timeout: 1000
  # For PostgreSQL's driver. SQLite ignores them, and the same names in the URL win.
  data-source-properties:
    connectTimeout: 3
    socketTimeout: 10
    # Behind PgBouncer a named statement, even a COMMIT, can turn out to be another client's.
    prepareThreshold: 0

# In an outage it logs each rollback that fails. The outage itself is logged once, by Supervisor.
logging.level.org.springframework.transaction.support.TransactionTemplate: "off"
