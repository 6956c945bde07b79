package hopwise.qbert;

import java.util.Arrays;

/**
 * The usual chasing rule: the first hop that begins a shortest way to Q*bert, without discs. It
 * works out every chaser's hop towards a cube when Q*bert first stands there.
 */
final class Pursuit {
  private static final short NO_WAY = Short.MAX_VALUE;

  private final Pyramid pyramid;

  /**
   * By Q*bert's place and then the chaser's, its hop as an index into {@link Hop#ALL}. Filled on
   * demand.
   */
  private final byte[][] hopsTowards;

  Pursuit(Pyramid pyramid) {
    this.pyramid = pyramid;
    hopsTowards = new byte[pyramid.places()][];
  }

  /** Where a move takes the chaser. With no way to Q*bert, it stays. */
  Cube from(Cube chaser, Cube qbert) {
    byte[] hops = hopsTowards[qbert.place()];
    if (hops == null) {
      hops = searchFrom(qbert);
      hopsTowards[qbert.place()] = hops;
    }
    return Hop.ALL.get(hops[chaser.place()]).from(chaser);
  }

  /** Breadth first. Of the hops that lead one cube nearer, each cube keeps the first in order. */
  private byte[] searchFrom(Cube qbert) {
    byte[] hops = new byte[pyramid.places()];
    Arrays.fill(hops, (byte) Hop.ALL.indexOf(Hop.WAIT));
    short[] distance = new short[pyramid.places()];
    Arrays.fill(distance, NO_WAY);
    distance[qbert.place()] = 0;
    Cube[] queue = new Cube[pyramid.places()];
    queue[0] = qbert;
    for (int head = 0, tail = 1; head < tail; head++) {
      short further = (short) (distance[queue[head].place()] + 1);
      for (int hop = 0; hop < Hop.DIAGONALS.size(); hop++) {
        Cube chaser = Hop.ALL.get(hop).opposite().from(queue[head]);
        if (pyramid.has(chaser) && distance[chaser.place()] >= further) {
          if (distance[chaser.place()] == NO_WAY) {
            distance[chaser.place()] = further;
            queue[tail++] = chaser;
          }
          hops[chaser.place()] = (byte) Math.min(hops[chaser.place()], hop);
        }
      }
    }
    return hops;
  }
}
