package hopwise.qbert.search.lagrangian;

/** Ends work whose states outnumber the bits that name them. No larger heap would help. */
final class TooWide extends RuntimeException {
  TooWide() {
    super(null, null, false, false);
  }
}
