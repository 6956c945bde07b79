package hopwise.qbert.search.sweep;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;

/**
 * The way in which a sweep crosses the screen, one line of cubes after another. The package speaks
 * as if it were always {@link #RIGHTWARDS}; the others are the same picture mirrored or turned.
 */
enum Direction {
  RIGHTWARDS(Hop.UP_RIGHT, Hop.DOWN_RIGHT),
  LEFTWARDS(Hop.UP_LEFT, Hop.DOWN_LEFT),
  DOWNWARDS(Hop.DOWN_LEFT, Hop.DOWN_RIGHT),
  UPWARDS(Hop.UP_LEFT, Hop.UP_RIGHT);

  /** More than the places in any line, so that a rank sorts by line first. */
  private static final int LINE = 256;

  /** The hops to a cube's two neighbours in the next line. The upper one retires first. */
  final Hop upper;

  final Hop lower;

  Direction(Hop upper, Hop lower) {
    this.upper = upper;
    this.lower = lower;
  }

  /** Places retire in the order of this number. */
  int rank(Cube place) {
    return switch (this) {
      case RIGHTWARDS -> LINE * place.screenColumn() + place.row();
      case LEFTWARDS -> -LINE * place.screenColumn() + place.row();
      case DOWNWARDS -> LINE * place.row() + place.screenColumn();
      case UPWARDS -> -LINE * place.row() + place.screenColumn();
    };
  }
}
