package hopwise.qbert;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** The usual chasing rule: the first hop that begins a shortest way to Q*bert, without discs. */
final class Pursuit {
  private static final List<Hop> HOPS = Hop.DIAGONALS;
  private static final short NO_WAY = Short.MAX_VALUE;

  private final Pyramid pyramid;
  private final Map<Cube, short[]> hopsTo = new HashMap<>();

  Pursuit(Pyramid pyramid) {
    this.pyramid = pyramid;
  }

  /** Where a move takes the chaser. With no way to Q*bert, it stays. */
  Cube from(Cube chaser, Cube qbert) {
    short[] hops = hopsTo.computeIfAbsent(qbert, this::measure);
    for (Hop hop : HOPS) {
      Cube next = hop.from(chaser);
      if (pyramid.has(next) && hops[next.place()] < hops[chaser.place()]) {
        return next;
      }
    }
    return chaser;
  }

  private short[] measure(Cube qbert) {
    short[] hops = new short[pyramid.places()];
    Arrays.fill(hops, NO_WAY);
    hops[qbert.place()] = 0;
    for (Queue<Cube> queue = new ArrayDeque<>(List.of(qbert)); !queue.isEmpty(); ) {
      Cube cube = queue.remove();
      for (Hop hop : HOPS) {
        Cube next = hop.from(cube);
        if (pyramid.has(next) && hops[next.place()] == NO_WAY) {
          hops[next.place()] = (short) (hops[cube.place()] + 1);
          queue.add(next);
        }
      }
    }
    return hops;
  }
}
