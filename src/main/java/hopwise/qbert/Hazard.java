package hopwise.qbert;

/** An entry of {@code avoid}: the hop with this number, from 0, may not land on this cube. */
public record Hazard(int hop, Cube cube) {
  public static final int LAST_HOP = 999;

  /** The most that a position may have, not counting repeats. */
  public static final int MOST = 10_000;
}
