package hopwise.qbert.text;

import hopwise.input.InvalidInputException;
import hopwise.input.Typing;
import hopwise.qbert.Pyramid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;

/** Finds a pyramid's rows in text as people type it. The marks are left for the game to judge. */
public final class PyramidText {
  /** A dash between two rows, as in a link. A dash that looks like a minus sign does not match. */
  private static final Pattern DASH = Pattern.compile("(?<=[\\w.?])-(?=[\\w.?])| - ");

  /** Far more than any pyramid has. Text with more is refused before it is cut into pieces. */
  private static final int MOST_MARKS = 5_000;

  private PyramidText() {}

  /** A target's text with {@code x}, which a link has for any colour, as the game's own mark. */
  public static String target(String typed) {
    return typed.replace('x', Pyramid.ANY).replace('X', Pyramid.ANY);
  }

  /** One row's marks, without its indentation and whatever stands between them. */
  public static String row(String typed) {
    StringBuilder marks = new StringBuilder();
    typed.chars().filter(c -> !Typing.isSeparator(c)).forEach(c -> marks.append((char) c));
    return marks.toString();
  }

  /**
   * Rows end at line breaks; failing those, at slashes, bars, semicolons or dashes; failing those,
   * at spaces or commas. Marks that are all together or all apart fill the triangle from the top.
   */
  public static List<String> rows(String typed) {
    int marks = row(typed).length();
    if (marks > MOST_MARKS) {
      throw new InvalidInputException(
          "there are %d cubes; a pyramid has at most %d rows".formatted(marks, Pyramid.MAX_ROWS));
    }
    List<String> lines = rowsEndingAt(typed, Typing::isLineBreak);
    if (lines.size() > 1) {
      return lines;
    }
    List<String> parts =
        rowsEndingAt(DASH.matcher(typed).replaceAll("/"), c -> c == '/' || c == '|' || c == ';');
    if (parts.size() > 1) {
      return parts;
    }
    List<String> words = split(typed, Typing::isSeparator);
    boolean ungrouped = words.size() == 1 || words.stream().allMatch(word -> word.length() == 1);
    return ungrouped ? triangle(String.join("", words)) : words;
  }

  private static List<String> rowsEndingAt(String typed, IntPredicate end) {
    return split(typed, end).stream().map(PyramidText::row).toList();
  }

  private static List<String> triangle(String marks) {
    int[] all = marks.codePoints().toArray();
    List<String> rows = new ArrayList<>();
    for (int at = 0; at < all.length; at += rows.size()) {
      int width = rows.size() + 1;
      if (at + width > all.length) {
        // The likelier cause is a character that is no mark, which building a pyramid will report.
        int height = new Pyramid(rows).height();
        throw new InvalidInputException(
            "",
            "%d cubes make no pyramid; %d rows have %d, and %d have %d"
                .formatted(all.length, height, at, width, at + width));
      }
      rows.add(new String(all, at, width));
    }
    return rows;
  }

  /** The parts between the gaps, each from its first mark on. A part with no mark is dropped. */
  private static List<String> split(String text, IntPredicate gap) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || gap.test(text.charAt(at))) {
        if (at > from) {
          parts.add(text.substring(from, at));
        }
        from = at + 1;
      } else if (at == from && Typing.isSeparator(text.charAt(at))) {
        from++;
      }
    }
    return parts;
  }
}
