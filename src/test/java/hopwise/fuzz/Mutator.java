package hopwise.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/**
 * Damages valid input at three levels: its JSON values, its text and its bytes. Damage to values
 * keeps the JSON whole, and so reaches the parsers of boards, pyramids and routes behind it.
 */
final class Mutator {
  private static final List<String> PIECES =
      List.of(
          "W",
          "b",
          "G",
          "X",
          "0",
          "1",
          "2",
          "3",
          "9",
          ".",
          "?",
          "-",
          "_",
          "L",
          "UR",
          "down",
          "e9",
          " ",
          "\t",
          "\n",
          "\r",
          ",",
          ";",
          "/",
          "|",
          "\"",
          "\\",
          "\\u",
          "{",
          "}",
          "[",
          "]",
          ":",
          "%s",
          "%",
          "~",
          "$1",
          "<svg>",
          "\0",
          "\u00a0",
          "\ufeff",
          "\u2028",
          "\ud83d",
          "😀",
          "٣",
          "İ",
          "null",
          "99999999999999999999");
  private static final List<JsonNode> VALUES =
      JsonMapper.shared()
          .readTree(
              """
              [null, true, 0, 1, 2, 3, 5, 7, 23, 24, 25, -1, 2.5, 1e30, 2147483647, -2147483648,
               2147483648, 9223372036854775807, -9223372036854775808, 99999999999999999999, "", " ",
               "W", "0", ".", "?", "LEFT", "up", "CYCLE", "ONCE", "GREEDY", "ASTAR", "DIJKSTRA", "L1",
               "CHASE", "REPEAT", 1000,
               [], {}, [[]], [null], [""], ["0"], ["."], [[0], [1, 2]], {"row": 1, "col": 1},
               {"x": 0, "y": 0, "z": 0}, [{"side": "LEFT", "row": 0}]]
              """)
          .valueStream()
          .toList();
  private static final List<String> NAMES =
      List.of(
          "board",
          "boards",
          "colour",
          "color",
          "colours",
          "colors",
          "moves",
          "route",
          "rows",
          "rule",
          "level",
          "target",
          "start",
          "end",
          "discs",
          "algorithm",
          "timeLimitMillis",
          "row",
          "col",
          "x",
          "y",
          "z",
          "side",
          "direction",
          "index",
          "",
          "0",
          "a/b");
  private static final List<String> CHARSETS =
      List.of("UTF-16", "UTF-16LE", "UTF-32BE", "UTF-32LE", "ISO-8859-1");

  private final SplittableRandom random;

  Mutator(long seed) {
    random = new SplittableRandom(seed);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  byte[] json(String valid) {
    JsonNode root = JsonMapper.shared().readTree(valid);
    do {
      List<JsonNode> containers = new ArrayList<>();
      collectContainers(root, containers);
      damage(pick(containers));
    } while (oneIn(3));
    return bytes(oneIn(5) ? text(root.toString()) : root.toString());
  }

  String text(String valid) {
    StringBuilder text = new StringBuilder(valid);
    do {
      int from = random.nextInt(text.length() + 1);
      int to = Math.min(text.length(), from + random.nextInt(oneIn(4) ? 30 : 2));
      switch (random.nextInt(4)) {
        case 0 -> text.delete(from, to);
        case 1 -> text.insert(from, text.substring(from, to).repeat(oneIn(20) ? 2000 : 1));
        default -> text.replace(from, to, pick(PIECES));
      }
    } while (oneIn(2));
    return text.toString();
  }

  byte[] bytes(String text) {
    byte[] bytes = text.getBytes(oneIn(10) ? Charset.forName(pick(CHARSETS)) : UTF_8);
    if (bytes.length > 0 && oneIn(15)) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
    }
    return bytes;
  }

  private void damage(JsonNode container) {
    if (container instanceof ObjectNode object) {
      String name =
          pick(object.isEmpty() || oneIn(4) ? NAMES : List.copyOf(object.propertyNames()));
      if (oneIn(6)) {
        object.remove(name);
      } else {
        object.set(name, damaged(object.path(name)));
      }
    } else if (container instanceof ArrayNode array && !array.isEmpty()) {
      int at = random.nextInt(array.size());
      switch (random.nextInt(5)) {
        case 0 -> array.remove(at);
        case 1 -> array.add(array.get(at).deepCopy());
        default -> array.set(at, damaged(array.get(at)));
      }
    }
  }

  private JsonNode damaged(JsonNode value) {
    if (value.isString() && !oneIn(4)) {
      return StringNode.valueOf(text(value.stringValue()));
    }
    boolean sameKind = value.isNumber() && !oneIn(4);
    return pick(sameKind ? VALUES.stream().filter(JsonNode::isNumber).toList() : VALUES).deepCopy();
  }

  private static void collectContainers(JsonNode node, List<JsonNode> containers) {
    if (node.isContainer()) {
      containers.add(node);
      node.forEach(child -> collectContainers(child, containers));
    }
  }

  private boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }
}
