package hopwise.hdu3278.text;

import hopwise.hdu3278.Direction;
import hopwise.hdu3278.Move;
import hopwise.input.Excerpt;
import hopwise.input.InvalidInputException;
import hopwise.input.Typing;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** Reads moves written as {@code L1 U4}, {@code left 1, u4} or {@code L1U4}. */
public final class MoveText {
  /**
   * No more of an index's digits are read. An index of this length is out of range anyway, and a
   * longer one would overflow.
   */
  private static final int MOST_DIGITS = 9;

  private final String text;
  private int at;

  private MoveText(String text) {
    this.text = text;
  }

  /** Passes each move to {@code moves} as soon as it is read. */
  public static void parse(String text, Consumer<Move> moves) {
    MoveText notation = new MoveText(text);
    while (notation.skipSeparators()) {
      moves.accept(notation.move());
    }
  }

  private boolean skipSeparators() {
    take(character -> character == '.' || Typing.isSeparator(character));
    return at < text.length();
  }

  private Move move() {
    int start = at;
    String name = take(Character::isLetter);
    take(Typing::isBlank);
    String digits = take(character -> character >= '0' && character <= '9');
    for (Direction direction : Direction.values()) {
      boolean named =
          name.equalsIgnoreCase(direction.name())
              || name.equalsIgnoreCase(String.valueOf(direction.initial()));
      if (named && !digits.isEmpty() && digits.length() <= MOST_DIGITS) {
        return new Move(direction, Integer.parseInt(digits));
      }
    }
    throw new InvalidInputException(
        "%s does not start with a move: L, R, U or D and then an index, such as L1"
            .formatted(Excerpt.of(text.substring(start))));
  }

  private String take(IntPredicate wanted) {
    int start = at;
    while (at < text.length() && wanted.test(text.charAt(at))) {
      at++;
    }
    return text.substring(start, at);
  }
}
