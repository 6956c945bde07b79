package hopwise.hdu3278.web.request;

import hopwise.hdu3278.Board;
import hopwise.input.InvalidInputException;
import hopwise.web.admission.Holding;
import hopwise.web.admission.Limits;
import hopwise.web.json.DocumentedAs;
import hopwise.web.json.JsonFaults;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.jackson.JacksonComponent;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/**
 * A batch's boards, each of which is turned into a {@link Board} as soon as it is read, so that its
 * text is not kept.
 */
@DocumentedAs(BoardInput[].class)
public record BoardsInput(List<Board> boards) {
  static InvalidInputException inBoard(int index, InvalidInputException fault) {
    return new InvalidInputException(
        fault.pointer(), "in board %d, %s".formatted(index, fault.getMessage()));
  }

  @JacksonComponent
  static final class Deserializer extends ValueDeserializer<BoardsInput> {
    private final Limits limits;

    Deserializer(Limits limits) {
      this.limits = limits;
    }

    @Override
    public BoardsInput deserialize(JsonParser json, DeserializationContext context) {
      if (!json.isExpectedStartArrayToken()) {
        throw JsonFaults.mistyped(json, "an array of boards");
      }
      Holding holding = Holding.current();
      List<Board> boards = new ArrayList<>();
      try {
        while (json.nextToken() != JsonToken.END_ARRAY) {
          limits.checkBoards(boards.size() + 1L, "/boards");
          Board board = BoardInput.read(json);
          holding.keep(board);
          boards.add(board);
        }
      } catch (InvalidInputException fault) {
        throw inBoard(boards.size(), fault);
      }
      return new BoardsInput(boards);
    }
  }
}
