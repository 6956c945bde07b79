package hopwise.web.openapi;

import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Shows what the service really answers to each example, as a test has recorded it. */
final class RecordedAnswers {
  /** On the class path. It holds OpenAPI examples by operation, then status, then name. */
  static final String FILE = "/openapi/answers.json";

  private RecordedAnswers() {}

  static void addTo(List<Operation> operations) {
    JsonNode recorded =
        JsonMapper.shared().readTree(RecordedAnswers.class.getResourceAsStream(FILE));
    for (Operation operation : operations) {
      JsonNode byStatus = recorded.path(operation.getOperationId());
      operation.getResponses().forEach((status, answer) -> add(byStatus.path(status), answer));
    }
  }

  private static void add(JsonNode examples, ApiResponse answer) {
    for (Map.Entry<String, JsonNode> example : examples.properties()) {
      Object value = JsonMapper.shared().treeToValue(example.getValue().get("value"), Object.class);
      Stream.ofNullable(answer.getContent())
          .flatMap(content -> content.values().stream())
          .forEach(media -> media.addExamples(example.getKey(), new Example().value(value)));
    }
  }
}
