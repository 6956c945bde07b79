package hopwise.web.admission;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.qbert.Enemy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The requests that make each route of the OpenAPI document hold the most. There are two kinds.
 *
 * <ul>
 *   <li>A <em>flood</em> fills a body with the smallest items of one list, or with one text. It is
 *       usually refused, but only once it has been read. Floods need nothing but the document.
 *   <li>The <em>largest</em> requests are answered. Each number is at its maximum and each list at
 *       its {@code maxItems}. What makes such a value legal is in {@link #legal}, so a new list or
 *       text fails the test until it has an entry there.
 * </ul>
 */
final class WorstRequests {
  /** In a body, single quotes stand for double ones. */
  record Request(String name, String method, String target, String body, String accept) {
    boolean isFlood() {
      return name.startsWith("a flood");
    }

    @Override
    public String toString() {
      return method + " " + target + " as " + accept + ": " + name;
    }
  }

  /** Stands in a target for the id of a job that has the largest request. */
  static final String JOB = "{id}";

  private static final JsonNode DOCUMENT =
      JsonMapper.shared().readTree(Path.of("docs", "openapi.json"));
  private static final Pattern BODY_LIMIT = Pattern.compile("reads at most (\\d+) bytes");
  private static final int USUAL_LIMIT = 256 << 10;
  private static final int MOST_MOVES = 10_000;
  private static final String BOARD = "'WBWWGW WWBWGW GBGBGB GBBGGB'";

  /** A larger flood would pass the limit on the values in one request of a batch. */
  private static final int FLOOD = 128 << 10;

  /**
   * These fields do not fit in one body, so each has a request of its own. The request with a
   * {@code limit} is the arcade's pyramid alone, which has many routes and steps to list. Only
   * {@code -Dfull} sends every one to every route.
   */
  private static final List<String> ALTERNATIVES = List.of("played", "avoid", "steps", "limit");

  private final List<Request> requests = new ArrayList<>();
  private final Set<String> flooded = new HashSet<>();
  private String path = "";
  private String chosen = "";

  private WorstRequests() {}

  static List<Request> all() {
    WorstRequests worst = new WorstRequests();
    for (Map.Entry<String, JsonNode> route : DOCUMENT.path("paths").properties()) {
      worst.path = route.getKey();
      route.getValue().forEachEntry(worst::add);
    }
    return worst.requests;
  }

  private void add(String method, JsonNode operation) {
    JsonNode schema = resolved(operation.at("/requestBody/content/application~1json/schema"));
    Matcher stated = BODY_LIMIT.matcher(operation.at("/responses/413/description").asString(""));
    int limit = stated.find() ? Integer.parseInt(stated.group(1)) : 0;
    Map<String, String> bodies = new LinkedHashMap<>();
    if (schema.isMissingNode()) {
      String board = BOARD.replaceAll("[' ]", "");
      bodies.put("the largest", limit == 0 ? "" : board.repeat(100_000));
    } else {
      addFloods("", schema, UnaryOperator.identity(), bodies);
      boolean all = Boolean.getBoolean("full") || path.matches(".*/(batch|jobs)");
      for (String alternative : all ? ALTERNATIVES : List.of("played", "limit")) {
        chosen = alternative;
        String body = largest("", schema, limit);
        if (!bodies.containsValue(body)) {
          bodies.put("the largest, with " + alternative, body);
        }
      }
    }
    List<String> types = new ArrayList<>(operation.at("/responses/200/content").propertyNames());
    if (path.matches(".*/(plan|solve)")) {
      // The document leaves this type out, for the sake of generated clients.
      types.add("image/svg+xml");
    }
    String target = path + largestQuery(operation);
    bodies.forEach(
        (name, body) -> {
          for (String type :
              name.startsWith("a flood") || types.isEmpty() ? List.of("*/*") : types) {
            requests.add(new Request(name, method.toUpperCase(Locale.ROOT), target, body, type));
          }
        });
  }

  /** Adds a flood for each list and text within a value, which {@code body} puts in its place. */
  private void addFloods(
      String name, JsonNode schema, UnaryOperator<String> body, Map<String, String> bodies) {
    // Routes share their fields, so each is flooded once.
    boolean isNew = flooded.add(name.replace("/requests/0", ""));
    if (is("object", schema)) {
      schema
          .path("properties")
          .forEachEntry(
              (field, inner) ->
                  addFloods(
                      name + "/" + field,
                      resolved(inner),
                      value -> body.apply("{'" + field + "':" + value + "}"),
                      bodies));
    } else if (is("array", schema)) {
      JsonNode items = resolved(schema.path("items"));
      String item = smallest(items);
      if (isNew) {
        bodies.put("a flood of " + name, body.apply(list(FLOOD / (item.length() + 1), i -> item)));
      }
      if (is("object", items)) {
        addFloods(name + "/0", items, value -> body.apply("[" + value + "]"), bodies);
      }
    } else if (is("string", schema) && !schema.has("enum") && isNew) {
      bodies.put("a flood of " + name, body.apply("'" + "W".repeat(FLOOD) + "'"));
    }
  }

  /** The shortest item that still makes an object of its own. Java shares the numbers below 128. */
  private static String smallest(JsonNode schema) {
    if (is("object", schema)) {
      List<String> fields =
          schema.has("required")
              ? schema.path("required").valueStream().map(JsonNode::asString).toList()
              : List.of(schema.path("properties").propertyNames().iterator().next());
      return fields.stream()
          .map(it -> "'" + it + "':" + smallest(resolved(schema.path("properties").path(it))))
          .collect(joining(",", "{", "}"));
    } else if (is("array", schema)) {
      return "[" + smallest(resolved(schema.path("items"))) + "]";
    } else if (is("integer", schema)) {
      return schema.has("maximum") ? "1" : "128";
    }
    return "'" + schema.at("/enum/0").asString("0") + "'";
  }

  /** The largest legal value, in about {@code room} bytes; null if it is better left out. */
  private @Nullable String largestOrNull(String name, JsonNode schema, int room) {
    String legal = legal(name, schema, room);
    if (legal != null) {
      return legal.isEmpty() ? null : legal;
    } else if (is("object", schema)) {
      List<String> fields = new ArrayList<>();
      for (Map.Entry<String, JsonNode> field : schema.path("properties").properties()) {
        String value = largestOrNull(field.getKey(), resolved(field.getValue()), room);
        if (value != null) {
          fields.add("'" + field.getKey() + "':" + value);
        }
      }
      return "{" + String.join(",", fields) + "}";
    } else if (is("boolean", schema)) {
      return "true";
    }
    assertThat(schema.has("maximum") || schema.has("enum"))
        .as("%s of %s needs a maximum, or an entry in WorstRequests.legal", name, path)
        .isTrue();
    return schema.has("maximum") ? schema.path("maximum").toString() : null;
  }

  private String largest(String name, JsonNode schema, int room) {
    return Objects.requireNonNull(largestOrNull(name, schema, room));
  }

  /**
   * The value of a field that the document's limits alone would not make legal, the empty string to
   * leave it out, or null for any other field. The enemies are slow and still off the board, so
   * that Q*bert has a long route at once.
   */
  private @Nullable String legal(String name, JsonNode schema, int room) {
    int most = schema.path("maxItems").asInt(0);
    int rows =
        Map.of("steps", 19, "limit", path.endsWith("picture") ? 24 : 7).getOrDefault(chosen, 24);
    int places = rows * (rows + 1) / 2;
    boolean hasEnemies = !path.matches(".*/(model|certificate)");
    JsonNode items = resolved(schema.path("items"));
    return switch (name) {
      case "start", "end", "discsLandOn", "colour", "level", "brief", "then" -> "";
      case "algorithm" ->
          path.endsWith("trace") ? "'ASTAR_COUNT'" : chosen.equals("limit") ? "" : "'GREEDY'";
      case "timeLimitMillis" -> chosen.equals("limit") ? "500" : "100";
      case "seed" -> "'seed'";
      case "rule" -> "'TOGGLE'";
      case "rows" -> "" + rows;
      case "colours" -> list(rows, row -> "'" + "0".repeat(row + 1) + "'");
      case "target" -> list(rows, row -> "'" + "1".repeat(row + 1) + "'");
      case "discs" -> list(rows - 1, row -> "{'side':'LEFT','row':" + (row + 1) + "}");
      case "avoid" ->
          chosen.equals(name) && hasEnemies
              ? list(
                  Math.min(most, USUAL_LIMIT / 48),
                  i -> "{'hop':" + i / 24 + ",'cube':" + cube(23, i % 24) + "}")
              : "";
      case "enemies" ->
          chosen.matches("played|steps") && hasEnemies ? enemies(most, items, room) : "";
      case "path" -> list(most, i -> i < most - 1 ? cube(rows, i % 2) : cube(rows - 1, 0));
      case "pace" -> list(most, i -> "" + (1000 - i));
      case "wander" -> path.matches(".*/(verify|next)") ? list(most, i -> "'L'") : "";
      case "steps" -> chosen.equals(name) ? list(places, i -> "'" + "- ".repeat(places) + "'") : "";
      case "played" ->
          chosen.equals(name) && !path.matches(".*/(verify|review|picture|next)")
              ? toAndFro(MOST_MOVES)
              : "";
      case "route", "intended" ->
          toAndFro(chosen.equals("limit") ? 20 : path.endsWith("review") ? 2_000 : MOST_MOVES);
      case "board" -> BOARD;
      case "moves" -> "'" + "L0".repeat(MOST_MOVES) + "'";
      case "boards" -> list(most, i -> BOARD);
      case "requests" -> {
        String request = largest("", items, USUAL_LIMIT);
        yield list(Math.min(most, (room - 100) / (request.length() + 1)), i -> request);
      }
      default -> null;
    };
  }

  /** As many chasers as fit, after as many empty items as the list has room for. */
  private String enemies(int most, JsonNode schema, int room) {
    String enemy = "{'then':'CHASE'," + largest("", schema, room).substring(1);
    int chasers = Math.min(Enemy.MOST, (USUAL_LIMIT - 64_000) / enemy.length());
    return list(most, i -> i < most - chasers ? "{}" : enemy);
  }

  private static String largestQuery(JsonNode operation) {
    return operation
        .path("parameters")
        .valueStream()
        .filter(parameter -> parameter.path("name").asString("").equals("count"))
        .map(count -> "?seed=1&count=" + count.at("/schema/maximum").asInt(100))
        .collect(joining());
  }

  private static String toAndFro(int hops) {
    return "'" + String.join("", nCopies(hops / 2, "DLUR")) + "'";
  }

  private static String cube(int row, int col) {
    return "{'row':" + row + ",'col':" + col + "}";
  }

  private static String list(int size, IntFunction<String> item) {
    return IntStream.range(0, size).mapToObj(item).collect(joining(",", "[", "]"));
  }

  private static boolean is(String type, JsonNode schema) {
    return schema.path("type").toString().contains('"' + type + '"');
  }

  private static JsonNode resolved(JsonNode schema) {
    return schema.has("$ref") ? DOCUMENT.at(schema.path("$ref").asString().substring(1)) : schema;
  }
}
