package hopwise.hdu3278.text;

import hopwise.hdu3278.Board;
import hopwise.hdu3278.Colour;
import hopwise.input.Typing;
import java.util.Arrays;

/**
 * The cells typed on one line, and the gaps between them.
 *
 * <p>People use the same characters to separate cells as to separate rows, so only the pattern of
 * the gaps shows where a row ends. A stretch of six cells is a row. Any other stretch is cut
 * wherever it has its rarest kind of gap, and so are the pieces, until all the gaps in a piece are
 * alike. This reads both {@code W,B,G,W,B,G W,B,…} and {@code W B G W B G, W B …} correctly, and
 * never mistakes six rows of four for four rows of six.
 */
final class CellLine {
  /**
   * Is given each stretch that cannot be cut further, from cell {@code from} to just before cell
   * {@code to}.
   */
  interface Stretches {
    void take(int from, int to);
  }

  // The kinds of gap. A gap of several characters counts as the highest kind among them.
  private static final byte NONE = 0;
  private static final byte SPACE = 1;
  private static final byte WIDE_SPACE = 2;
  private static final byte COMMA = 3;
  private static final byte SEMICOLON = 4;
  private static final byte DASH = 5;
  private static final byte SLASH = 6;
  private static final byte BAR = 7;

  private byte[] letters = new byte[Board.CELLS];
  private byte[] gapsBefore = new byte[Board.CELLS];
  private int size;
  private byte gap = NONE;

  /** Adds a cell or a separator; false if the character is neither. */
  boolean add(int character) {
    switch (character) {
      case 'W', 'w' -> add(Colour.W);
      case 'B', 'b' -> add(Colour.B);
      case 'G', 'g' -> add(Colour.G);
      case '\t' -> widen(WIDE_SPACE);
      case ',' -> widen(COMMA);
      case ';' -> widen(SEMICOLON);
      case '-' -> {
        // The playground's links separate rows with a dash. Before any cell, it is more likely
        // the sign of a negative count.
        if (size == 0) {
          return false;
        }
        widen(DASH);
      }
      case '/' -> widen(SLASH);
      case '|' -> widen(BAR);
      default -> {
        if (!isPadding(character)) {
          return false;
        }
        widen(gap == NONE ? SPACE : WIDE_SPACE);
      }
    }
    return true;
  }

  /**
   * Whether a character may be skipped. Quotes may, since spreadsheets put them round what they
   * save.
   */
  static boolean isPadding(int character) {
    return character == '"' || Typing.isSeparator(character);
  }

  int size() {
    return size;
  }

  /**
   * Which of {@code count} cells, beginning at {@code from}, have this colour. The first is bit 0.
   */
  int mask(Colour colour, int from, int count) {
    int mask = 0;
    for (int i = 0; i < count; i++) {
      mask |= (letters[from + i] == colour.letter() ? 1 : 0) << i;
    }
    return mask;
  }

  void clear() {
    size = 0;
    gap = NONE;
  }

  void cut(Stretches stretches) {
    if (size > 0) {
      cut(0, size, stretches);
    }
  }

  private void cut(int from, int to, Stretches stretches) {
    int kind = to - from == Board.COLUMNS ? -1 : rarestGap(from, to);
    if (kind < 0) {
      stretches.take(from, to);
      return;
    }
    int start = from;
    for (int at = from + 1; at <= to; at++) {
      if (at == to || gapsBefore[at] == kind) {
        cut(start, at, stretches);
        start = at;
      }
    }
  }

  /** The rarest kind of separator between these cells, or -1 if their gaps are all alike. */
  private int rarestGap(int from, int to) {
    int[] counts = new int[BAR + 1];
    for (int at = from + 1; at < to; at++) {
      counts[gapsBefore[at]]++;
    }
    int rarest = -1;
    for (int kind = SPACE; kind <= BAR; kind++) {
      if (counts[kind] > 0 && (rarest < 0 || counts[kind] <= counts[rarest])) {
        rarest = kind;
      }
    }
    return rarest >= 0 && counts[rarest] == to - from - 1 ? -1 : rarest;
  }

  private void add(Colour colour) {
    if (size == letters.length) {
      letters = Arrays.copyOf(letters, 2 * size);
      gapsBefore = Arrays.copyOf(gapsBefore, 2 * size);
    }
    letters[size] = (byte) colour.letter();
    gapsBefore[size++] = gap;
    gap = NONE;
  }

  private void widen(byte kind) {
    gap = kind > gap ? kind : gap;
  }
}
