package hopwise.qbert.web.position;

import hopwise.input.Count;
import hopwise.input.InvalidInputException;
import hopwise.qbert.Cube;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Pyramid;
import hopwise.qbert.Rule;
import hopwise.qbert.text.PyramidText;
import hopwise.web.json.DocumentedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** A target as a request gives it: a pyramid, or one colour for every cube. */
@DocumentedAs(value = String[].class, forms = "One string with `/` between its rows is read too.")
@JsonDeserialize(using = TargetField.Reader.class)
public final class TargetField {
  private final @Nullable PyramidField marks;
  private final int colour;

  private TargetField(@Nullable PyramidField marks, int colour) {
    this.marks = marks;
    this.colour = colour;
  }

  @Nullable PyramidField marks() {
    return marks;
  }

  Pyramid pyramid(Rule rule, int height) {
    if (marks != null) {
      Pyramid target = marks.pyramid(PyramidText::target);
      if (target.height() == 1 && height > 1) {
        throw new InvalidInputException(
            "/target",
            "target has one cube; one colour for every cube is a number, without quotes");
      }
      return target;
    } else if (colour < 0 || colour > rule.highestColour()) {
      throw new InvalidInputException(
          "/target",
          "target is colour %d; %s has colours 0 to %d"
              .formatted(colour, rule, rule.highestColour()));
    }
    return Pyramid.filled(height, colour);
  }

  /** Warns of any colour that the puzzle's target asks for on a missing cube. */
  public static List<String> warnings(Puzzle puzzle) {
    Pyramid target = puzzle.target();
    List<Cube> ignored =
        target.cubes().stream()
            .filter(cube -> !puzzle.colours().has(cube) && target.mark(cube) != Pyramid.ANY)
            .toList();
    if (ignored.isEmpty()) {
      return List.of();
    }
    String others = ignored.size() == 1 ? "" : " and " + Count.of(ignored.size() - 1, "other");
    return List.of(
        "target asks for a colour on the missing cube at %s%s, which is ignored"
            .formatted(ignored.get(0), others));
  }

  static final class Reader extends ValueDeserializer<TargetField> {
    @Override
    public TargetField deserialize(JsonParser parser, DeserializationContext context) {
      return parser.hasToken(JsonToken.VALUE_NUMBER_INT)
          ? new TargetField(null, parser.getIntValue())
          : new TargetField(
              PyramidField.read(parser, "an array of rows, one string, or a whole number"), 0);
    }
  }
}
