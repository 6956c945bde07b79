package hopwise.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A level from a file in src/bench/cases, with what is known of its answer.
 *
 * <p>Each line of a file has a {@code name} and a {@code request}. If it has {@code length}, that
 * is the optimum, or null for no route. Otherwise {@code best} is the shortest route known, if any,
 * and it may have a lower {@code bound}.
 */
record KnownLevel(String name, ObjectNode request, Result known) {
  /** Guards and snakes on the arcade's pyramid, as a designer draws them first. */
  static List<KnownLevel> designed() throws IOException {
    return read("levels.jsonl");
  }

  /** Levels of 5 to 7 rows that are hard for a search of every position. */
  static List<KnownLevel> hard() throws IOException {
    return read("hard-levels.jsonl");
  }

  /** Plans the level, and throws if the answer contradicts what is known. */
  Result plan(Client client) {
    Result result = client.plan(request, Client.PLAN_MILLIS);
    result.requireAgreement(name, known);
    return result;
  }

  private static List<KnownLevel> read(String file) throws IOException {
    return Files.readAllLines(Path.of("src", "bench", "cases", file)).stream()
        .map(line -> of(JsonMapper.shared().readTree(line)))
        .toList();
  }

  private static KnownLevel of(JsonNode line) {
    boolean exact = line.has("length");
    int length = Result.hops(line.get(exact ? "length" : "best"));
    int bound = exact ? length : line.path("bound").asInt(0);
    return new KnownLevel(
        line.get("name").asString(),
        (ObjectNode) line.get("request"),
        new Result(bound, length, 0));
  }
}
