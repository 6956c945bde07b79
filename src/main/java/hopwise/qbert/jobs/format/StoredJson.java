package hopwise.qbert.jobs.format;

import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON that carries the number of its format. Reading ignores fields that it does not know. */
final class StoredJson {
  static final int NEWEST_FORMAT = 4;

  private StoredJson() {}

  static String write(Object stored) {
    return JsonMapper.shared().writeValueAsString(stored);
  }

  /** Throws {@link NewerFormatException}, or any other exception if the text is damaged. */
  static <T> T read(String json, Class<T> type) {
    JsonNode stored = JsonMapper.shared().readTree(json);
    int format = stored.path("format").asInt();
    if (format > NEWEST_FORMAT) {
      throw new NewerFormatException(format);
    }
    return JsonMapper.shared().treeToValue(stored, type);
  }
}
