server:
  # Boot would trust any proxy once it detects a cloud platform. TrustedProxyFilter decides instead.
  forward-headers-strategy: none
  shutdown: graceful

spring.lifecycle.timeout-per-shutdown-phase: 15s

management:
  endpoint.health.probes.enabled: true
  endpoints.web.exposure.include: health, info, prometheus
  metrics.distribution.slo:
    hopwise.search: 1ms, 10ms, 100ms, 1s, 5s, 60s

logging:
  pattern.correlation: "%replace([%X{requestId}] [%X{traceId}] ){'\\[\\] ', ''}"
  level:
    # Most of its messages quote a job's id, which is a permission. These two do not.
    com.github.kagkarlsson.scheduler: "off"
    com.github.kagkarlsson.scheduler.RunUntilShutdown: warn
    com.github.kagkarlsson.scheduler.RunAndLogErrors: warn
    com.zaxxer.hikari: error
    # It takes the JDK's own timer thread for a leak, and the process is ending anyway.
    org.apache.catalina.loader: error
