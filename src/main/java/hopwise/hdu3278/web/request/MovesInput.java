package hopwise.hdu3278.web.request;

import hopwise.hdu3278.Move;
import hopwise.hdu3278.text.MoveText;
import hopwise.input.InvalidInputException;
import hopwise.web.admission.Limits;
import hopwise.web.json.DocumentedAs;
import hopwise.web.json.JsonFaults;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.boot.jackson.JacksonComponent;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** The moves in a request, as objects or in notation. */
@DocumentedAs(
    value = MoveJson[].class,
    forms =
        "Moves as objects, or in notation such as `L1 U4`: either case, initials or whole words,"
            + " parted by spaces, commas or dots. An array may hold notation too.")
public record MovesInput(List<Move> moves) {
  @JacksonComponent
  static final class Deserializer extends ValueDeserializer<MovesInput> {
    private static final String POINTER = "/moves";

    private final Limits limits;

    Deserializer(Limits limits) {
      this.limits = limits;
    }

    @Override
    public MovesInput deserialize(JsonParser json, DeserializationContext context) {
      List<Move> moves = new ArrayList<>();
      if (json.hasToken(JsonToken.VALUE_STRING)) {
        read(json, context, moves);
      } else if (json.isExpectedStartArrayToken()) {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          read(json, context, moves);
        }
      } else {
        throw JsonFaults.mistyped(json, "an array of moves or a string");
      }
      return new MovesInput(moves);
    }

    private void read(JsonParser json, DeserializationContext context, List<Move> moves) {
      Consumer<Move> add =
          move -> {
            limits.checkMoves(moves.size() + 1L, POINTER);
            moves.add(move);
          };
      boolean object = json.isExpectedStartObjectToken();
      try {
        if (object) {
          add.accept(context.readValue(json, MoveJson.class).move());
        } else if (json.hasToken(JsonToken.VALUE_STRING)) {
          MoveText.parse(json.getString(), add);
        } else {
          throw JsonFaults.mistyped(json, "an object or a string");
        }
      } catch (InvalidInputException fault) {
        throw new InvalidInputException(
            JsonFaults.pointer(json) + (object ? "/index" : ""),
            "at move %d, %s".formatted(moves.size(), fault.getMessage()));
      }
    }
  }
}
