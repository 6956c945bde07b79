package hopwise.web.problem;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.converter.json.ProblemDetailJacksonMixin;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** Writes a {@link ProblemDetail}, also from a filter or the server, where Spring cannot. */
public final class Problems {
  /**
   * A filter may put a {@link ProblemException} in this request attribute. If Tomcat then answers
   * with an error of its own, {@link ProblemValve} sends that problem instead.
   */
  public static final String REFUSAL = Problems.class.getName() + ".refusal";

  static final String ERRORS = "errors";
  static final JsonMapper JSON =
      JsonMapper.builder()
          .addMixIn(ProblemDetail.class, ProblemDetailJacksonMixin.class)
          .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
          .build();

  @Schema(description = "A fault in one field of the request.")
  public record FieldError(
      @Schema(description = "A JSON pointer into the request's body.") String pointer,
      @Schema(description = "What is wrong there.") String detail) {}

  private Problems() {}

  static ProblemDetail of(int status, String type, String detail) {
    ProblemDetail problem = ProblemDetail.forStatus(status);
    problem.setType(URI.create(type));
    problem.setDetail(detail);
    problem.setProperty(ERRORS, List.of());
    return problem;
  }

  /** Answers with the problem, whatever the request's {@code Accept} header says. */
  public static void send(ProblemDetail problem, HttpServletResponse response) throws IOException {
    response.resetBuffer();
    response.setStatus(problem.getStatus());
    response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
    byte[] body = JSON.writeValueAsBytes(problem);
    response.setContentLength(body.length);
    response.getOutputStream().write(body);
  }
}
