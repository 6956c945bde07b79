package hopwise.qbert.text;

import hopwise.input.Excerpt;
import hopwise.input.InvalidInputException;
import hopwise.input.Typing;
import hopwise.qbert.Hop;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads hops as people type them: {@code DL UR}, {@code dl,ur}, {@code DLUR} or {@code down left}.
 * A wait is {@code W} or {@code wait}.
 */
public final class RouteText {
  private final String text;
  private int at;

  private RouteText(String text) {
    this.text = text;
  }

  /** Adds the text's hops to {@code hops}. An error numbers its hop from the start of that list. */
  public static void addHops(String text, List<Hop> hops) {
    RouteText reader = new RouteText(text);
    while (reader.at < text.length()) {
      if (reader.isAtGap()) {
        reader.at++;
      } else {
        reader.readWord(hops);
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

  /** Reads hops up to the next gap. */
  private void readWord(List<Hop> hops) {
    int start = at;
    int index = hops.size();
    while (!isAtGap()) {
      int hopStart = at;
      Hop hop = readHop();
      if (hop == null) {
        at = hopStart;
        while (!isAtGap()) {
          at++;
        }
        throw notAHop(index, text.substring(start, at));
      }
      hops.add(hop);
    }
  }

  /** Not a regular expression, since a batch can have four million hops. */
  private @Nullable Hop readHop() {
    if (take("wait")) {
      return Hop.WAIT;
    }
    boolean up = take("up");
    if (!up && !take("down")) {
      return null;
    } else if (at < text.length() && "-_ ".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    if (take("left")) {
      return up ? Hop.UP_LEFT : Hop.DOWN_LEFT;
    } else if (take("right")) {
      return up ? Hop.UP_RIGHT : Hop.DOWN_RIGHT;
    }
    return null;
  }

  /** Passes the word or else its initial, in either case, and tells whether either was there. */
  private boolean take(String word) {
    if (at == text.length() || Character.toLowerCase(text.charAt(at)) != word.charAt(0)) {
      return false;
    }
    at += text.regionMatches(true, at, word, 0, word.length()) ? word.length() : 1;
    return true;
  }

  private boolean isAtGap() {
    return at == text.length() || text.charAt(at) == '.' || Typing.isSeparator(text.charAt(at));
  }

  private static InvalidInputException notAHop(int index, String text) {
    return new InvalidInputException(
        "",
        "hop %d is %s; a hop is UL, UR, DL, DR or W, or a long name such as DOWN_LEFT or WAIT"
            .formatted(index, Excerpt.of(text)));
  }
}
