package hopwise.qbert.text;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.input.InvalidInputException;
import hopwise.qbert.Hop;
import hopwise.qbert.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class RouteTextTest {
  private static final String REFUSED = "refused";
  private static final Pattern GAP_OR_HOP =
      Pattern.compile(
          "(?i)\\G(?:[ ,.]|(w)(?:ait)?|(?=([ud]))(?:up?|d(?:own)?)[-_ ]?(?=([lr]))(?:l(?:eft)?|r(?:ight)?))");
  private static final List<String> PIECES =
      List.of(
          "DL", "ur", "D", "u", "L", "r", "W", "wait", "Up", "DOWN", "left", "Right", "ow", " ",
          " ", ",", ".", "-", "_");

  @Test
  void theReaderAgreesWithItsGrammar() {
    Random random = new Random(1);
    int read = 0;
    for (int i = 0; i < 20_000; i++) {
      String text =
          random
              .ints(1 + i % 5, 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining());

      assertThat(byReader(text)).as(text).isEqualTo(byGrammar(text));
      read += byGrammar(text).equals(REFUSED) ? 0 : 1;
    }
    assertThat(read).isBetween(2_000, 18_000);
  }

  private static String byReader(String text) {
    List<Hop> hops = new ArrayList<>();
    try {
      RouteText.addHops(text, hops);
      return new Route(hops).notation();
    } catch (InvalidInputException refusal) {
      return REFUSED;
    }
  }

  private static String byGrammar(String text) {
    List<String> hops = new ArrayList<>();
    int end = 0;
    for (Matcher next = GAP_OR_HOP.matcher(text); next.find(); end = next.end()) {
      if (next.group(1) != null) {
        hops.add("W");
      } else if (next.group(2) != null) {
        hops.add((next.group(2) + next.group(3)).toUpperCase(Locale.ROOT));
      }
    }
    return end == text.length() ? String.join(" ", hops) : REFUSED;
  }
}
