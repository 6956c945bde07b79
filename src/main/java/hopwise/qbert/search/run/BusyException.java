package hopwise.qbert.search.run;

/** There is no room for more work of this kind just now. The message says which is full. */
public final class BusyException extends RuntimeException {
  public BusyException(String message) {
    super(message, null, false, false);
  }
}
