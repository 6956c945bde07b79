package hopwise.web.openapi;

import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import tools.jackson.databind.json.JsonMapper;

/** Adds a route's {@link Example}s, and those of the parameters that several routes have. */
@Component
@Profile("openapi")
class RouteExamples implements OperationCustomizer {
  static final String JOB_ID = "3f2c8a4e-7b1d-4e59-9c36-0a5d8e1f7b42";

  /** The variable that Postman replaces with a new UUID in each request. */
  static final String NEW_UUID = "{{$guid}}";

  @Override
  public Operation customize(Operation operation, HandlerMethod route) {
    for (Example example : route.getMethod().getAnnotationsByType(Example.class)) {
      operation.getRequestBody().getContent().forEach((type, media) -> add(example, type, media));
    }
    Stream.ofNullable(operation.getParameters()).flatMap(List::stream).forEach(RouteExamples::add);
    return operation;
  }

  private static void add(Parameter parameter) {
    switch (parameter.getName()) {
      case "Prefer" -> parameter.setExample("wait=60");
      case "id" -> parameter.setExample(JOB_ID);
      // A fixed key would tie every request to the first one's job. Postman sends the example of a
      // schema, and Swagger UI does not, so the variable goes there.
      case "Idempotency-Key" -> {
        Schema<Object> key = RecordSchemas.typed("string");
        key.addType("null");
        key.setExamples(List.of(NEW_UUID));
        parameter.setSchema(key);
      }
      default -> {}
    }
  }

  private static void add(Example example, String type, MediaType media) {
    Object body =
        type.endsWith("json")
            ? JsonMapper.shared().readValue(example.body(), Object.class)
            : example.body();
    media.addExamples(example.name(), new io.swagger.v3.oas.models.examples.Example().value(body));
  }
}
