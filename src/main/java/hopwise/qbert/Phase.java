package hopwise.qbert;

import org.jspecify.annotations.Nullable;

/**
 * How far one enemy has got, packed into a {@code long}. Searches hold and compare hundreds of
 * thousands of these.
 *
 * <ul>
 *   <li>its <em>cube</em>, unless it is off the board
 *   <li>its <em>leg</em>: the index in its path, which stays at the last while it wanders or chases
 *   <li>its <em>delay</em>: the turns until it moves
 *   <li>the <em>beat</em> of its {@link Pace} that gives the delay after that move
 *   <li>whether it has <em>hatched</em>: a wanderer that has made a chasing move
 * </ul>
 */
final class Phase {
  /** It has left for good. No other phase is 0, since a delay is at least 1. */
  static final long GONE = 0;

  private static final int DELAY = 0;
  private static final int BEAT = 16;
  private static final int LEG = 24;
  private static final int COL = 32;
  private static final int ROW_FROM_ONE = 40;
  private static final long HATCHED = 1L << 48;

  private Phase() {}

  static long of(@Nullable Cube cube, int leg, int delay, int beat) {
    long where = cube == null ? 0 : (cube.row() + 1L) << ROW_FROM_ONE | (long) cube.col() << COL;
    return where | (long) leg << LEG | (long) beat << BEAT | (long) delay << DELAY;
  }

  static @Nullable Cube cube(long phase) {
    int row = eightBits(phase, ROW_FROM_ONE) - 1;
    return row < 0 ? null : new Cube(row, eightBits(phase, COL));
  }

  static boolean isOn(long phase, Cube cube) {
    return eightBits(phase, ROW_FROM_ONE) == cube.row() + 1 && eightBits(phase, COL) == cube.col();
  }

  static int leg(long phase) {
    return eightBits(phase, LEG);
  }

  static int beat(long phase) {
    return eightBits(phase, BEAT);
  }

  static int delay(long phase) {
    return (int) (phase >>> DELAY) & 0xffff;
  }

  /** The phase after a turn in which it does not move. */
  static long oneTurnLater(long phase) {
    return phase - (1L << DELAY);
  }

  static long hatched(long phase) {
    return phase | HATCHED;
  }

  static boolean hasHatched(long phase) {
    return (phase & HATCHED) != 0;
  }

  private static int eightBits(long phase, int from) {
    return (int) (phase >>> from) & 0xff;
  }
}
