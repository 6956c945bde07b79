package hopwise.qbert;

import java.util.Locale;

/** Parts that make no puzzle. The message names the cause. */
public final class PuzzleFault extends RuntimeException {
  /** The index of a fault that lies in the whole of its part. */
  public static final int WHOLE = -1;

  /** The components of a {@link Puzzle}, and the rows of a {@link Pyramid} by itself. */
  public enum Part {
    ROWS,
    COLOURS,
    TARGET,
    START,
    END,
    DISCS,
    DISCS_LAND_ON,
    AVOID,
    ENEMIES;

    /** The component's name. */
    @Override
    public String toString() {
      return this == DISCS_LAND_ON ? "discsLandOn" : name().toLowerCase(Locale.ROOT);
    }
  }

  public final Part part;

  /** The row or the item at fault, or {@link #WHOLE}. */
  public final int index;

  PuzzleFault(Part part, int index, String message) {
    super(message, null, false, false);
    this.part = part;
    this.index = index;
  }
}
