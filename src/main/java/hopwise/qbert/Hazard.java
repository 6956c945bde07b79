package hopwise.qbert;

/** An entry of {@code avoid}: the hop with this number, from 0, may not land on this cube. */
public record Hazard(int hop, Cube cube) {
  public static final int LAST_HOP = 999;

  /** The most different ones in a position. */
  public static final int MOST = 10_000;
}
