package hopwise.input;

import org.jspecify.annotations.Nullable;

/** Checks the range of a number in a request's body. */
public final class Ranges {
  private Ranges() {}

  /** The value of the optional field {@code name}, which must be from 0 to {@code most}. */
  public static int upTo(String name, @Nullable Integer value, int byDefault, int most) {
    if (value != null && (value < 0 || value > most)) {
      throw new InvalidInputException(
          "/" + name, "%s is %d; it must be 0 to %d".formatted(name, value, most));
    }
    return value == null ? byDefault : value;
  }
}
