package hopwise.qbert.search.run;

/** Why a search ended without a proof. */
public enum Limit {
  TIME("the time limit ended"),
  MEMORY("the search outgrew its memory allowance"),
  CANCELLED("the search was cancelled"),
  /** Other requests needed its thread or its memory. */
  CROWDED("the service is too busy to search for longer"),
  /** More time or memory would not help this engine. */
  ENGINE("this engine can go no further");

  private final String words;

  Limit(String words) {
    this.words = words;
  }

  public String words() {
    return words;
  }
}
