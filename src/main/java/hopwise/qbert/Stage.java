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
final class Stage {
  /** It has left for good. No other stage is 0, since a delay is at least 1. */
  static final long GONE = 0;

  private static final int DELAY = 0;
  private static final int BEAT = 16;
  private static final int LEG = 24;
  private static final int COL = 32;
  private static final int ROW_FROM_ONE = 40;
  private static final long HATCHED = 1L << 48;

  private Stage() {}

  static long of(@Nullable Cube cube, int leg, int delay, int beat) {
    long where = cube == null ? 0 : (cube.row() + 1L) << ROW_FROM_ONE | (long) cube.col() << COL;
    return where | (long) leg << LEG | (long) beat << BEAT | (long) delay << DELAY;
  }

  static @Nullable Cube cube(long stage) {
    int row = eightBits(stage, ROW_FROM_ONE) - 1;
    return row < 0 ? null : new Cube(row, eightBits(stage, COL));
  }

  static boolean isOn(long stage, Cube cube) {
    return eightBits(stage, ROW_FROM_ONE) == cube.row() + 1 && eightBits(stage, COL) == cube.col();
  }

  static int leg(long stage) {
    return eightBits(stage, LEG);
  }

  static int beat(long stage) {
    return eightBits(stage, BEAT);
  }

  static int delay(long stage) {
    return (int) (stage >>> DELAY) & 0xffff;
  }

  /** The stage after a turn in which it does not move. */
  static long oneTurnLater(long stage) {
    return stage - (1L << DELAY);
  }

  static long hatched(long stage) {
    return stage | HATCHED;
  }

  static boolean hasHatched(long stage) {
    return (stage & HATCHED) != 0;
  }

  private static int eightBits(long stage, int from) {
    return (int) (stage >>> from) & 0xff;
  }
}
