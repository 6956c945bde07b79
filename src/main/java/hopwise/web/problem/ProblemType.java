package hopwise.web.problem;

import java.util.Arrays;
import java.util.Locale;
import org.springframework.http.ProblemDetail;

/** The kinds of failure. Clients match on {@link #uri}, so a constant is never renamed. */
public enum ProblemType {
  MALFORMED_REQUEST(
      400, "The request does not parse, or a field is unknown, repeated, missing or mistyped"),
  UNAUTHORIZED(401, "The request has no valid API key"),
  CORS_REFUSED(403, "The cross-origin request is not allowed"),
  NOT_FOUND(404, "There is no such route or job"),
  METHOD_NOT_ALLOWED(405, "The route does not take this method"),
  NOT_ACCEPTABLE(406, "The route cannot answer in an accepted media type"),
  TOO_LARGE(413, "The request is past a size limit"),
  UNSUPPORTED_MEDIA_TYPE(415, "The route does not read this media type"),
  INVALID_PUZZLE(422, "The request parses, but is no valid puzzle"),
  IDEMPOTENCY_KEY_REUSED(422, "The Idempotency-Key was used before, with another request"),
  TOO_MANY_REQUESTS(429, "The client is over its rate limit"),
  INTERNAL_ERROR(500, "The service failed"),
  UNAVAILABLE(503, "Something that the route needs is not available"),
  BUSY(503, "The service is full");

  private final int status;
  private final String title;

  ProblemType(int status, String title) {
    this.status = status;
    this.title = title;
  }

  /**
   * Makes the problem for an error that Tomcat or Spring raised. It gets the first type that has
   * this status, which is the most general one.
   */
  static ProblemDetail problem(int status, String detail) {
    return Arrays.stream(values())
        .filter(type -> type.status == status)
        .findFirst()
        .map(type -> type.problem(detail))
        .orElseGet(() -> Problems.of(status, "about:blank", detail));
  }

  public ProblemDetail problem(String detail) {
    ProblemDetail problem = Problems.of(status, uri(), detail);
    problem.setTitle(title);
    return problem;
  }

  public int status() {
    return status;
  }

  public String title() {
    return title;
  }

  public String uri() {
    return "urn:hopwise:problem:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
