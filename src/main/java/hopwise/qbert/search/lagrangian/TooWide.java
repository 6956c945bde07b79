package hopwise.qbert.search.lagrangian;

/** Ends work that has met a fixed limit on its states, which no larger heap would lift. */
final class TooWide extends RuntimeException {
  TooWide() {
    super(null, null, false, false);
  }
}
