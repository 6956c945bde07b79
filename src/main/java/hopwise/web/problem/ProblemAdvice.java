package hopwise.web.problem;

import static hopwise.web.problem.ProblemType.INTERNAL_ERROR;
import static hopwise.web.problem.ProblemType.INVALID_PUZZLE;
import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;
import static java.util.stream.Collectors.joining;

import hopwise.capacity.Refusal;
import hopwise.input.Excerpt;
import hopwise.input.Expected;
import hopwise.input.InvalidInputException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.Collection;
import java.util.Objects;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.InvalidMediaTypeException;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.validation.BindException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotAcceptableException;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.util.DisconnectedClientHelper;

/** Turns whatever a route throws into a {@link ProblemDetail}. */
@ControllerAdvice
class ProblemAdvice {
  private static final Logger LOG = LoggerFactory.getLogger(ProblemAdvice.class);

  @ExceptionHandler
  void answer(Exception thrown, HttpServletRequest request, HttpServletResponse response)
      throws Exception {
    if (!response.isCommitted()) {
      Problems.send(problem(thrown, request, response), response);
    } else if (response.getStatus() >= 400) {
      LOG.debug("The server refused the request itself, as it does a body that breaks off", thrown);
    } else if (!DisconnectedClientHelper.isClientDisconnectedException(thrown)) {
      // It is too late to send a problem. Throwing makes the server break the connection, so that
      // the client cannot take half an answer for a whole one.
      throw thrown;
    }
  }

  private static ProblemDetail problem(
      Exception thrown, HttpServletRequest request, HttpServletResponse response) {
    Refusal refused = cause(thrown, Refusal.class);
    ProblemException raised =
        refused == null ? cause(thrown, ProblemException.class) : asProblem(refused);
    if (raised != null) {
      raised.getHeaders().forEach((name, all) -> response.setHeader(name, list(all)));
      return raised.getBody();
    }
    InvalidInputException invalid = cause(thrown, InvalidInputException.class);
    if (invalid != null) {
      return new ProblemException(INVALID_PUZZLE, String.valueOf(invalid.getMessage()))
          .at(invalid.pointer())
          .getBody();
    }
    if (thrown instanceof MethodArgumentTypeMismatchException mismatch) {
      return mistyped(mismatch.getName(), mismatch);
    }
    if (thrown instanceof BindException query
        && query.getFieldError() != null
        && query.getFieldError().contains(TypeMismatchException.class)) {
      return mistyped(
          query.getFieldError().getField(),
          query.getFieldError().unwrap(TypeMismatchException.class));
    }
    if (thrown instanceof ErrorResponse refusal) {
      refusal.getHeaders().forEach((name, all) -> response.setHeader(name, list(all)));
      return ProblemType.problem(refusal.getStatusCode().value(), detail(refusal, request));
    }
    if (thrown instanceof HttpMessageNotReadableException) {
      return MALFORMED_REQUEST.problem("the body is empty or null; it must be a JSON object");
    }
    if (thrown instanceof InvalidParameterException) {
      return MALFORMED_REQUEST.problem("the query is not valid percent-encoded UTF-8");
    }
    if (thrown instanceof CharacterCodingException) {
      return MALFORMED_REQUEST.problem(
          "the body has bytes that do not decode as text; save it as UTF-8, or name its charset in"
              + " the Content-Type, as in 'text/plain; charset=windows-1252'");
    }
    if (thrown instanceof InvalidMediaTypeException) {
      return MALFORMED_REQUEST.problem("the Content-Type or Accept header does not parse");
    }
    if (DisconnectedClientHelper.isClientDisconnectedException(thrown)) {
      return MALFORMED_REQUEST.problem("the connection ended before the request was answered");
    }
    LOG.error("A request failed", thrown);
    return INTERNAL_ERROR.problem("the cause is in the service's log, under the X-Request-Id");
  }

  private static ProblemException asProblem(Refusal refusal) {
    String detail = String.valueOf(refusal.getMessage());
    if (refusal instanceof Refusal.KeyReused) {
      return new ProblemException(ProblemType.IDEMPOTENCY_KEY_REUSED, detail);
    }
    ProblemType type = refusal instanceof Refusal.Busy ? ProblemType.BUSY : ProblemType.UNAVAILABLE;
    return new ProblemException(type, detail).retryAfter(Duration.ofSeconds(5));
  }

  private static ProblemDetail mistyped(String parameter, TypeMismatchException mismatch) {
    String expected = Expected.of(mismatch.getRequiredType());
    String given = Excerpt.of(String.valueOf(mismatch.getValue()));
    return MALFORMED_REQUEST.problem("%s must be %s, not %s".formatted(parameter, expected, given));
  }

  private static String detail(ErrorResponse refusal, HttpServletRequest request) {
    String path = Excerpt.of(request.getRequestURI(), 80);
    if (refusal instanceof HttpRequestMethodNotSupportedException method) {
      return "%s takes %s, not %s"
          .formatted(path, list(refusal.getHeaders().getAllow()), Excerpt.of(method.getMethod()));
    }
    if (refusal instanceof HttpMediaTypeNotSupportedException) {
      String type = request.getContentType();
      return "the Content-Type is %s; send the header 'Content-Type: application/json'"
          .formatted(type == null ? "missing" : Excerpt.of(type, 80));
    }
    if (refusal instanceof HttpMediaTypeNotAcceptableException accept) {
      return accept.getSupportedMediaTypes().isEmpty()
          ? "the Accept header does not parse"
          : "%s answers with %s, which the Accept header leaves out"
              .formatted(path, list(accept.getSupportedMediaTypes()));
    }
    if (refusal.getStatusCode().value() == ProblemType.NOT_FOUND.status()) {
      return "there is no route %s; swagger-ui.html lists the routes".formatted(path);
    }
    return Objects.requireNonNullElse(refusal.getBody().getDetail(), "the request was refused");
  }

  /** Sorted, since Spring's order depends on the order in which reflection finds the routes. */
  private static String list(Collection<?> items) {
    return items.stream().map(String::valueOf).sorted().collect(joining(", "));
  }

  private static <T> @Nullable T cause(Throwable thrown, Class<T> type) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      if (type.isInstance(cause)) {
        return type.cast(cause);
      }
    }
    return null;
  }
}
