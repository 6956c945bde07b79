package hopwise.qbert.text;

import hopwise.input.Excerpt;
import hopwise.input.InvalidInputException;
import hopwise.input.Typing;
import hopwise.qbert.Hop;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads hops as people type them: {@code DL UR}, {@code dl,ur}, {@code DLUR} or {@code down left}.
 * A wait is {@code W} or {@code wait}.
 */
public final class RouteText {
  private static final Pattern HOP =
      Pattern.compile(
          "(?<wait>w(?:ait)?)|(?:(?<up>up?)|d(?:own)?)[-_ ]?(?:(?<left>l(?:eft)?)|r(?:ight)?)",
          Pattern.CASE_INSENSITIVE);

  private RouteText() {}

  /** Adds the text's hops to {@code hops}. An error numbers its hop from the start of that list. */
  public static void addHops(String text, List<Hop> hops) {
    Matcher hop = HOP.matcher(text);
    int at = 0;
    int word = 0;
    int hopsBeforeWord = hops.size();
    while (at < text.length()) {
      if (isGap(text.charAt(at))) {
        word = ++at;
        hopsBeforeWord = hops.size();
      } else if (hop.region(at, text.length()).lookingAt()) {
        hops.add(hop(hop));
        at = hop.end();
      } else {
        while (at < text.length() && !isGap(text.charAt(at))) {
          at++;
        }
        throw notAHop(hopsBeforeWord, text.substring(word, at));
      }
    }
  }

  /** The same, for text that must be exactly one hop. */
  public static void addHop(String text, List<Hop> hops) {
    int before = hops.size();
    addHops(text, hops);
    if (hops.size() != before + 1) {
      throw notAHop(before, text);
    }
  }

  private static Hop hop(Matcher words) {
    boolean left = words.group("left") != null;
    if (words.group("wait") != null) {
      return Hop.WAIT;
    } else if (words.group("up") != null) {
      return left ? Hop.UP_LEFT : Hop.UP_RIGHT;
    }
    return left ? Hop.DOWN_LEFT : Hop.DOWN_RIGHT;
  }

  private static boolean isGap(char character) {
    return character == '.' || Typing.isSeparator(character);
  }

  private static InvalidInputException notAHop(int index, String text) {
    return new InvalidInputException(
        "",
        "hop %d is %s; a hop is UL, UR, DL, DR or W, or a long name such as DOWN_LEFT or WAIT"
            .formatted(index, Excerpt.of(text)));
  }
}
