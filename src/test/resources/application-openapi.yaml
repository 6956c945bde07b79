# The profile in which OpenApiDocumentTest has springdoc describe the routes.
springdoc:
  api-docs:
    enabled: true
    path: /draft
  paths-to-match: /hdu3278/**, /qbert/**
  override-with-generic-response: false
  # A record that a route takes from its query stands for one parameter for each component.
  default-flat-param-object: true

logging.level.org.springdoc.core.events: error

# Even on a slow machine, no example may run out of time.
hopwise.search.default-wait: 60s
