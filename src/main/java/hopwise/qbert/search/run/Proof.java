package hopwise.qbert.search.run;

import hopwise.input.Count;

/**
 * The argument that gives a plan's lower bound.
 *
 * @param method its kind, as a name that clients may match on, such as {@code BALANCE}
 * @param text the argument, in words and numbers
 */
public record Proof(String method, String text) {
  /** For a route of no hops, whose bound no engine has to raise. */
  static final Proof SOLVED = new Proof("LANDINGS", "the position is solved, and needs no landing");

  /** The proof of a search that has tried every way of making fewer hops than {@code bound}. */
  static Proof bySearch(int bound) {
    return bySearch("an exhaustive search found no route of fewer than " + Count.of(bound, "hop"));
  }

  /** The proof of an exhaustive search, with what it found in its own words. */
  public static Proof bySearch(String text) {
    return new Proof("SEARCH", text);
  }
}
