package hopwise.web.openapi;

import static java.util.stream.Collectors.joining;

import hopwise.web.problem.ProblemType;
import hopwise.web.problem.Problems.FieldError;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.examples.Example;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Describes the fields of Spring's {@code ProblemDetail} that the service sends. */
@Schema(name = ProblemSchema.NAME)
record ProblemSchema(
    @Schema(description = "A stable URI for the kind of error. A later release may add kinds.")
        String type,
    @Schema(description = "The kind of error, in words.") String title,
    @Schema(description = "The HTTP status.") int status,
    @Schema(description = "The cause and the place.") String detail,
    @Schema(description = "The fields at fault; empty when no one field is.")
        List<FieldError> errors) {

  static final String NAME = "Problem";

  /** A sample of each error that says nothing about the route. {@link Samples} adds the others. */
  static final Map<ProblemType, String> SAME_ON_EVERY_ROUTE =
      new EnumMap<>(
          Map.of(
              ProblemType.UNAUTHORIZED,
              "send a known key as Authorization: Bearer KEY, or as X-API-Key: KEY",
              ProblemType.IDEMPOTENCY_KEY_REUSED,
              "this Idempotency-Key belongs to a job with another request; use a new key",
              ProblemType.TOO_MANY_REQUESTS,
              "a client may send 100 requests a second, of which 10 may be searches, jobs, batches or pictures, and may have 200 open at once",
              ProblemType.UNAVAILABLE,
              "no replica answered the gateway",
              ProblemType.BUSY,
              "other requests leave this client no more threads (server.tomcat.threads.max)"));

  /** Adds the schema, and the shared samples under their types' names. */
  static void addTo(Components components) {
    ModelConverters.getInstance(true).readAll(ProblemSchema.class).forEach(components::addSchemas);
    String types =
        Arrays.stream(ProblemType.values())
            .map(type -> "- %d `%s`: %s.".formatted(type.status(), type.uri(), type.title()))
            .collect(joining("\n"));
    Objects.requireNonNull(components.getSchemas().get(NAME))
        .setDescription("An error, as RFC 9457 defines it.\n\n" + types);
    SAME_ON_EVERY_ROUTE.forEach(
        (type, detail) -> {
          var sample =
              new ProblemSchema(type.uri(), type.title(), type.status(), detail, List.of());
          components.addExamples(type.name(), new Example().summary(type.title()).value(sample));
        });
  }
}
