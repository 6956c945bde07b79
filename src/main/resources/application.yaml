spring:
  application.name: hopwise
  config.import: classpath:operations.yaml, classpath:database.yaml
  autoconfigure.exclude:
    # Errors outside a route go to ProblemValve, not to Boot's /error page.
    - org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
    # The service is healthy without its database.
    - org.springframework.boot.jdbc.autoconfigure.health.DataSourceHealthContributorAutoConfiguration
    # Unused, and they would slow the start by looking at every bean.
    - org.springframework.boot.jdbc.autoconfigure.DataSourceInitializationAutoConfiguration
    - org.springframework.boot.jdbc.autoconfigure.JdbcTemplateAutoConfiguration
    - org.springframework.boot.persistence.autoconfigure.PersistenceExceptionTranslationAutoConfiguration
    - org.springframework.boot.transaction.autoconfigure.TransactionAutoConfiguration
  # Every answer that comes later has a budget or a wait of its own.
  mvc.async.request-timeout: -1
  # These two would read a body before a route does, outside hopwise.limits.
  mvc.formcontent.filter.enabled: false
  servlet.multipart.enabled: false
  # Nothing listens for these.
  mvc.publish-request-handled-events: false

server.compression:
  enabled: true
  mime-types: application/json, text/plain, image/svg+xml, text/html, text/css, text/javascript

server.tomcat:
  # Admission lets slow clients have half. Each admitted request may need one for its answer.
  threads.max: 400
  # A connection that has not sent a whole head holds up to 30 KB. Further ones wait to be accepted.
  max-connections: 4096
  # Reading on past the limit lets a client that is still sending see its 413 or 503.
  max-swallow-size: 32MB
  max-http-response-header-size: 4KB
  # Longer than load balancers keep an idle connection (up to 600 s), so they never use a closed one.
  keep-alive-timeout: 620s

logging.level:
  org.springframework.web.servlet.PageNotFound: error

# springdoc is on the class path only in the tests, and only OpenApiDocumentTest switches it on.
springdoc.api-docs.enabled: false
