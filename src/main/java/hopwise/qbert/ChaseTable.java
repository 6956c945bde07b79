package hopwise.qbert;

import hopwise.input.Count;
import hopwise.input.Excerpt;
import hopwise.input.InvalidInputException;
import hopwise.input.Typing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game's own chasing rule, which a request gives as {@code steps}: the chaser's hop for each
 * place that it and Q*bert may be on.
 *
 * @param choices one digit for each pair of places, at {@code chaser * places + qbert}. The digit
 *     is an index into {@link #WORDS}
 */
public record ChaseTable(int places, String choices) {
  private static final List<Hop> HOPS = Hop.DIAGONALS;
  private static final List<String> WORDS = List.of("UL", "UR", "DL", "DR", "-");
  private static final int STAY = WORDS.indexOf("-");

  /** Reads a line for each of a pyramid's places. What is said of holes is ignored. */
  public static ChaseTable of(List<String> lines, Pyramid pyramid) {
    List<Cube> places = Pyramid.filled(pyramid.height(), 0).cubes();
    if (lines.size() != places.size()) {
      throw wrongSize("", "steps has " + Count.of(lines.size(), "line"), places);
    }
    StringBuilder choices = new StringBuilder();
    for (Cube chaser : places) {
      choices.append(
          pyramid.has(chaser)
              ? choices(lines.get(chaser.place()), chaser, places, pyramid)
              : Integer.toString(STAY).repeat(places.size()));
    }
    return new ChaseTable(places.size(), choices.toString());
  }

  /** The lines that give this rule. */
  public List<String> lines() {
    return IntStream.range(0, places).mapToObj(this::line).toList();
  }

  /** The line for the chaser on the place with this number. */
  public String line(int chaser) {
    return IntStream.range(0, places)
        .mapToObj(qbert -> WORDS.get(choice(chaser, qbert)))
        .collect(Collectors.joining(" "));
  }

  /** Where a move takes the chaser. */
  Cube from(Cube chaser, Cube qbert) {
    int choice = choice(chaser.place(), qbert.place());
    return choice == STAY ? chaser : HOPS.get(choice).from(chaser);
  }

  private int choice(int chaser, int qbert) {
    return choices.charAt(chaser * places + qbert) - '0';
  }

  private static String choices(String line, Cube chaser, List<Cube> places, Pyramid pyramid) {
    String pointer = "/" + chaser.place();
    String name = "line %d of steps (the chaser on %s)".formatted(chaser.place(), chaser);
    List<String> words = words(line, places.size() + 1);
    if (words.size() != places.size()) {
      String given =
          words.size() > places.size() ? "too many words" : Count.of(words.size(), "word");
      throw wrongSize(pointer, name + " has " + given, places);
    }
    StringBuilder choices = new StringBuilder();
    for (Cube qbert : places) {
      String word = words.get(qbert.place());
      int choice = pyramid.has(qbert) ? WORDS.indexOf(word.toUpperCase(Locale.ROOT)) : STAY;
      if (choice < 0 || (choice != STAY && !pyramid.has(HOPS.get(choice).from(chaser)))) {
        String fault = choice < 0 ? "a word is UL, UR, DL, DR or -" : "that hop leaves the cubes";
        throw new InvalidInputException(
            pointer,
            "%s has %s for Q*bert on %s; %s".formatted(name, Excerpt.of(word), qbert, fault));
      }
      choices.append(choice);
    }
    return choices.toString();
  }

  /** The first {@code most} words between blanks and commas. */
  private static List<String> words(String line, int most) {
    List<String> words = new ArrayList<>();
    for (int start = 0, at = 0; at <= line.length() && words.size() < most; at++) {
      if (at == line.length() || line.charAt(at) == ',' || Typing.isBlank(line.charAt(at))) {
        if (at > start) {
          words.add(line.substring(start, at));
        }
        start = at + 1;
      }
    }
    return words;
  }

  private static InvalidInputException wrongSize(String pointer, String has, List<Cube> places) {
    return new InvalidInputException(
        pointer,
        "%s; it needs %d, one for each place, holes included".formatted(has, places.size()));
  }
}
