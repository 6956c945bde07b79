package hopwise.qbert.search.run;

import hopwise.input.Count;
import hopwise.qbert.Cube;
import hopwise.qbert.search.model.Graph;
import org.jspecify.annotations.Nullable;

/**
 * The argument that gives a plan's lower bound.
 *
 * @param method its kind, as a name that clients may match on, such as {@code BALANCE}
 * @param text the argument, in words and numbers
 * @param cube the one cube that the argument blames for there being no route, if it does
 */
public record Proof(String method, String text, @Nullable Cube cube) {
  /** For a route of no hops, whose bound no engine has to raise. */
  static final Proof SOLVED = new Proof("LANDINGS", "the position is solved, and needs no landing");

  public Proof(String method, String text) {
    this(method, text, null);
  }

  /** The same argument, with these words before and after its own. */
  public Proof between(String before, String after) {
    return new Proof(method, before + text + after, cube);
  }

  /** The proof of a search that has tried every way of making fewer hops than {@code bound}. */
  public static Proof bySearch(int bound) {
    return bySearch(
        bound < Graph.NEVER
            ? "an exhaustive search found no route of fewer than " + Count.of(bound, "hop")
            : "every way of hopping was ruled out: none leaves all the cubes on their target colours");
  }

  /** The proof of an exhaustive search, with what it found in its own words. */
  public static Proof bySearch(String text) {
    return new Proof("SEARCH", text);
  }
}
