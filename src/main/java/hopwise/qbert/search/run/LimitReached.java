package hopwise.qbert.search.run;

/** Unwinds an engine whose budget has ended. What it had found is safe in its {@link Search}. */
public final class LimitReached extends RuntimeException {
  private final Limit limit;

  public LimitReached(Limit limit) {
    super(limit.words(), null, false, false);
    this.limit = limit;
  }

  /** Goes on unwinding, unless this is the limit that the caller can work around. */
  public void throwUnless(Limit bearable) {
    if (limit != bearable) {
      throw this;
    }
  }

  public Limit limit() {
    return limit;
  }
}
