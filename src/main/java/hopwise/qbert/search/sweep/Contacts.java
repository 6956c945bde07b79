package hopwise.qbert.search.sweep;

/**
 * What a {@link Choice} makes its site touch, as a set of flags in an {@code int}. This is all that
 * {@link Connectivity} needs to know of a choice.
 */
final class Contacts {
  /** The edge to the upper neighbour has a hop. */
  static final int UP = 1;

  /** The edge to the lower neighbour has a hop. */
  static final int DOWN = 2;

  /** A ride begins or lands on the site. */
  static final int RIDE = 4;

  /** The first ride of the route begins on the site. It is only set together with {@link #RIDE}. */
  static final int FIRST_RIDE = 8;

  /** Every set of these flags is less than this. */
  static final int SETS = 16;

  private Contacts() {}

  static int of(boolean up, boolean down, boolean ride) {
    return (up ? UP : 0) | (down ? DOWN : 0) | (ride ? RIDE : 0);
  }

  static boolean has(int contacts, int flag) {
    return (contacts & flag) != 0;
  }
}
