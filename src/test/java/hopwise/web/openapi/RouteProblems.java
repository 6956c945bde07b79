package hopwise.web.openapi;

import static hopwise.web.problem.ProblemType.BUSY;
import static hopwise.web.problem.ProblemType.INVALID_PUZZLE;
import static hopwise.web.problem.ProblemType.MALFORMED_REQUEST;
import static hopwise.web.problem.ProblemType.NOT_ACCEPTABLE;
import static hopwise.web.problem.ProblemType.TOO_LARGE;
import static hopwise.web.problem.ProblemType.TOO_MANY_REQUESTS;
import static hopwise.web.problem.ProblemType.UNAUTHORIZED;
import static hopwise.web.problem.ProblemType.UNAVAILABLE;
import static hopwise.web.problem.ProblemType.UNSUPPORTED_MEDIA_TYPE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.springframework.http.MediaType.APPLICATION_PROBLEM_JSON_VALUE;

import hopwise.web.admission.Admit;
import hopwise.web.admission.Limits;
import hopwise.web.problem.ProblemType;
import hopwise.web.problem.Refuses;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.context.annotation.Profile;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/**
 * Lists the errors that a route or the gateway can give, and the request id that all its answers
 * carry.
 */
@Component
@Profile("openapi")
class RouteProblems implements OperationCustomizer {
  private final Limits limits;

  RouteProblems(Limits limits) {
    this.limits = limits;
  }

  @Override
  public Operation customize(Operation operation, HandlerMethod route) {
    problems(operation, route).stream()
        .collect(groupingBy(ProblemType::status, TreeMap::new, toList()))
        .forEach(
            (status, types) ->
                operation.getResponses().addApiResponse(status.toString(), response(types, route)));
    for (ApiResponse response : operation.getResponses().values()) {
      response.addHeaderObject(ApiDocument.REQUEST_ID, new Header().$ref(ApiDocument.REQUEST_ID));
      // Swagger adds a style to each annotated header, but none may stand beside a reference.
      response.getHeaders().values().forEach(header -> header.setStyle(null));
    }
    return operation;
  }

  private static Set<ProblemType> problems(Operation operation, HandlerMethod route) {
    Set<ProblemType> problems = EnumSet.of(UNAUTHORIZED, TOO_MANY_REQUESTS, BUSY, UNAVAILABLE);
    if (!operation.getResponses().containsKey("204")) {
      problems.add(NOT_ACCEPTABLE);
    }
    if (operation.getRequestBody() != null) {
      problems.addAll(
          List.of(MALFORMED_REQUEST, TOO_LARGE, UNSUPPORTED_MEDIA_TYPE, INVALID_PUZZLE));
    }
    Refuses more = route.getMethodAnnotation(Refuses.class);
    if (more != null) {
      problems.addAll(List.of(more.value()));
    }
    return problems;
  }

  private ApiResponse response(List<ProblemType> types, HandlerMethod route) {
    String description =
        types.stream()
            .map(type -> "`" + type.uri() + "`: " + type.title() + ".")
            .collect(joining(" "));
    if (types.contains(TOO_LARGE)) {
      Admit admit = route.getMethodAnnotation(Admit.class);
      long bytes = limits.body(admit == null ? Admit.As.USUAL : admit.value());
      description += " By default, this route reads at most " + bytes + " bytes.";
    }
    MediaType problem = new MediaType().schema(new JsonSchema().$ref(ProblemSchema.NAME));
    types.stream()
        .filter(ProblemSchema.SAME_ON_EVERY_ROUTE::containsKey)
        .forEach(
            type ->
                problem.addExamples(
                    type.name(),
                    new io.swagger.v3.oas.models.examples.Example().$ref(type.name())));
    ApiResponse response =
        new ApiResponse()
            .description(description)
            .content(new Content().addMediaType(APPLICATION_PROBLEM_JSON_VALUE, problem));
    return types.contains(UNAVAILABLE) || types.contains(TOO_MANY_REQUESTS)
        ? response.addHeaderObject(
            HttpHeaders.RETRY_AFTER, new Header().$ref(HttpHeaders.RETRY_AFTER))
        : response;
  }
}
