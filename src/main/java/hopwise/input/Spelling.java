package hopwise.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the word that a misspelt one was meant to be. */
public final class Spelling {
  private static final int LONGEST_WORD = 64;

  private Spelling() {}

  /**
   * Returns "did you mean 'rows'?" if one of the known words is close, and otherwise "use one of
   * rows, rule".
   */
  public static String advice(String typed, Collection<String> known) {
    return closest(typed, known)
        .map(word -> "did you mean '" + word + "'?")
        .orElseGet(() -> "use one of " + String.join(", ", known));
  }

  private static Optional<String> closest(String typed, Collection<String> known) {
    if (typed.length() > LONGEST_WORD) {
      return Optional.empty();
    }
    return known.stream()
        .filter(word -> isClose(bare(typed), bare(word)))
        .min(Comparator.comparingInt(word -> edits(bare(typed), bare(word))));
  }

  private static boolean isClose(String typed, String word) {
    int shorter = Math.min(typed.length(), word.length());
    boolean oneStartsTheOther = shorter >= 3 && (word.startsWith(typed) || typed.startsWith(word));
    return oneStartsTheOther || edits(typed, word) <= shorter / 2;
  }

  private static int edits(String from, String to) {
    return LevenshteinDistance.getDefaultInstance().apply(from, to);
  }

  private static String bare(String word) {
    return word.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
  }
}
