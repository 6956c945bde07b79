package hopwise.input;

/** Recognises the line breaks, blanks and separators in text that people type or paste. */
public final class Typing {
  private static final int NEXT_LINE = 0x85;
  private static final int LINE_SEPARATOR = 0x2028;
  private static final int PARAGRAPH_SEPARATOR = 0x2029;
  private static final int DOS_END_OF_FILE = 0x1A;

  private Typing() {}

  public static boolean isLineBreak(int character) {
    return switch (character) {
      case '\n', '\r', '\f', NEXT_LINE, LINE_SEPARATOR, PARAGRAPH_SEPARATOR -> true;
      default -> false;
    };
  }

  /** Any space or line break, and the invisible marks that editors leave, such as a stray BOM. */
  public static boolean isBlank(int character) {
    return Character.isWhitespace(character)
        || Character.isSpaceChar(character)
        || isLineBreak(character)
        || character == DOS_END_OF_FILE
        || Character.getType(character) == Character.FORMAT;
  }

  /** A blank, comma, semicolon, slash or bar. */
  public static boolean isSeparator(int character) {
    return switch (character) {
      case ',', ';', '/', '|' -> true;
      default -> isBlank(character);
    };
  }
}
