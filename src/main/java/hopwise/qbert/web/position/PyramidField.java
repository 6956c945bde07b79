package hopwise.qbert.web.position;

import hopwise.input.Excerpt;
import hopwise.input.InvalidInputException;
import hopwise.qbert.PuzzleFault;
import hopwise.qbert.Pyramid;
import hopwise.qbert.text.PyramidText;
import hopwise.web.json.DocumentedAs;
import hopwise.web.json.JsonFaults;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** A pyramid as a request gives it: an array of rows, a grid of marks, or one string. */
@DocumentedAs(String[].class)
@JsonDeserialize(using = PyramidField.Reader.class)
public final class PyramidField {
  private final String pointer;
  private final boolean listed;
  private final List<String> typed;

  private PyramidField(String pointer, boolean listed, List<String> typed) {
    this.pointer = pointer;
    this.listed = listed;
    this.typed = typed;
  }

  /** Reads the string or array that the parser is at. */
  static PyramidField read(JsonParser parser, String expected) {
    String pointer = JsonFaults.pointer(parser);
    if (parser.hasToken(JsonToken.VALUE_STRING)) {
      return new PyramidField(pointer, false, List.of(parser.getString()));
    } else if (!parser.isExpectedStartArrayToken()) {
      throw JsonFaults.mistyped(parser, expected);
    }
    List<String> rows = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      rows.add(readRow(parser, rows.size()));
    }
    while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
      rows.remove(rows.size() - 1);
    }
    return new PyramidField(pointer, true, rows);
  }

  /** The pyramid, once {@code respell} has turned the typed marks into the game's. */
  Pyramid pyramid(UnaryOperator<String> respell) {
    try {
      return new Pyramid(
          listed
              ? typed.stream().map(respell).toList()
              : PyramidText.rows(respell.apply(typed.get(0))));
    } catch (PuzzleFault | InvalidInputException fault) {
      int row = fault instanceof PuzzleFault marks ? marks.index : PuzzleFault.WHOLE;
      throw blame(row, "in %s, %s".formatted(JsonFaults.name(pointer), fault.getMessage()));
    }
  }

  /**
   * A fault that points at this field, by the name that the request used. If the field is an array
   * of rows, it points at the row.
   */
  InvalidInputException blame(int row, String message) {
    return new InvalidInputException(listed && row >= 0 ? pointer + "/" + row : pointer, message);
  }

  private static String readRow(JsonParser parser, int row) {
    if (parser.hasToken(JsonToken.VALUE_STRING)) {
      return PyramidText.row(parser.getString());
    } else if (!parser.isExpectedStartArrayToken()) {
      throw JsonFaults.mistyped(parser, "a string, or an array of cubes");
    }
    StringBuilder marks = new StringBuilder();
    for (int col = 0; parser.nextToken() != JsonToken.END_ARRAY; col++) {
      if (!parser.hasToken(JsonToken.VALUE_STRING)
          && !parser.hasToken(JsonToken.VALUE_NUMBER_INT)) {
        throw JsonFaults.mistyped(parser, "a digit, as a number or a string, or '.' or '?'");
      }
      String mark = PyramidText.row(parser.getString());
      if (mark.length() != 1) {
        throw new InvalidInputException(
            JsonFaults.pointer(parser),
            "row %d, col %d is %s; a cube is one character"
                .formatted(row, col, Excerpt.of(parser.getString())));
      }
      marks.append(mark);
    }
    return marks.toString();
  }

  static final class Reader extends ValueDeserializer<PyramidField> {
    @Override
    public PyramidField deserialize(JsonParser parser, DeserializationContext context) {
      return read(parser, "an array of rows, or one string");
    }
  }
}
