package hopwise.capacity;

/** A valid request that the service does not carry out. The message tells its client why. */
public abstract sealed class Refusal extends RuntimeException {
  private Refusal(String message) {
    super(message, null, false, false);
  }

  /** There is no room for more work of this kind just now. */
  public static final class Busy extends Refusal {
    public Busy(String message) {
      super(message);
    }
  }

  /** The store cannot be read or written just now. Trying again later may work. */
  public static final class Unavailable extends Refusal {
    public Unavailable(String message) {
      super(message);
    }
  }

  /** An idempotency key already belongs to a job with another request. */
  public static final class KeyReused extends Refusal {
    public KeyReused() {
      super("this Idempotency-Key belongs to a job with another request; use a new key");
    }
  }
}
